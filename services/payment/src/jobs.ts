import type { PendingAction } from '@backstitch/contracts';
import type { Job, JobOutcome } from '@backstitch/messaging';
import type { CallResult } from '@backstitch/resilience';
import { createFailureOutcome, type JobContext } from '@backstitch/saga';
import { z } from 'zod';
import {
  type ChargeCall,
  type GatewayCall,
  getCallSubject,
  type IntentCalls,
  type PaymentGateway,
} from './clients/gateway.ts';
import { planCharge, planPreparation } from './domain/charge-plan.ts';
import type { ChargeStatus, Preparation } from './domain/gateway-results.ts';
import type { ChargePayload, Payment, PaymentInput, ReversalPayload } from './domain/payment.ts';

type Context = JobContext<Payment, PaymentInput, PaymentGateway>;
type ChargeJob = Job & { payload: ChargePayload };
type Outcome = JobOutcome<PaymentInput>;

const MIN_POLL_INTERVAL_MS = 2_000;
const MAX_POLL_INTERVAL_MS = 600_000;
const PENDING_DETAILS: Record<PendingAction, string> = {
  authentication: 'waiting for 3-D Secure',
  processing: 'the charge is processing',
  refund: 'the refund is pending',
};

export const chargePayloadSchema: z.ZodType<ChargePayload> = z.object({
  amountCents: z.int(),
  paymentToken: z.string(),
  deadlineAtMs: z.int(),
  intentId: z.string().optional(),
});
export const reversalPayloadSchema: z.ZodType<ReversalPayload> = z
  .object({
    intentId: z.string(),
    deadlineAtMs: z.number(),
    failedRefunds: z.int(),
    wasCaptured: z.boolean(),
    startedAtMs: z.number(),
  })
  .partial();

/**
 * Returns the fields of a gateway call for `job`. This is why a lost reply cannot charge twice: every attempt, on any
 * replica and after any crash, uses the same name for the charge, and the gateway charges a name at most once. A keyed
 * gateway goes by `idempotencyKey`, which is the order's id. Stripe goes by the committed `intentId`.
 */
function createGatewayCall({
  key: orderId,
  failures,
  payload,
}: Job & { payload: { intentId?: string | undefined } }): GatewayCall {
  return { orderId, idempotencyKey: orderId, intentId: payload.intentId, failureCount: failures };
}

function createChargeCall(job: ChargeJob, nowMs: number): ChargeCall {
  const { amountCents, paymentToken, deadlineAtMs } = job.payload;
  return { ...createGatewayCall(job), amountCents, paymentToken, timeLeftMs: deadlineAtMs - nowMs };
}

/** Keeps the job, which asks again after a quarter of `waitedMs`. A webhook makes it ask sooner. */
function createPendingOutcome(orderId: string, action: PendingAction, waitedMs = 0): Outcome {
  return {
    input: { type: 'gateway.pending', orderId, action, historyMetadata: { detail: PENDING_DETAILS[action] } },
    retry: { notBeforeMs: Math.min(Math.max(waitedMs / 4, MIN_POLL_INTERVAL_MS), MAX_POLL_INTERVAL_MS) },
  };
}

/** Converts the `result` of a call for a charge to the decider's next input. After a failure, the job is also retried. */
function toChargeOutcome(
  { orderId, paymentToken }: ChargeCall,
  result: CallResult<ChargeStatus | Preparation>,
  detail?: string,
): Outcome {
  if (!result.ok) return createFailureOutcome('gateway', { orderId }, result);
  const { value } = result;
  if (value === 'authentication' || value === 'processing') return createPendingOutcome(orderId, value);
  const fields = { orderId, historyMetadata: { callMs: Math.round(result.durationMs), detail } };
  if (typeof value === 'string') return { input: { type: `gateway.${value}`, ...fields } };
  return { input: { type: 'gateway.prepared', intentId: value.intentId, paymentToken, ...fields } };
}

/**
 * Charges the card. The job runs at least once. A retry first looks up the earlier attempt, so it finds a lost result
 * even after the deadline, when it may no longer send a charge. It returns `{}` to end the job without a result.
 */
