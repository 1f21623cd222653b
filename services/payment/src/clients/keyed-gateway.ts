import {
  type ChargeOutcome,
  chargeReplySchema,
  lookupReplySchema,
  reversalReplySchema,
} from '@backstitch/contracts';
import type {
  CallFailure,
  CallPolicy,
  CallResult,
  DependencyListener,
  HttpCall,
  HttpDependency,
} from '@backstitch/resilience';
import { httpDependency } from '@backstitch/resilience';
import { type GatewayCall, getCallSubject, type PaymentGateway } from './gateway.ts';

export interface KeyedGatewayOptions {
  url: string;
  apiKey?: string | undefined;
  policy: CallPolicy;
  onEvent?: DependencyListener;
}

const INTENT_REFUSAL: CallFailure = {
  ok: false,
  kind: 'refused',
  reason: 'a payment that was made through Stripe, which needs GATEWAY=stripe',
  durationMs: 0,
};

function createLookupCall(idempotencyKey: string): HttpCall<ChargeOutcome | 'none'> {
  const path = `/gateway/charges/${encodeURIComponent(idempotencyKey)}`;
  return { method: 'GET', path, read: ({ body }) => lookupReplySchema.parse(body).outcome };
}

/** Returns the breaker in front of the gateway at `url`. Its probe is a lookup, which has no side effect. */
export function createKeyedDependency({ apiKey, ...options }: KeyedGatewayOptions): HttpDependency {
  const headers = apiKey === undefined ? undefined : { authorization: `Bearer ${apiKey}` };
  return httpDependency({ ...options, name: 'gateway', headers, probe: createLookupCall('probe') });
}

/**
 * Returns the adapter of a gateway that charges, looks up and reverses by idempotency key. Only a body with an
 * `outcome` is a result, because a bare 402 or 404 may come from a proxy.
 */
export function createKeyedGateway(dependency: HttpDependency): PaymentGateway {
  function sendRequest<Value>(call: GatewayCall, request: HttpCall<Value>): Promise<CallResult<Value>> {
    if (call.intentId !== undefined) return Promise.resolve(INTENT_REFUSAL);
    return dependency.request({ ...request, isRetry: call.failureCount > 0, ...getCallSubject(call) });
  }

  return {
    charge: (call) =>
      sendRequest(call, {
        method: 'POST',
        path: '/gateway/charges',
        headers: { 'idempotency-key': call.idempotencyKey },
        body: { orderId: call.orderId, amountCents: call.amountCents, paymentToken: call.paymentToken },
        timeLeftMs: call.timeLeftMs,
        read: ({ body }) => chargeReplySchema.parse(body).outcome,
      }),
    getStatus: (call) => sendRequest(call, { ...createLookupCall(call.idempotencyKey), isAuxiliary: true }),
    reverse: (call) =>
      sendRequest(call, {
        method: 'POST',
        path: '/gateway/reversals',
        headers: { 'idempotency-key': call.idempotencyKey },
        body: { orderId: call.orderId },
        isAuxiliary: true,
        read: ({ body }) => ({
          status: 'reversed',
          refundedCents: reversalReplySchema.parse(body).refundedCents,
        }),
      }),
  };
}
