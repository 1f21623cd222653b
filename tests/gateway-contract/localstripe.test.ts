import { join } from 'node:path';
import getPort from 'get-port';
import { beforeAll, expect, it } from 'vitest';
import { LOOPBACK, startExternalServer } from '../support/external-server.ts';
import { createPayment, getValue, prepareCharge, retryUntilFinal } from './calls.ts';
import { defineStripeContract } from './stripe-contract.ts';
import { createStripeTarget } from './stripe-target.ts';
import { defineWebhookContract, startWebhookReceiver, WEBHOOK_SECRET } from './webhook-contract.ts';

const port = await getPort({ host: LOOPBACK });
const apiUrl = `http://${LOOPBACK}:${port}`;
// localstripe accepts every key that starts with sk_.
const target = createStripeTarget({ apiUrl, secretKey: 'sk_test_contract', wrongKey: 'rk_test_wrong' });

target.completeChallenge = async ({ intentId }, isPassed) => {
  const { client_secret } = await target.callApi(`/payment_intents/${intentId}`);
  const body = new URLSearchParams({ key: 'pk_test_contract', client_secret, success: String(isPassed) });
  const response = await fetch(`${apiUrl}/v1/payment_intents/${intentId}/_authenticate`, {
    method: 'POST',
    body,
  });
  expect(response.status).toBe(200);
};

beforeAll(async () => {
  const launcher = join(import.meta.dirname, 'run_localstripe.py');
  const stopServer = await startExternalServer('python', [launcher, String(port)], [port]);
  target.webhookReceiver = await startWebhookReceiver();
  return () => Promise.all([target.close(), target.webhookReceiver.close(), stopServer()]);
});

beforeAll(async () => {
  const body = new URLSearchParams({ url: target.webhookReceiver.url, secret: WEBHOOK_SECRET });
  expect((await fetch(`${apiUrl}/_config/webhooks/contract`, { method: 'POST', body })).status).toBe(200);

  const card = await target.callApi('/payment_methods', {
    type: 'card',
    'card[number]': '4000000000003220',
    'card[exp_month]': '12',
    'card[exp_year]': '2099',
    'card[cvc]': '123',
  });
  target.cards = {
    accepted: 'pm_card_visa',
    declined: 'pm_card_chargeCustomerFail',
    authentication: card.id,
  };
});

// localstripe refunds a charge as often as it is asked to, never delays a refund or a successful charge, cannot list by
// date, and does not name the parameter in an error.
defineStripeContract(target, {
  refundsOnce: false,
  delaysRefunds: false,
  delaysCharges: false,
  listsByDate: false,
  namesBadParameters: false,
});
defineWebhookContract(target);

it('a charge that fails after processing is declined, and its intent is canceled', async () => {
  const { gateway, callApi } = target;
  const failingDebit = await callApi('/payment_methods', {
    type: 'sepa_debit',
    'sepa_debit[iban]': 'DE62370400440532013001',
  });
  const call = await prepareCharge(gateway, createPayment(failingDebit.id));
  expect(await getValue(gateway.charge(call))).toBe('processing');
  expect(await retryUntilFinal(gateway.getStatus, call)).toBe('declined');
  expect(await callApi(`/payment_intents/${call.intentId}`)).toMatchObject({ status: 'canceled' });
});
