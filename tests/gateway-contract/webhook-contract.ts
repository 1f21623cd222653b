import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { findEventOrderId } from '../../services/payment/src/clients/stripe/replies.ts';
import { verifyWebhook } from '../../services/payment/src/clients/stripe/webhook.ts';
import { LOOPBACK } from '../support/external-server.ts';
import { createPayment, getValue, prepareCharge } from './calls.ts';

export const WEBHOOK_SECRET = 'whsec_contract';

/** Starts a loopback server that stores the raw body and the signature of each webhook in `deliveries`. */
export async function startWebhookReceiver() {
  const deliveries = [];
  const server = createServer(async (request, response) => {
    deliveries.push({ rawBody: await buffer(request), signature: request.headers['stripe-signature'] });
    response.end();
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  return { deliveries, url: `http://${LOOPBACK}:${server.address().port}`, close: () => void server.close() };
}

/** Defines the test of the webhooks that `target.webhookReceiver` gets. */
export function defineWebhookContract(target) {
  it('a webhook names its order, and is verified only with its exact bytes and the right secret', async () => {
    const call = await prepareCharge(target.gateway, createPayment(target.cards.accepted));
    await getValue(target.gateway.charge(call));
    const findDelivery = () =>
      target.webhookReceiver.deliveries.find(
        ({ rawBody }) => rawBody.includes(call.orderId) && rawBody.includes('payment_intent.succeeded'),
      );
    await expect.poll(findDelivery, { timeout: 60_000 }).toBeDefined();

    const { rawBody, signature } = findDelivery();
    expect(findEventOrderId(verifyWebhook(rawBody, signature, WEBHOOK_SECRET), target.shopId)).toBe(
      call.orderId,
    );
    expect(verifyWebhook(`${rawBody} `, signature, WEBHOOK_SECRET)).toBeUndefined();
    expect(verifyWebhook(rawBody, signature, 'whsec_other')).toBeUndefined();
    expect(verifyWebhook(rawBody, undefined, WEBHOOK_SECRET)).toBeUndefined();
  });
}
