import { gatewayRecordsRequestSchema } from '@backstitch/contracts';
import { type Clock, createRetryableProblem, validateRequestValue } from '@backstitch/runtime';
import { Router } from 'express';
import type { SearchedOrder } from '../clients/stripe/intent-search.ts';
import type { StripeRecords } from '../clients/stripe/records.ts';
import type { PrismaClient } from '../generated/client.ts';

/** Returns the operator route through which the audit reads Stripe's records, since only Payment holds the key. */
export function createGatewayRecordRouter(
  records: StripeRecords,
  prisma: PrismaClient,
  clock: Clock,
): Router {
  /** A stored deadline only narrows the search. An order without a payment is searched for until now. */
  async function addDeadlines(orderIds: string[]): Promise<SearchedOrder[]> {
    const payments = await prisma.payment.findMany({
      where: { orderId: { in: orderIds } },
      select: { orderId: true, deadlineAtMs: true },
    });
    const deadlines = new Map(payments.map(({ orderId, deadlineAtMs }) => [orderId, Number(deadlineAtMs)]));
    return [...new Set(orderIds)].map((orderId) => ({
      orderId,
      deadlineAtMs: deadlines.get(orderId) ?? clock.now(),
    }));
  }

  return Router().post('/gateway/records', async (request, response) => {
    const body = validateRequestValue(gatewayRecordsRequestSchema, request.body);
    const result = await ('ids' in body
      ? records.listByOrder(await addDeadlines(body.ids))
      : records.listPage(body));
    if (!result.ok)
      throw createRetryableProblem(503, `Stripe's records could not be read: ${result.reason}.`);
    response.json(result.value);
  });
}
