import { orderSaga } from '@backstitch/contracts';
import type { SqlClient } from '@backstitch/runtime';
import { createSagaRepository } from '@backstitch/saga';
import type { Payment } from '../domain/payment.ts';
import { Prisma } from '../generated/client.ts';

export const paymentRepository = createSagaRepository<Payment>(
  orderSaga,
  'payments',
  Prisma.PaymentScalarFieldEnum,
);

export const PAYMENT_EXPORT_QUERY = `
  SELECT "orderId", status, reason, "amountCents", "deadlineAtMs", "stallCause",
         "sagaVersion", coordination, "intentId", "customerId",
         CASE WHEN "failedRefunds" IS NULL THEN 0 ELSE "amountCents" - "refundedCents" END AS "owedCents",
         coalesce("settledManually", false) AS "settledManually" FROM payments`;

/** After a restore, any charge that was waiting at the time of the backup may have been sent since. */
export async function markChargesPossiblySent(tx: SqlClient): Promise<void> {
  await tx.execute`UPDATE payments SET "possiblySent" = true WHERE status = 'CHARGING' AND NOT "possiblySent"`;
}
