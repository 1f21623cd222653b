import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import {
  createList,
  createPolicyOverride,
  PRICE_CENTS,
  startTestStack,
  type TestStack,
} from '../support/shop.ts';

const MAX_PENDING_ORDERS = 60;

let shop: TestStack;
let sku: string;

beforeAll(async () => {
  shop = await startTestStack({
    env: {
      MAX_PENDING_ORDERS: String(MAX_PENDING_ORDERS),
      // A busy machine must not make a call time out, or delay the success that ends a streak of failures.
      GATEWAY_POLICY: createPolicyOverride({ timeoutMs: 6_000 }),
      // One call at a time, so that the backlog of mails remains after the outage.
      MAILER_POLICY: createPolicyOverride({ timeoutMs: 20_000, maxConcurrent: 1 }),
    },
  });
  sku = await shop.createProduct(1_000);
});
afterEach(() => shop.clearAllFaults());
afterAll(() => shop?.stack.stop());

const getGatewayBreaker = async () => (await shop.getBreakers('payment', 'gateway'))[0];
const placeOrders = (orderCount, fields = {}) =>
  Promise.all(createList(orderCount, () => shop.placeOrder(sku, fields)));
const expectAllCompleted = (orders) => Promise.all(orders.map(shop.expectCompleted));

/** Adds `fault`, and returns a function that reads how often it was triggered. */
async function injectFault(fault) {
  const { id } = await shop.consoleClient.addFault({ seconds: 600, ...fault });
  return async () => (await shop.consoleClient.listFaults()).faults.find((active) => active.id === id).hits;
}

describe('the gateway breaker', () => {
  it('stays closed while one card keeps failing, and all orders complete', async () => {
    const { opened } = (await getGatewayBreaker()).lifetime;
    const orders = [];
    for (let round = 0; round < 4; round++) {
      orders.push(...(await placeOrders(10, { paymentMethod: 'card_flaky' })), await shop.placeOrder(sku));
      await sleep(250);
    }
    await expectAllCompleted(orders);
    const { lifetime } = await getGatewayBreaker();
    expect(lifetime.failed).toBeGreaterThanOrEqual(80);
    expect(lifetime.opened).toBe(opened);
  });

  it.each([
    ['503 with Retry-After', { status: 503, retryAfterSeconds: 15 }],
    ['400', { status: 400 }],
  ])('lets other orders complete while one refund gets %s', async (_, reply) => {
    const { opened } = (await getGatewayBreaker()).lifetime;
    const order = await shop.expectCompleted(await shop.placeOrder(sku));
    const filter = { operation: 'reversal', orderId: order.id };
    const getHitCount = await injectFault({ target: 'gateway', kind: 'error', ...filter, ...reply });
    await shop.shopClient.cancelOrder(order.id);
    await expect.poll(getHitCount).toBeGreaterThan(0);

    const others = await expectAllCompleted(await placeOrders(20));
    const steps = (await Promise.all(others.map(shop.getTimelineSteps))).flat();
    expect(steps.filter(({ service, note }) => service === 'payment' && note === 'blocked')).toEqual([]);
    expect((await getGatewayBreaker()).lifetime.opened).toBe(opened);
    expect(await shop.shopClient.getLedgerEntry(order.id)).toMatchObject({ refunds: 0 });
  });

  it('opens when only charges fail, although all orders have one token and probes succeed', async () => {
    const { opened } = (await getGatewayBreaker()).lifetime;
    await injectFault({ target: 'gateway', kind: 'error', operation: 'charge' });
    const orders = await placeOrders(10);
    await expect.poll(async () => (await getGatewayBreaker()).lifetime.opened).toBeGreaterThan(opened);
    await shop.consoleClient.clearFaults();
    await expectAllCompleted(orders);
  });
});

describe('GATEWAY_API_KEY', () => {
  const callGateway = (path, key, body, headers) =>
    fetch(`${shop.stack.urls.providers}${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { 'Content-Type': 'application/json', 'Idempotency-Key': key, ...headers },
      body: JSON.stringify(body),
    });

  it.each([
    ['no key', {}],
    ['a wrong key', { Authorization: 'Bearer wrong' }],
  ])('refuses a call with %s, and leaves the ledger readable', async (_, headers) => {
    const { id: orderId } = await shop.expectCompleted(await shop.placeOrder(sku));
    const charge = { orderId, amountCents: PRICE_CENTS, paymentToken: 'card_ok' };
    const responses = await Promise.all([
      callGateway('/gateway/reversals', orderId, { orderId }, headers),
      callGateway('/GATEWAY/reversals', orderId, { orderId }, headers),
      callGateway('/gateway/charges', randomUUID(), charge, headers),
      callGateway(`/gateway/charges/${orderId}`, orderId, undefined, headers),
    ]);
    expect(responses.map(({ status }) => status)).toEqual([401, 401, 401, 401]);
    expect(await shop.shopClient.getLedgerEntry(orderId)).toMatchObject({ charges: 1, refunds: 0 });
  });
});

it('sheds no order because of the mail backlog of an outage', async () => {
  await shop.consoleClient.setBreaker('mailer', 'open');
  const orders = [];
  while (orders.length <= MAX_PENDING_ORDERS) {
    const batch = await placeOrders(15);
    await Promise.all(batch.map((order) => shop.waitForOrder(order, { status: 'APPROVED' })));
    orders.push(...batch);
    // Longer than the interval at which Order counts its pending orders.
    await sleep(300);
  }
  await injectFault({ target: 'mailer', kind: 'slow', delayMs: 1_000 });
  await shop.consoleClient.setBreaker('mailer', 'auto');
  await expect.poll(() => shop.getBreakers('order', 'mailer')).toMatchObject([{ health: 'OK' }]);
  for (let index = 0; index < 5; index++) {
    orders.push(await shop.placeOrder(sku));
    await sleep(300);
  }
  await shop.consoleClient.clearFaults();
  await expectAllCompleted(orders);
});
