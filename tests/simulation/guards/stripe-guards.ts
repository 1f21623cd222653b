import { NO_CHANGE } from '@backstitch/saga/decision';
import type {
  Intent,
  Refund,
  StripeRequest,
  StripeSteps,
} from '../../../services/payment/src/domain/stripe-protocol.ts';
import { type Rules, realRules } from '../rules.ts';
import { sagaGuards } from './saga-guards.ts';

type Interceptor = (request: StripeRequest) => StripeSteps<unknown>;

/** Returns `createSteps`, with each of its requests answered by `interceptor`, which may send others instead. */
function interceptRequests<Args extends unknown[], Result>(
  createSteps: (...args: Args) => StripeSteps<Result>,
  interceptor: Interceptor,
): (...args: Args) => StripeSteps<Result> {
  return function* (...args) {
    const steps = createSteps(...args);
    let step = steps.next();
    while (!step.done) step = steps.next(yield* interceptor(step.value));
    return step.value;
  };
}

/** Replaces each cancel with a retrieve, and reports an intent that could be canceled as if it had been. */
function* skipCancel(request: StripeRequest): StripeSteps<unknown> {
  if (request.operation !== 'cancelIntent') return yield request;
  const intent = (yield { operation: 'retrieveIntent', args: request.args }) as Intent;
  return intent.status === 'succeeded' || intent.status === 'processing'
    ? 'rejected'
    : { ...intent, status: 'canceled' };
}

/** Mutations of Payment's protocol with Stripe. */
export const stripeGuards = {
  'committing-the-intent': {
    decidePayment(payment, input, context) {
      const decision = realRules.decidePayment(payment, input, context);
      if (input.type !== 'gateway.prepared' || payment === undefined) return decision;
      return {
        ...decision,
        state: decision.state && { ...decision.state, intentId: null, possiblySent: false },
      };
    },
  },

  'retrieving-an-unknown-confirm': sagaGuards['unknown-is-not-declined'],

  'canceling-a-declined-intent': {
    confirmIntent: interceptRequests(realRules.confirmIntent, skipCancel),
    getIntentStatus: interceptRequests(realRules.getIntentStatus, skipCancel),
  },

  'canceling-on-reversal': { reversePayment: interceptRequests(realRules.reversePayment, skipCancel) },

  'retrieving-after-a-rejected-cancel': {
    reversePayment: interceptRequests(realRules.reversePayment, function* (request) {
      const reply = yield request;
      return request.operation === 'cancelIntent' && reply === 'rejected' ? { status: 'canceled' } : reply;
    }),
  },

  'pending-is-not-declined': {
    decidePayment: (payment, input, context) =>
      realRules.decidePayment(
        payment,
        input.type === 'gateway.pending' ? { ...input, type: 'gateway.declined' } : input,
        context,
      ),
  },

  'processing-is-not-reversed': {
    *reversePayment(call) {
      const reversal = yield* realRules.reversePayment(call);
      return reversal.status === 'pending' && reversal.action === 'processing'
        ? { status: 'reversed', refundedCents: 0 }
        : reversal;
    },
  },

  'listing-refunds': {
    reversePayment: interceptRequests(realRules.reversePayment, function* (request) {
      return request.operation === 'listRefunds' ? [] : yield request;
    }),
  },

  'pending-refund-is-not-done': {
    reversePayment: interceptRequests(realRules.reversePayment, function* (request) {
      const reply = yield request;
      return request.operation === 'createRefund' && reply !== 'rejected'
        ? { ...(reply as Refund), status: 'succeeded' }
        : reply;
    }),
  },

  'reopening-a-failed-refund': {
    decidePayment: (payment, input, context) =>
      input.type === 'gateway.refund_failed' && payment?.status === 'REVERSED'
        ? NO_CHANGE
        : realRules.decidePayment(payment, input, context),
  },

  'waiting-for-an-owed-refund': {
    decideOrder(order, input, nowMs) {
      const decision = realRules.decideOrder(order, input, nowMs);
      const isOwed = input.type === 'payment.stalled' && order?.status === 'CANCELED';
      return isOwed ? { state: { ...order, stallCause: input.cause } } : decision;
    },
  },

  'webhook-decides-nothing': {
    decidePayment(payment, input, context) {
      const isDecline =
        input.type === 'gateway.notified' && input.historyMetadata?.detail === 'payment_intent.declined';
      return realRules.decidePayment(
        payment,
        isDecline ? { ...input, type: 'gateway.declined' } : input,
        context,
      );
    },
  },

  'polling-while-pending': { shouldPollWhilePending: false },

  'polling-for-failed-refunds': { shouldPollForFailedRefunds: false },

  'no-confirm-after-the-deadline': { planCharge: (before, after) => realRules.planCharge(before, after, 0) },
} satisfies Record<string, Partial<Rules>>;

/** Mutations of the search for an intent whose id a restore has lost. */
export const stripeRecoveryGuards = {
  'searching-before-preparing': {
    planPreparation: (...args) => ({ ...realRules.planPreparation(...args), shouldLookUp: false }),
  },

  'searching-before-reversing': {
    reversePayment: interceptRequests(realRules.reversePayment, function* (request) {
      return request.operation === 'listIntents' ? [] : yield request;
    }),
  },

  'canceling-during-the-search': {
    recoverIntent: interceptRequests(realRules.recoverIntent, skipCancel),
  },
} satisfies Record<string, Partial<Rules>>;
