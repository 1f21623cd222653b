import type { PendingAction } from '@backstitch/contracts';
import { NO_CHANGE } from '@backstitch/saga/decision';
import type { Payment, PaymentDecision, PaymentInput } from './payment.ts';
import {
  changeStatus,
  createReversalJob,
  getJobKind,
  isWaitingForGateway,
  setStallCause,
} from './payment.ts';

type IntentInput = Extract<
  PaymentInput,
  { type: `gateway.${'prepared' | 'pending' | 'notified' | 'refund_failed'}` }
>;

/** The part of `decidePayment` for a gateway such as Stripe, which has intents and can finish a call after its reply. */
export function decideIntentInput(payment: Payment, input: IntentInput, nowMs: number): PaymentDecision {
  const { status } = payment;
  switch (input.type) {
    case 'gateway.prepared':
      // An intent that is not stored here is never confirmed, so it needs no reversal.
      return status === 'CHARGING' && payment.intentId === null ? commitIntent(payment, input) : NO_CHANGE;
    case 'gateway.pending':
      return isWaitingForGateway(payment) ? setPendingAction(payment, input.action) : NO_CHANGE;
    case 'gateway.notified':
      return requestStatus(payment, nowMs);
    case 'gateway.refund_failed':
      if ((status !== 'REVERSING' && status !== 'REVERSED') || payment.settledManually) return NO_CHANGE;
      return recordDebt(payment, input, nowMs);
  }
}

/** Stores the intent's id, and schedules the charge job again with it. No other job knows an id to confirm. */
function commitIntent(
  payment: Payment,
  { intentId, paymentToken }: { intentId: string; paymentToken: string },
): PaymentDecision {
  const { amountCents, deadlineAtMs } = payment;
  return {
    state: { ...payment, intentId, possiblySent: true, failedAttempts: 0 },
    schedule: { kind: 'charge', payload: { amountCents, paymentToken, deadlineAtMs, intentId } },
  };
}

/** Records what the gateway waits for. Its answer also means that the outcome is no longer unknown. */
function setPendingAction(payment: Payment, action: PendingAction): PaymentDecision {
  // A charge job can still report a challenge after the cancel request, which has ended it.
  if (action === 'authentication' && payment.status !== 'CHARGING') return NO_CHANGE;
  if (action === payment.pendingAction && payment.failedAttempts === 0) return NO_CHANGE;
  return { state: { ...payment, pendingAction: action, failedAttempts: 0 } };
}

/** Makes a job ask the gateway now. A notification can be late or repeated, so its content decides nothing. */
function requestStatus(payment: Payment, nowMs: number): PaymentDecision {
  if (isWaitingForGateway(payment))
    return payment.stallCause === null ? { resume: getJobKind(payment) } : NO_CHANGE;
  // A refund that has succeeded can still fail. Running the reversal again finds out.
  const isRefunded = payment.status === 'REVERSED' && payment.refundedCents > 0 && !payment.settledManually;
  return isRefunded ? { schedule: createReversalJob(payment, nowMs) } : NO_CHANGE;
}

/** Records that a refund has failed. The card may be closed, so an operator decides whether to refund it again. */
function recordDebt(
  payment: Payment,
  { failedRefunds, owedCents }: { failedRefunds: number; owedCents: number },
  nowMs: number,
): PaymentDecision {
  // After a restore, a payment may lack its amount.
  const amountCents = Math.max(payment.amountCents, owedCents);
  const owed = {
    ...changeStatus(payment, 'REVERSING', nowMs),
    failedRefunds,
    amountCents,
    refundedCents: amountCents - owedCents,
  };
  return setStallCause(owed, 'The refund failed at the gateway, so the money is still owed to the customer');
}
