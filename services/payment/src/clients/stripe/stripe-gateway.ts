import { createBatcher } from '@backstitch/messaging/batcher';
import type { CallOptions, CallResult } from '@backstitch/resilience';
import type { z } from 'zod';
import type { StripeOperation, StripeOperations, StripeSteps } from '../../domain/stripe-protocol.ts';
import {
  confirmIntent,
  getIntentStatus,
  prepareIntent,
  recoverIntent,
  reversePayment,
} from '../../domain/stripe-protocol.ts';
import { type GatewayCall, getCallSubject, type PaymentGateway } from '../gateway.ts';
import type { SendWithSdk, StripeClient } from './client.ts';
import { isPaymentMethodError, isStateConflict, isStripeError, type StripeError } from './errors.ts';
import { type SearchedOrder, searchIntents } from './intent-search.ts';
import { createMetadata, intentSchema, refundSchema } from './replies.ts';

export interface StripeGatewayOptions {
  currency: string;
  /** Marks this shop's intents and refunds, so that the account's other payments are ignored. */
  shopId: string;
  /** Stripe's payment method for each token that is not one itself. */
  paymentMethodsByToken?: ReadonlyMap<string, string> | undefined;
}

type StripeCalls = {
  [Name in StripeOperation]: (
    ...args: Parameters<StripeOperations[Name]>
  ) => Promise<CallResult<ReturnType<StripeOperations[Name]>>>;
};

const MISSING_CHARGE_REASON = 'no charge to refund: the payment was made through another gateway or account';

function mapValue<Value, Mapped>(
  result: CallResult<Value>,
  map: (value: Value) => Mapped,
): CallResult<Mapped> {
  return result.ok ? { ...result, value: map(result.value) } : result;
}

/** Runs `steps` of the protocol with `calls`, until they end or a call fails. */
async function runSteps<Result>(steps: StripeSteps<Result>, calls: StripeCalls): Promise<CallResult<Result>> {
  let durationMs = 0;
  let step = steps.next();
  while (!step.done) {
    const { operation, args } = step.value;
    const result = await (calls[operation] as (...args: unknown[]) => Promise<CallResult<unknown>>)(...args);
    if (!result.ok) return result;
    durationMs += result.durationMs;
    step = steps.next(result.value);
  }
  return { ok: true, value: step.value, durationMs };
}

function getIntentId({ orderId, intentId }: GatewayCall): string {
  if (intentId === undefined)
    throw new Error(`intentId is undefined for order ${orderId}: prepare must come first`);
  return intentId;
}

/** Returns the adapter of Stripe. The protocol is in `stripe-protocol.ts`; this file sends its requests with the SDK. */
export function createStripeGateway(
  client: StripeClient,
  { currency, shopId, paymentMethodsByToken }: StripeGatewayOptions,
): PaymentGateway {
  // After a restore many jobs search at once, and they share one listing.
  const search = createBatcher(async (orders: SearchedOrder[]) => {
    const result = await searchIntents(client, { shopId }, orders);
    return orders.map(({ orderId }) => mapValue(result, (intents) => intents.get(orderId) ?? []));
  });

  function createCalls(call: GatewayCall & { timeLeftMs?: number }): StripeCalls {
    const { orderId, failureCount, timeLeftMs = Infinity } = call;
    const metadata = createMetadata(shopId, orderId);
    const subject = getCallSubject(call);
    /** The deadline limits only the requests that can lead to a charge. */
    const beforeDeadline = { deadlineAtMs: Date.now() + timeLeftMs };
    let isRetry = failureCount > 0;

    /** Returns the reply of `send` parsed by `schema`, or `rejected` if it throws an error that `isExpected`. */
    function request<Value>(
      schema: z.ZodType<Value>,
      send: SendWithSdk<unknown>,
      isExpected: (error: StripeError) => boolean,
      options?: CallOptions,
    ): Promise<CallResult<Value | 'rejected'>> {
      const callOptions = { ...subject, ...options, isRetry };
      // One attempt takes one token from the retry budget, however many requests it needs.
      isRetry = false;
      return client.request(async (stripe, sdkOptions) => {
        try {
          return schema.parse(await send(stripe, sdkOptions));
        } catch (error) {
          if (isStripeError(error) && isExpected(error)) return 'rejected';
          throw error;
        }
      }, callOptions);
    }

    // No guarantee rests on an idempotency key, because Stripe forgets one after 24 hours, and until then replays even
    // a 500. The SDK gives each request a new key; that of a confirm changes with each failed attempt.
    return {
      createIntent(amount, paymentToken) {
        const parameters = {
          amount,
          currency,
          metadata,
          payment_method: paymentMethodsByToken?.get(paymentToken.toLowerCase()) ?? paymentToken,
          // A payment method that redirects the customer would need a `return_url`.
          automatic_payment_methods: { enabled: true, allow_redirects: 'never' },
        } as const;
        const send: SendWithSdk<unknown> = (stripe, options) =>
          stripe.paymentIntents.create(parameters, options);
        return request(intentSchema, send, isPaymentMethodError, beforeDeadline);
      },
      confirmIntent(id) {
        const idempotencyKey = `${id}-confirm-${failureCount}`;
        return request(
          intentSchema,
          (stripe, options) => stripe.paymentIntents.confirm(id, {}, { ...options, idempotencyKey }),
          (error) => error.rawType === 'card_error' || isStateConflict(error),
          beforeDeadline,
        );
      },
      retrieveIntent: (id) =>
        request(
          intentSchema,
          (stripe, options) => stripe.paymentIntents.retrieve(id, {}, options),
          () => false,
        ) as ReturnType<StripeCalls['retrieveIntent']>,
      cancelIntent: (id) =>
        request(
          intentSchema,
          (stripe, options) => stripe.paymentIntents.cancel(id, {}, options),
          isStateConflict,
        ),
      listIntents: async (deadlineAtMs) =>
        mapValue(await search.submit({ orderId, deadlineAtMs }), (intents) =>
          intentSchema.array().parse(intents),
        ),
      async listRefunds(id) {
        const result = await client.listAll(
          (stripe, page, options) => stripe.refunds.list({ ...page, payment_intent: id }, options),
          subject,
        );
        return mapValue(result, (refunds) => refundSchema.array().parse(refunds));
      },
      createRefund: (id) =>
        request(
          refundSchema,
          (stripe, options) => stripe.refunds.create({ payment_intent: id, metadata }, options),
          ({ code }) => code === 'charge_already_refunded',
        ),
    };
  }

  return {
    intents: {
      prepare: (call) => runSteps(prepareIntent(call.amountCents, call.paymentToken), createCalls(call)),
      recover: (call) => runSteps(recoverIntent(call.deadlineAtMs), createCalls(call)),
    },
    charge: (call) => runSteps(confirmIntent(getIntentId(call)), createCalls(call)),
    getStatus: (call) => runSteps(getIntentStatus(getIntentId(call)), createCalls(call)),
    async reverse(call) {
      const result = await runSteps(reversePayment(call), createCalls(call));
      const isNothingRefunded =
        result.ok && result.value.status === 'reversed' && result.value.refundedCents === 0;
      if (!call.wasCaptured || !isNothingRefunded) return result;
      return { ok: false, kind: 'refused', reason: MISSING_CHARGE_REASON, durationMs: result.durationMs };
    },
  };
}