export async function runCharge(job: ChargeJob, context: Context): Promise<Outcome> {
  const { client: gateway, dependency, submit, clock } = context;
  if (gateway.intents && job.payload.intentId === undefined)
    return prepareCharge(job, gateway.intents, context);
  const call = createChargeCall(job, clock.now());

  // `isFirstAttempt` means that the job started directly from the commit that scheduled it, which also set
  // `possiblySent`. Any other run, whether delayed or retried, must first commit `possiblySent` itself.
  if (job.isFirstAttempt) return toChargeOutcome(call, await gateway.charge(call));
  // While the breaker blocks the call, an unsent payment stays unsent, so that canceling it needs no gateway.
  if (dependency.capacity(getCallSubject(call)) === 0) return { retry: {} };
  const { before, after } = await submit(
    { type: 'charge.due', orderId: job.key },
    job.traceparent,
    job.tracestate,
  );
  const { shouldLookUp, shouldSend } = planCharge(before, after, clock.now());
  if (shouldLookUp) {
    const lookup = await gateway.getStatus(call);
    if (!lookup.ok) return toChargeOutcome(call, lookup);
    const detail = `found by looking up its ${call.intentId ? 'intent' : 'key'}`;
    if (lookup.value !== 'none') return toChargeOutcome(call, { ...lookup, value: lookup.value }, detail);
  }
  return shouldSend ? toChargeOutcome(call, await gateway.charge(createChargeCall(job, clock.now()))) : {};
}

/** Obtains an intent, which moves no money. The decider commits its id, and then schedules the job again with it. */
async function prepareCharge(
  job: ChargeJob,
  intents: IntentCalls,
  { submit, clock }: Context,
): Promise<Outcome> {
  const call = createChargeCall(job, clock.now());
  // No job starts directly from a commit during a recovery, so a first attempt has no lost intent.
  if (job.isFirstAttempt) return toChargeOutcome(call, await intents.prepare(call));
  const { after } = await submit({ type: 'charge.due', orderId: job.key }, job.traceparent, job.tracestate);
  const { shouldLookUp, shouldSend } = planPreparation(after, clock.now());
  if (shouldLookUp) {
    const search = await intents.recover({ ...call, deadlineAtMs: job.payload.deadlineAtMs });
    if (!search.ok) return toChargeOutcome(call, search);
    if (search.value !== 'none')
      return toChargeOutcome(call, { ...search, value: search.value }, 'found after a restore');
  }
  return shouldSend ? toChargeOutcome(call, await intents.prepare(createChargeCall(job, clock.now()))) : {};
}

/** Refunds the charge. If there is none, the gateway blocks its name, so that a charge still in transit has no effect. */
export async function runReversal(
  job: Job & { payload: ReversalPayload },
  { client: gateway, clock }: Context,
): Promise<Outcome> {
  const orderId = job.key;
  const nowMs = clock.now();
  const { deadlineAtMs = nowMs, failedRefunds = 0, wasCaptured = false, startedAtMs = nowMs } = job.payload;
  const result = await gateway.reverse({
    ...createGatewayCall(job),
    deadlineAtMs,
    failedRefunds,
    wasCaptured,
  });
  if (!result.ok) return createFailureOutcome('gateway', { orderId }, result);
  const reversal = result.value;
  const callMs = Math.round(result.durationMs);
  switch (reversal.status) {
    case 'pending':
      return createPendingOutcome(orderId, reversal.action, nowMs - startedAtMs);
    case 'refund_failed': {
      const { status: _status, ...debt } = reversal;
      return { input: { type: 'gateway.refund_failed', orderId, ...debt, historyMetadata: { callMs } } };
    }
    case 'reversed': {
      const { refundedCents } = reversal;
      const historyMetadata = { callMs, detail: refundedCents > 0 ? 'refunded' : 'nothing to refund' };
      return { input: { type: 'gateway.reversed', orderId, refundedCents, historyMetadata } };
    }
  }
}
