import assert from 'node:assert';
import { type CancelReason, type EventFrom, pickCustomerId, type SagaCommand } from '@backstitch/contracts';
import { answerRepeat, NO_CHANGE } from '@backstitch/saga/decision';
import { decideIntentInput } from './decide-intents.ts';
import type { Payment, PaymentContext, PaymentDecision, PaymentInput } from './payment.ts';
import {
  changeStatus,
  createReversalJob,
  createStalledEvent,
  createUnsentPayment,
  getJobKind,
  isWaitingForGateway,
  setStallCause,
} from './payment.ts';
import { restorePayment } from './restore.ts';

/**
 * Payment's decider. It never calls the gateway: it schedules a job (see `jobs.ts`), whose result returns as a
 * `gateway.*` input.
 *
 * A payment goes from CHARGING to CAPTURED or DECLINED, and on a cancel request through REVERSING to REVERSED. A
 * timeout or a lost reply changes no status, because the card may have been charged.
 *
 * A lost reply cannot charge twice, because every attempt uses one name for the charge, which is committed before the
 * first attempt and which the gateway charges at most once. At a keyed gateway that name is the order's id. At Stripe
 * it is `intentId`.
 */
export function decidePayment(
  payment: Payment | undefined,
  input: PaymentInput,
  context: PaymentContext,
): PaymentDecision {
  const { nowMs } = context;
  switch (input.type) {
    case 'payment.charge':
      return payment === undefined
        ? startCharge(input, context)
        : answerRepeat(input, createOutcomeEvents(payment));
    case 'payment.reverse':
      if (payment && payment.status !== 'CHARGING' && payment.status !== 'CAPTURED')
        return answerRepeat(input, createOutcomeEvents(payment));
      // An unknown order is recorded too, so that a late `payment.charge` charges nothing.
      return startReversal(payment ?? createUnsentPayment(input, nowMs), input.reason, context);
    case 'charge.due':
      // The charge job is about to call the gateway. From this commit on, a cancellation needs a reversal. With
      // intents, that commit is the one of `gateway.prepared` instead.
      if (payment?.status !== 'CHARGING' || payment.possiblySent || nowMs >= payment.deadlineAtMs)
        return NO_CHANGE;
      return context.needsIntent ? NO_CHANGE : { state: { ...payment, possiblySent: true } };
    // A charge's result that arrives after the cancel request changes nothing: the reversal settles it.
    case 'gateway.captured':
      return payment?.status === 'CHARGING' ? finishPayment(payment, 'CAPTURED', nowMs) : NO_CHANGE;
    case 'gateway.declined':
      if (payment?.status !== 'CHARGING') return NO_CHANGE;
      return finishPayment({ ...payment, reason: 'payment_declined' }, 'DECLINED', nowMs);
    case 'gateway.barred':
      // The reversal reached the gateway before the charge, so the reversal's result ends the payment.
      return NO_CHANGE;
    case 'gateway.reversed':
      if (payment?.status !== 'REVERSING') return NO_CHANGE;
      return finishPayment({ ...payment, refundedCents: input.refundedCents }, 'REVERSED', nowMs);
    case 'gateway.failed':
      // The outcome is unknown, which is not a decline. The status stays, and the job retries under the same name.
      if (payment === undefined || !isWaitingForGateway(payment) || !input.wasSent) return NO_CHANGE;
      return { state: { ...payment, failedAttempts: payment.failedAttempts + 1 } };
    case 'gateway.stalled':
      // A permanent refusal is not a decline either, because an earlier attempt may have charged the card.
      if (payment?.status === 'CHARGING') return setStallCause(payment, input.cause);
      // If the check of a finished refund is refused, the next notification schedules it again.
      if (payment?.status === 'REVERSED') return { unschedule: 'reverse', resume: 'charge' };
      // A charge that was refused after the cancel request must not stay suspended: its next run ends it.
      return {
        ...(payment?.status === 'REVERSING' && setStallCause(payment, input.cause)),
        resume: 'charge',
      };
    case 'gateway.prepared':
    case 'gateway.pending':
    case 'gateway.notified':
    case 'gateway.refund_failed':
      // A keyed gateway causes none of these.
      return payment === undefined ? NO_CHANGE : decideIntentInput(payment, input, nowMs);
    case 'ledger.charged':
      // Only a DECLINED or REVERSED payment contradicts a charge in the ledger.
      if (payment?.reason == null || isWaitingForGateway(payment) || payment.settledManually)
        return NO_CHANGE;
      return startReversal({ ...payment, possiblySent: true }, payment.reason, context);
    case 'operator.retry':
      if (payment === undefined || !isWaitingForGateway(payment)) return NO_CHANGE;
      // A failed refund has ended its job, so it needs a new one.
      if (payment.failedRefunds !== null)
        return { ...setStallCause(payment, null), schedule: createReversalJob(payment, nowMs) };
      return { ...setStallCause(payment, null), resume: getJobKind(payment) };
    case 'operator.settle':
      if (payment?.status !== 'REVERSING') return NO_CHANGE;
      return {
        ...finishPayment({ ...payment, settledManually: true }, 'REVERSED', nowMs),
        unschedule: 'reverse',
      };
    case 'restore':
      return restorePayment(payment, input);
  }
}

