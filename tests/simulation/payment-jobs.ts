// Models of the handlers in services/payment/src/jobs.ts, for both gateways.
import type {
  ChargeStatus,
  Preparation,
  Reversal,
} from '../../services/payment/src/domain/gateway-results.ts';
import type { ChargePayload, ReversalPayload } from '../../services/payment/src/domain/payment.ts';
import {
  type CallResult,
  type Coroutine,
  callProvider,
  type JobOutcome,
  toFailureOutcome,
} from './provider-calls.ts';
import type { Job, SimulationState } from './simulation-state.ts';
import { runStripeSteps } from './stripe/gateway.ts';
import { ViolationError } from './violation.ts';

type ChargeResult = CallResult<ChargeStatus | Preparation | 'none'>;

/** Finds the result of an earlier attempt or, for a job that has no intent yet, the intent that a restore has lost. */
function lookUpCharge(simulation: SimulationState, job: Job): Coroutine<ChargeResult> {
  const { rules, stripe, providers } = simulation;
  const { intentId, deadlineAtMs } = job.payload as ChargePayload;
  if (stripe === undefined) return callProvider(simulation, job, () => providers.lookUpCharge(job.orderId));
  if (intentId === undefined) return runStripeSteps(simulation, job, rules.recoverIntent(deadlineAtMs));
  return runStripeSteps(simulation, job, rules.getIntentStatus(intentId));
}

/** Charges the card or, for a job that has no intent yet, creates one. */
function sendCharge(simulation: SimulationState, job: Job): Coroutine<ChargeResult> {
  const { rules, stripe, providers } = simulation;
  const { intentId, amountCents, paymentToken } = job.payload as ChargePayload;
  if (stripe === undefined)
    return callProvider(simulation, job, () =>
      providers.createCharge(job.orderId, amountCents, paymentToken),
    );
  if (intentId === undefined)
    return runStripeSteps(simulation, job, rules.prepareIntent(amountCents, paymentToken));
  return runStripeSteps(simulation, job, rules.confirmIntent(intentId));
}

export function* runCharge(
  simulation: SimulationState,
  job: Job,
  isFirstAttempt: boolean,
): Coroutine<JobOutcome> {
  const { orderId } = job;
  const { rules, stripe } = simulation;
  const { intentId, paymentToken, deadlineAtMs } = job.payload as ChargePayload;
  let plan = { shouldLookUp: false, shouldSend: true };
  if (!isFirstAttempt) {
    if (simulation.payment.isRecovering) return { next: 'retry' };
    const before = simulation.payments.get(orderId);
    simulation.submitInput('payment', { type: 'charge.due', orderId });
    const after = simulation.payments.get(orderId);
    yield;
    const nowMs = simulation.getNowMs('payment');
    plan =
      stripe && intentId === undefined
        ? rules.planPreparation(after, nowMs)
        : rules.planCharge(before, after, nowMs);
    if (plan.shouldSend && nowMs >= deadlineAtMs)
      throw new ViolationError(
        'sent-before-deadline',
        orderId,
        'has a charge job that is retried after the deadline',
      );
  }
  for (const call of [
    ...(plan.shouldLookUp ? [lookUpCharge] : []),
    ...(plan.shouldSend ? [sendCharge] : []),
  ]) {
    const reply = yield* call(simulation, job);
    if ('failure' in reply) return toFailureOutcome('gateway', job, reply);
    const { value } = reply;
    if (typeof value === 'object')
      return { input: { type: 'gateway.prepared', orderId, paymentToken, ...value } };
    if (value === 'authentication' || value === 'processing')
      return { input: { type: 'gateway.pending', orderId, action: value }, next: 'wait' };
    if (value !== 'none') return { input: { type: `gateway.${value}`, orderId } };
  }
  return {};
}

function sendReversal(simulation: SimulationState, job: Job): Coroutine<CallResult<Reversal>> {
  const { rules, stripe, providers } = simulation;
  const {
    intentId,
    deadlineAtMs = simulation.getNowMs('payment'),
    failedRefunds = 0,
  } = job.payload as ReversalPayload;
  if (stripe !== undefined)
    return runStripeSteps(simulation, job, rules.reversePayment({ intentId, deadlineAtMs, failedRefunds }));
  return callProvider(simulation, job, () => ({
    status: 'reversed',
    refundedCents: providers.reverseCharge(job.orderId, rules.reverseByKey),
  }));
}

export function* runReversal(simulation: SimulationState, job: Job): Coroutine<JobOutcome> {
  const { orderId } = job;
  const reply = yield* sendReversal(simulation, job);
  if ('failure' in reply) return toFailureOutcome('gateway', job, reply);
  const reversal = reply.value;
  switch (reversal.status) {
    case 'pending':
      return { input: { type: 'gateway.pending', orderId, action: reversal.action }, next: 'wait' };
    case 'refund_failed':
      return { input: { type: 'gateway.refund_failed', orderId, ...reversal } };
    case 'reversed':
      return { input: { type: 'gateway.reversed', orderId, refundedCents: reversal.refundedCents } };
  }
}
