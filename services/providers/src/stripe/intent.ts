// The life cycle of a PaymentIntent and its refunds, as Stripe documents it. No function here does I/O.
import type { ChallengeOutcome, StripeTestPaymentMethod, TestCard } from '@backstitch/contracts';

export interface Refund {
  id: string;
  status: 'pending' | 'succeeded' | 'failed';
  createdAtMs: number;
  metadata: Record<string, string>;
}

export interface Intent {
  id: string;
  status:
    | 'requires_payment_method'
    | 'requires_confirmation'
    | 'requires_action'
    | 'processing'
    | 'succeeded'
    | 'canceled';
  amount: number;
  currency: string;
  metadata: Record<string, string>;
  clientSecret: string;
  paymentMethod: string | null;
  /** The code of the error that made the latest attempt fail. */
  errorCode: 'card_declined' | 'payment_intent_authentication_failure' | null;
  /** Oldest first. Each is for the whole amount. */
  refunds: Refund[];
  createdAtMs: number;
  /** When `settleIntent` is to run. */
  dueAtMs: number | null;
  refundFailedAtMs: number | null;
}

/** An intent's next state, and the type of the webhook that reports it. */
export interface Change {
  intent: Intent;
  eventType?: string;
}

type CardBehavior = 'succeeds' | 'declines' | 'authenticates' | 'processes' | 'delaysRefund' | 'failsRefund';

const shopPaymentMethods: Record<
  StripeTestPaymentMethod | Exclude<TestCard, 'card_ok' | 'card_declined'>,
  CardBehavior
> = {
  pm_card_visa: 'succeeds',
  pm_card_visa_chargeDeclined: 'declines',
  pm_card_authenticationRequired: 'authenticates',
  pm_card_pendingRefund: 'delaysRefund',
  pm_card_refundFail: 'failsRefund',
  pm_card_processing: 'processes',
  // The route of the confirm adds the faults of these three.
  card_slow: 'succeeds',
  card_flaky: 'succeeds',
  card_lost_reply: 'succeeds',
};

const behaviorsByPaymentMethod = new Map<string | null, CardBehavior>([
  ...Object.entries(shopPaymentMethods),
  ['pm_card_mastercard', 'succeeds'],
  ['pm_card_amex', 'succeeds'],
  ['pm_card_chargeDeclined', 'declines'],
  ['pm_card_chargeCustomerFail', 'declines'],
  ['pm_card_visa_chargeDeclinedInsufficientFunds', 'declines'],
  ['pm_card_threeDSecure2Required', 'authenticates'],
]);

/** How long the simulated bank takes to process a charge, or to finish or fail a refund. */
const SETTLEMENT_DELAY_MS = 1_000;

export function isKnownPaymentMethod(paymentMethod: string): boolean {
  return behaviorsByPaymentMethod.has(paymentMethod);
}

/** Returns whether `intent` can still be confirmed or canceled. */
export function isOpen({ status }: Intent): boolean {
  return status.startsWith('requires_');
}

/** Returns whether a refund of `intent` has succeeded or is pending, so that nothing is left to refund. */
export function hasActiveRefund({ refunds }: Intent): boolean {
  return refunds.some(({ status }) => status !== 'failed');
}

function succeedIntent(intent: Intent): Change {
  return {
    intent: { ...intent, status: 'succeeded', errorCode: null },
    eventType: 'payment_intent.succeeded',
  };
}

/** The intent loses its payment method, and can be confirmed again with another. */
function failAttempt(intent: Intent, errorCode: Intent['errorCode']): Change {
  const failed: Intent = { ...intent, status: 'requires_payment_method', paymentMethod: null, errorCode };
  return { intent: failed, eventType: 'payment_intent.payment_failed' };
}

/** Attempts to charge the payment method of the open `intent`. */
export function confirmIntent(intent: Intent, nowMs: number): Change {
  switch (behaviorsByPaymentMethod.get(intent.paymentMethod)) {
    case 'declines':
      return failAttempt(intent, 'card_declined');
    case 'authenticates':
      return {
        intent: { ...intent, status: 'requires_action' },
        eventType: 'payment_intent.requires_action',
      };
    case 'processes':
      return {
        intent: { ...intent, status: 'processing', dueAtMs: nowMs + SETTLEMENT_DELAY_MS },
        eventType: 'payment_intent.processing',
      };
    default:
      return succeedIntent(intent);
  }
}

export function cancelIntent(intent: Intent): Change {
  return { intent: { ...intent, status: 'canceled' }, eventType: 'payment_intent.canceled' };
}

export function completeChallenge(intent: Intent, outcome: ChallengeOutcome): Change {
  return outcome === 'succeeded'
    ? succeedIntent(intent)
    : failAttempt(intent, 'payment_intent_authentication_failure');
}

/** Adds a refund to `intent`. Only the first refund of `pm_card_refundFail` fails, so that a retry can be tried out. */
export function refundIntent(intent: Intent, metadata: Refund['metadata'], nowMs: number): Change {
  const behavior = behaviorsByPaymentMethod.get(intent.paymentMethod);
  const status = behavior === 'delaysRefund' ? 'pending' : 'succeeded';
  const changesLater = status === 'pending' || (behavior === 'failsRefund' && intent.refunds.length === 0);
  const id = `${intent.id.replace('pi_', 're_')}${intent.refunds.length}`;
  const refunds: Refund[] = [...intent.refunds, { id, status, createdAtMs: nowMs, metadata }];
  return {
    intent: { ...intent, refunds, dueAtMs: changesLater ? nowMs + SETTLEMENT_DELAY_MS : null },
    eventType: 'refund.created',
  };
}

/** Applies what is due at `intent.dueAtMs`: a processing charge or a pending refund succeeds, and any other refund fails. */
export function settleIntent(due: Intent, nowMs: number): Change {
  const intent = { ...due, dueAtMs: null };
  const refund = intent.refunds.at(-1);
  if (refund === undefined) return succeedIntent(intent);
  const setStatus = (status: Refund['status']): Refund[] => intent.refunds.with(-1, { ...refund, status });
  if (refund.status === 'pending')
    return { intent: { ...intent, refunds: setStatus('succeeded') }, eventType: 'refund.updated' };
  return {
    intent: { ...intent, refunds: setStatus('failed'), refundFailedAtMs: nowMs },
    eventType: 'refund.failed',
  };
}