/** Creates the payment and schedules its only charge job. Both are committed in one transaction. */
function startCharge(
  command: SagaCommand<'payment.charge'>,
  { nowMs, canCallNow, isRecovering, needsIntent }: PaymentContext,
): PaymentDecision {
  const { totalCents: amountCents, paymentToken, deadlineAtMs } = command;
  const payment = { ...createUnsentPayment(command, nowMs), amountCents, deadlineAtMs };
  // After a restore, a charge may have been made before the deadline, so the job must look it up.
  if (nowMs >= deadlineAtMs && !isRecovering)
    return finishPayment({ ...payment, reason: 'deadline_exceeded' }, 'DECLINED', nowMs);
  // If canCallNow, the job sends a keyed charge right after this commit, so possiblySent is set here. `paymentToken` is
  // stored only in the job, and is deleted with it.
  return {
    state: { ...payment, possiblySent: (canCallNow && !needsIntent) || isRecovering },
    schedule: { kind: 'charge', payload: { amountCents, paymentToken, deadlineAtMs } },
  };
}

/** The compensation of the charge. It schedules a reversal if a charge may have reached the gateway. */
function startReversal(
  payment: Payment,
  reason: CancelReason,
  { nowMs, isRecovering }: PaymentContext,
): PaymentDecision {
  // If no charge was ever sent, there is nothing to reverse at the gateway.
  if (!payment.possiblySent && !isRecovering)
    return { ...finishPayment({ ...payment, reason }, 'REVERSED', nowMs), unschedule: 'charge' };
  return {
    state: { ...changeStatus(payment, 'REVERSING', nowMs), reason, possiblySent: true },
    schedule: createReversalJob(payment, nowMs),
    // A suspended charge job runs once more, finds that the payment is no longer CHARGING, and ends.
    resume: payment.stallCause === null ? undefined : 'charge',
  };
}

function finishPayment(
  payment: Payment,
  status: 'CAPTURED' | 'DECLINED' | 'REVERSED',
  nowMs: number,
): PaymentDecision {
  const state = changeStatus(payment, status, nowMs);
  return { state, events: createOutcomeEvents(state) };
}

/** Returns the event that reports the status of `payment`, or none while a gateway call is pending. */
function createOutcomeEvents(payment: Payment): EventFrom<'payment'>[] {
  const { orderId, status, reason, amountCents, intentId, refundedCents, stallCause, settledManually } =
    payment;
  if (isWaitingForGateway(payment)) return stallCause === null ? [] : [createStalledEvent(payment)];
  // A restore rebuilds the payment from these events, so they name its customer.
  const ids = { orderId, ...pickCustomerId(payment) };
  if (status === 'CAPTURED')
    return [{ type: 'payment.captured', ...ids, amountCents, ...(intentId && { intentId }) }];
  assert(reason !== null, `Payment ${orderId} is ${status}, but reason is null`);
  if (status === 'DECLINED') return [{ type: 'payment.declined', ...ids, reason }];
  return [
    { type: 'payment.reversed', ...ids, reason, refundedCents, ...(settledManually && { settledManually }) },
  ];
}
