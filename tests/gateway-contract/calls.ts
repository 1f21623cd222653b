import { v7 as createUuidV7 } from 'uuid';
import { expect, vi } from 'vitest';
import { callPolicy } from '../../packages/resilience/src/index.ts';
import type { PaymentGateway } from '../../services/payment/src/clients/gateway.ts';

/** Above Stripe's minimum charge in both usd and jpy. */
export const AMOUNT_CENTS = 2_400;
const DEADLINE_MS = 120_000;

/** The timeouts are long, so that a busy machine cannot make a call fail. */
export const contractPolicy = callPolicy({ timeoutMs: 30_000, connectTimeoutMs: 30_000, maxConcurrent: 16 });

/** An adapter, and what the contract needs to know about the gateway behind it. */
export interface ContractTarget {
  gateway: PaymentGateway;
  gatewayWithWrongKey: PaymentGateway;
  /** The payment token for each behavior, such as `accepted` or `declined`. */
  cards: Record<string, string>;
  /** Reads the money that `call` has moved from the gateway's own records, without using the adapter. */
  readMoney(call): Promise<{ charges: number; refunds: number; netCents: number }>;
}

/** Returns the fields that every call of the port needs, for a new order. */
export function createPayment(paymentToken: string) {
  const orderId = createUuidV7();
  return {
    orderId,
    idempotencyKey: orderId,
    paymentToken,
    amountCents: AMOUNT_CENTS,
    timeLeftMs: DEADLINE_MS,
    deadlineAtMs: Date.now() + DEADLINE_MS,
    failureCount: 0,
    failedRefunds: 0,
    wasCaptured: false,
  };
}

/** Returns the value of `pendingResult`, and fails the test if the call failed. */
export async function getValue(pendingResult) {
  const result = await pendingResult;
  expect(result, result.reason).toMatchObject({ ok: true });
  return result.value;
}

/** Returns `payment` with the id of its new intent, or unchanged if `gateway` has no intents. */
export async function prepareCharge(gateway: PaymentGateway, payment) {
  if (gateway.intents === undefined) return payment;
  const preparation = await getValue(gateway.intents.prepare(payment));
  expect(preparation).toEqual({ intentId: expect.any(String) });
  return { ...payment, ...preparation };
}

/** Calls `method` as a job does: again after a failure or a pending result, but never after a refusal. */
export function retryUntilFinal(method, call) {
  let { failureCount } = call;
  const pendingResult = vi.waitUntil(
    async () => {
      const result = await method({ ...call, failureCount });
      if (result.ok) return result.value !== 'processing' && result.value.status !== 'pending' && result;
      failureCount++;
      return result.kind === 'refused' && result;
    },
    { timeout: 60_000, interval: 250 },
  );
  return getValue(pendingResult);
}
