import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { createStripeClient } from '../../services/payment/src/clients/stripe/client.ts';
import { createStripeRecords } from '../../services/payment/src/clients/stripe/records.ts';
import { createStripeGateway } from '../../services/payment/src/clients/stripe/stripe-gateway.ts';
import { contractPolicy } from './calls.ts';

/** Stripe's test payment methods. */
export const STRIPE_CARDS = {
  accepted: 'pm_card_visa',
  declined: 'pm_card_visa_chargeDeclined',
  authentication: 'pm_card_authenticationRequired',
  pendingRefund: 'pm_card_pendingRefund',
  failingRefund: 'pm_card_refundFail',
};

/** Returns the Stripe adapter for the API at `apiUrl` as a `ContractTarget`, under a new shop id. */
export function createStripeTarget({
  apiUrl,
  secretKey,
  wrongKey = 'sk_test_wrong',
  policy = contractPolicy,
}) {
  // Without it, the SDK would call Stripe.
  expect(apiUrl).toBeTypeOf('string');
  const client = createStripeClient({ apiUrl, secretKey, policy });
  const clientWithWrongKey = createStripeClient({ apiUrl, secretKey: wrongKey, policy });
  const shopId = `contract-${randomUUID()}`;

  /** Calls the API without the SDK or the adapter. With `form`, the request is a POST. */
  async function callApi(path: string, form?: Record<string, string>) {
    const response = await fetch(`${apiUrl}/v1${path}`, {
      headers: { authorization: `Bearer ${secretKey}` },
      ...(form && { method: 'POST', body: new URLSearchParams(form) }),
    });
    const body = await response.json();
    expect(response.status, body.error?.message).toBe(200);
    return body;
  }

  return {
    cards: STRIPE_CARDS,
    callApi,
    client,
    shopId,
    gateway: createStripeGateway(client, { shopId, currency: 'usd' }),
    gatewayWithWrongKey: createStripeGateway(clientWithWrongKey, { shopId, currency: 'usd' }),
    createGateway: (options) => createStripeGateway(client, { shopId, currency: 'usd', ...options }),
    records: createStripeRecords(client, shopId),
    async readMoney({ intentId }) {
      const { status, amount } = await callApi(`/payment_intents/${intentId}`);
      if (status !== 'succeeded') return { charges: 0, refunds: 0, netCents: 0 };
      const { data } = await callApi(`/refunds?payment_intent=${intentId}`);
      const refunds = data.filter((refund) => refund.status === 'succeeded');
      const netCents = refunds.reduce((keptCents, refund) => keptCents - refund.amount, amount);
      return { charges: 1, refunds: refunds.length, netCents };
    },
    close: () => Promise.all([client.close(), clientWithWrongKey.close()]),
  };
}
