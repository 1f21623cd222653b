import {
  type Caller,
  type CancelReason,
  canAccessOrder,
  orderIdSchema,
  type PaymentView,
  type PendingAction,
} from '@backstitch/contracts';
import { type Clock, HttpProblem, validateRequestValue } from '@backstitch/runtime';
import { needsAttention } from '@backstitch/saga';
import { type Response, Router } from 'express';
import { getOwedCents, isWaitingForGateway } from '../domain/payment.ts';
import type { Payment as PaymentRow, PrismaClient } from '../generated/client.ts';

export type GetNextAction = (intentId: string) => Promise<PaymentView['nextAction']>;

function toPaymentView(payment: PaymentRow, nowMs: number): PaymentView {
  const { orderId, status, failedAttempts, failedRefunds, stallCause } = payment;
  const [amountCents, refundedCents] = [Number(payment.amountCents), Number(payment.refundedCents)];
  const isWaiting = isWaitingForGateway(payment);
  const ageMs = nowMs - Number(payment.statusAtMs);
  return {
    orderId,
    status,
    reason: payment.reason as CancelReason | null,
    amountCents,
    refundedCents,
    outcomeUnknown: isWaiting && failedAttempts > 0,
    failedAttempts,
    needsAttention: isWaiting && needsAttention({ failureCount: failedAttempts, ageMs, stallCause }),
    stallCause,
    settledManually: payment.settledManually ?? false,
    pendingAction: payment.pendingAction as PendingAction | null,
    owedCents: getOwedCents({ failedRefunds, amountCents, refundedCents }),
  };
}

interface PaymentRouterOptions {
  prisma: PrismaClient;
  clock: Clock;
  getCaller(response: Response): Caller;
  /** Asks the gateway, because its client secret is never stored. */
  getNextAction?: GetNextAction;
}

/** Returns the public route of a payment. */
export function createPaymentRouter({
  prisma,
  clock,
  getCaller,
  getNextAction,
}: PaymentRouterOptions): Router {
  return Router().get('/payments/:orderId', async (request, response) => {
    const orderId = validateRequestValue(orderIdSchema, request.params.orderId, 'orderId');
    const payment = await prisma.payment.findUnique({ where: { orderId } });
    if (payment === null || !canAccessOrder(getCaller(response), payment))
      throw new HttpProblem(404, 'There is no payment for this order.');
    const { intentId, pendingAction } = payment;
    const nextAction =
      intentId !== null && pendingAction === 'authentication' ? await getNextAction?.(intentId) : undefined;
    if (nextAction !== undefined) response.set('Cache-Control', 'no-store');
    response.json({ ...toPaymentView(payment, clock.now()), nextAction });
  });
}
