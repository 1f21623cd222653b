import { createEndpoint } from '@backstitch/client';
import { startStack } from '@backstitch/stack';
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import {
  createKeyedDependency,
  createKeyedGateway,
} from '../../services/payment/src/clients/keyed-gateway.ts';
import { PAGE_SIZE } from '../../services/payment/src/clients/stripe/client.ts';
import { contractPolicy, createPayment, getValue, prepareCharge, retryUntilFinal } from './calls.ts';
import { defineGatewayContract } from './contract.ts';
import { startShapeChecker } from './shape-checker.ts';
import { defineStripeContract } from './stripe-contract.ts';
import { createStripeTarget, STRIPE_CARDS } from './stripe-target.ts';
import { defineWebhookContract, startWebhookReceiver } from './webhook-contract.ts';

/** The launcher derives the simulator's Stripe key and WEBHOOK_SECRET from this key. */
const GATEWAY_API_KEY = 'contract';
const SECRET_KEY = `sk_test_${GATEWAY_API_KEY}`;
const keyedTarget = {};
const stripeTarget = {};
let providersUrl: string;

beforeAll(async () => {
  const webhookReceiver = await startWebhookReceiver();
  const stack = await startStack({
    parts: ['postgres', 'providers'],
    env: { GATEWAY_API_KEY, STRIPE_WEBHOOK_URL: webhookReceiver.url },
  });
  providersUrl = stack.urls.providers;
  stripeTarget.webhookReceiver = webhookReceiver;
  return () => Promise.all([stack.stop(), webhookReceiver.close()]);
});

describe('the keyed adapter', () => {
  beforeAll(() => {
    const dependencies = [GATEWAY_API_KEY, 'wrong-key'].map((apiKey) =>
      createKeyedDependency({ url: providersUrl, apiKey, policy: contractPolicy }),
    );
    Object.assign(keyedTarget, {
      gateway: createKeyedGateway(dependencies[0]),
      gatewayWithWrongKey: createKeyedGateway(dependencies[1]),
      cards: { accepted: 'card_ok', declined: 'card_declined' },
      readMoney: ({ orderId }) => createEndpoint(providersUrl).call('GET', `/ledger/${orderId}`),
    });
    return () => Promise.all(dependencies.map((dependency) => dependency.close()));
  });

  defineGatewayContract(keyedTarget);
});

describe('the Stripe adapter', () => {
  let shapeChecker: Awaited<ReturnType<typeof startShapeChecker>>;

  beforeAll(async () => {
    shapeChecker = await startShapeChecker(providersUrl);
    Object.assign(stripeTarget, createStripeTarget({ apiUrl: shapeChecker.url, secretKey: SECRET_KEY }), {
      cards: { ...STRIPE_CARDS, processing: 'pm_card_processing' },
      async completeChallenge({ orderId }, isPassed) {
        const outcome = isPassed ? 'succeeded' : 'failed';
        await createEndpoint(providersUrl).call('POST', `/stripe/challenges/${orderId}`, {
          body: { outcome },
        });
      },
    });
    return () => Promise.all([stripeTarget.close(), shapeChecker.stop()]);
  });
  // stripe-mock checks every request of every test below.
  afterEach(() => expect(shapeChecker.violations.splice(0)).toEqual([]));

  defineStripeContract(stripeTarget);
  defineWebhookContract(stripeTarget);

  it('finds an intent on a later page of the list', async () => {
    const { gateway, cards } = stripeTarget;
    const call = await prepareCharge(gateway, createPayment(cards.accepted));
    await getValue(gateway.charge(call));
    for (let index = 0; index < PAGE_SIZE; index++)
      await prepareCharge(gateway, createPayment(cards.accepted));
    expect(await getValue(gateway.intents.recover({ ...call, intentId: undefined }))).toEqual({
      intentId: call.intentId,
    });
  });

  describe('stripe-mock', () => {
    it('accepts each kind of request, including those for a further page', async () => {
      const { gateway, records, cards } = stripeTarget;
      shapeChecker.routes.clear();
      const call = await prepareCharge(gateway, createPayment(cards.accepted));
      await getValue(gateway.charge(call));
      await retryUntilFinal(gateway.reverse, call);
      await getValue(records.listPage({ cursor: call.intentId }));
      await getValue(records.listOrdersWithFailedRefund());
      expect([...shapeChecker.routes].sort()).toEqual([
        'GET /v1/events',
        'GET /v1/payment_intents',
        'GET /v1/payment_intents/{id}',
        'GET /v1/refunds',
        'POST /v1/payment_intents',
        'POST /v1/payment_intents/{id}/cancel',
        'POST /v1/payment_intents/{id}/confirm',
        'POST /v1/refunds',
      ]);
    });

    it('rejects an unknown parameter in a body and in a query', async () => {
      const { client } = stripeTarget;
      await client.request((stripe) => stripe.refunds.create({ payment_intnet: 'pi_1' }));
      await client.request((stripe) => stripe.paymentIntents.list({ craeted: 1 }));
      expect(shapeChecker.violations.splice(0)).toMatchObject([{ method: 'POST' }, { method: 'GET' }]);
    });
  });
});
