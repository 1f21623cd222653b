// How Payment charges and reverses at Stripe. Each function is a generator that yields its requests, so `yield*` reads
// like `await`. It is resumed only with a reply: after a failed request it is dropped, and its job starts it again.
// That keeps I/O out of this file, so the simulation runs the same code.
import type { ChargeStatus, Preparation, Reversal } from './gateway-results.ts';

/** A PaymentIntent. It succeeds at most once, and `succeeded` and `canceled` are final. */
export interface Intent {
  id: string;
  status: 'unconfirmed' | 'declined' | 'requires_action' | 'processing' | 'succeeded' | 'canceled';
  amountCents: number;
}

/** A refund. Even one that has `succeeded` can become `failed`, for up to 30 days. */
export interface Refund {
  status: 'pending' | 'succeeded' | 'failed';
  amountCents: number;
}

/** Stripe's API, for one order. `rejected` means that Stripe answered with an error that the protocol expects. */
export interface StripeOperations {
  /** Creates an unconfirmed intent. It is rejected if the payment method is unusable. */
  createIntent(amountCents: number, paymentToken: string): Intent | 'rejected';
  /** Charges the card. It is rejected if the card is declined, or if the intent's status does not allow it. */
  confirmIntent(intentId: string): Intent | 'rejected';
  retrieveIntent(intentId: string): Intent;
  /** It is rejected if the intent is processing, or has a final status. */
  cancelIntent(intentId: string): Intent | 'rejected';
  /** Returns the order's intents that were created before `deadlineAtMs`. */
  listIntents(deadlineAtMs: number): Intent[];
  listRefunds(intentId: string): Refund[];
  /** Refunds what is left of the charge. It is rejected if nothing is. */
  createRefund(intentId: string): Refund | 'rejected';
}

export type StripeOperation = keyof StripeOperations;
export type StripeRequest = {
  [Name in StripeOperation]: { operation: Name; args: Parameters<StripeOperations[Name]> };
}[StripeOperation];
export type StripeSteps<Result> = Generator<StripeRequest, Result, unknown>;

function* sendRequest<Name extends StripeOperation>(
  operation: Name,
  ...args: Parameters<StripeOperations[Name]>
): StripeSteps<ReturnType<StripeOperations[Name]>> {
  return (yield { operation, args } as StripeRequest) as ReturnType<StripeOperations[Name]>;
}

/** Creates an intent without confirming it. If the reply is lost, nobody knows its id, so it is never charged. */
export function* prepareIntent(amountCents: number, paymentToken: string): StripeSteps<Preparation> {
  const intent = yield* sendRequest('createIntent', amountCents, paymentToken);
  return intent === 'rejected' ? 'declined' : { intentId: intent.id };
}

/** Charges the card. `intentId` must be committed, so that every retry and every reversal names the same intent. */
export function* confirmIntent(intentId: string): StripeSteps<ChargeStatus> {
  const reply = yield* sendRequest('confirmIntent', intentId);
  const status = yield* reply === 'rejected' ? getIntentStatus(intentId) : resolveStatus(reply);
  // Stripe rejected the confirm because of another request that has not taken effect yet.
  return status === 'none' ? 'processing' : status;
}

export function* getIntentStatus(intentId: string): StripeSteps<ChargeStatus | 'none'> {
  return yield* resolveStatus(yield* sendRequest('retrieveIntent', intentId));
}

const CHARGE_STATUSES: Record<Intent['status'], ChargeStatus | 'none'> = {
  unconfirmed: 'none',
  requires_action: 'authentication',
  processing: 'processing',
  // It is reported only once it is canceled, so it is looked up again.
  declined: 'processing',
  succeeded: 'captured',
  canceled: 'declined',
};

/** A declined intent can be confirmed again, so it is canceled before the decline is reported. */
function* resolveStatus(intent: Intent): StripeSteps<ChargeStatus | 'none'> {
  const { status } = intent.status === 'declined' ? yield* cancelIntent(intent.id) : intent;
  return CHARGE_STATUSES[status];
}

/** Cancels the intent if it can be, after which Stripe rejects a confirm that is still in transit. Returns its new state. */
function* cancelIntent(intentId: string): StripeSteps<Intent> {
  const reply = yield* sendRequest('cancelIntent', intentId);
  return reply === 'rejected' ? yield* sendRequest('retrieveIntent', intentId) : reply;
}

/**
 * Finds the intent whose id a restore has lost. It cancels each intent that has not been charged, because the lost one
 * may be among them, with its confirm in transit.
 */
export function* recoverIntent(deadlineAtMs: number): StripeSteps<{ intentId: string } | 'none'> {
  let intentId: string | undefined;
  for (const listed of yield* sendRequest('listIntents', deadlineAtMs)) {
    const isUncharged = listed.status === 'unconfirmed' || listed.status === 'declined';
    const { id, status } = isUncharged ? yield* cancelIntent(listed.id) : listed;
    if (status !== 'canceled') intentId = id;
  }
  return intentId === undefined ? 'none' : { intentId };
}

/** Cancels or refunds the intent. Without `intentId`, which only a restore causes, it searches for the intent first. */
export function* reversePayment(call: {
  intentId?: string | undefined;
  deadlineAtMs: number;
  failedRefunds: number;
}): StripeSteps<Reversal> {
  const target = call.intentId ? { intentId: call.intentId } : yield* recoverIntent(call.deadlineAtMs);
  if (target === 'none') return { status: 'reversed', refundedCents: 0 };
  const intent = yield* cancelIntent(target.intentId);
  if (intent.status === 'canceled') return { status: 'reversed', refundedCents: 0 };
  if (intent.status === 'succeeded') return yield* refundIntent(intent, call.failedRefunds);
  return { status: 'pending', action: 'processing' };
}

/** Refunds the intent, unless an earlier attempt has, or more refunds have failed than the `knownFailures`. */
function* refundIntent({ id, amountCents }: Intent, knownFailures: number): StripeSteps<Reversal> {
  const refunds = yield* sendRequest('listRefunds', id);
  const earlierResult = evaluateRefunds(refunds, amountCents, knownFailures);
  if (earlierResult !== undefined) return earlierResult;
  const refund = yield* sendRequest('createRefund', id);
  const result =
    refund === 'rejected' ? undefined : evaluateRefunds([...refunds, refund], amountCents, knownFailures);
  // A concurrent attempt has made a refund, which the next attempt lists.
  return result ?? { status: 'pending', action: 'refund' };
}

/** Returns the result that `refunds` give a charge of `amountCents`, or undefined if it needs another refund. */
function evaluateRefunds(
  refunds: Refund[],
  amountCents: number,
  knownFailures: number,
): Reversal | undefined {
  const { pending = [], succeeded = [], failed = [] } = Object.groupBy(refunds, ({ status }) => status);
  if (pending.length > 0) return { status: 'pending', action: 'refund' };
  const refundedCents = succeeded.reduce((sum, refund) => sum + refund.amountCents, 0);
  if (refundedCents >= amountCents) return { status: 'reversed', refundedCents };
  if (failed.length <= knownFailures) return undefined;
  return { status: 'refund_failed', failedRefunds: failed.length, owedCents: amountCents - refundedCents };
}
