import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { OrderView } from '@backstitch/contracts';
import { getConsumerLag, kafkaTransport } from '@backstitch/messaging';
import { coordinationModes } from '@backstitch/saga/definition';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { expectProblem, sendRequest } from '../support/http.ts';
import {
  createList,
  createPolicyOverride,
  NO_REPEATS,
  PRICE_CENTS,
  startTestStack,
  type TestStack,
  waitUntil,
} from '../support/shop.ts';

const MAX_PENDING_ORDERS = 30;
let shop: TestStack;
let sku: string;

beforeAll(async () => {
  // A short timeout shortens the tests of hanging calls. A call that times out on a busy machine is retried.
  const shortTimeoutPolicy = createPolicyOverride({ timeoutMs: 700 });
  shop = await startTestStack({
    env: {
      ...NO_REPEATS,
      MAX_PENDING_ORDERS: String(MAX_PENDING_ORDERS),
      DEADLINE_GRACE_SECONDS: '100',
      GATEWAY_POLICY: shortTimeoutPolicy,
      MAILER_POLICY: shortTimeoutPolicy,
    },
  });
});
afterAll(() => shop?.stack.stop());
beforeEach(async () => {
  await shop.clearAllFaults();
  sku = await shop.createProduct(100);
});

const injectFault = (target, kind, options = {}) =>
  shop.consoleClient.addFault({ target, kind, seconds: 600, ...options });
const clearFault = ({ id }) => shop.consoleClient.clearFaults(id);
const waitUntilTriggered = ({ id }) =>
  expect
    .poll(async () => (await shop.consoleClient.listFaults()).faults.find((fault) => fault.id === id).hits)
    .toBeGreaterThan(0);
const waitForStep = (order, step) =>
  expect.poll(() => shop.getTimelineSteps(order)).toContainEqual(expect.objectContaining(step));
const waitForLedgerEntry = ({ id }, entry) =>
  expect.poll(() => shop.shopClient.getLedgerEntry(id)).toMatchObject(entry);
const waitUntilNotReady = (service, checks) =>
  expect
    .poll(() => sendRequest('GET', `${shop.stack.urls[service]}/readyz`))
    .toMatchObject({ status: 503, body: { ready: false, checks } });
const listDeadLetters = async () => (await shop.consoleClient.listDeadLetters()).items;

describe('a failing provider', () => {
  const kinds = ['down', 'error', 'slow', 'hang', 'lost-reply', 'garbage', 'late-request'];

  it.each(kinds)('%s: reports an unknown outcome, then charges once and mails once', async (kind) => {
    const options = kind === 'slow' || kind === 'late-request' ? { delayMs: 1_000 } : {};
    const [gateway, mailer] = [
      await injectFault('gateway', kind, options),
      await injectFault('mailer', kind, options),
    ];
    const order = await shop.placeOrder(sku);
    await shop.waitForPayment(order, { status: 'CHARGING', outcomeUnknown: true });
    if (!['down', 'error', 'hang'].includes(kind)) await waitForLedgerEntry(order, { charges: 1 });
    await waitUntilTriggered(gateway);
    await clearFault(gateway);

    await waitForStep(order, { on: 'mailer.failed', note: 'unknown' });
    await shop.waitForOrder(order, { status: 'APPROVED', mail: 'queued' });
    await clearFault(mailer);
    await shop.expectCompleted(order);
    await shop.expectStock(sku, { sold: 1 });
  });

  it.each(coordinationModes)(
    'refunds once under %s when the customer cancels while a charge that succeeds is in flight',
    async (coordination) => {
      await injectFault('gateway', 'lost-reply', { operation: 'charge' });
      await injectFault('gateway', 'hang', { operation: 'lookup' });
      const order = await shop.placeOrder(sku, { coordination });
      await waitForLedgerEntry(order, { charges: 1 });
      await shop.shopClient.cancelOrder(order.id);
      await shop.consoleClient.clearFaults();
      await shop.expectCanceled(order, 'customer_request', { charges: 1, refunds: 1 });
      await shop.expectStock(sku, { available: 100 });
    },
  );

  it('blocks a charge that reaches the gateway after its reversal', async () => {
    const hang = await injectFault('gateway', 'hang', { operation: 'charge' });
    const order = await shop.placeOrder(sku);
    await waitUntilTriggered(hang);
    await shop.shopClient.cancelOrder(order.id);
    await shop.expectCanceled(order, 'customer_request');
    await clearFault(hang);

    const lateCharge = await sendRequest('POST', `${shop.stack.urls.providers}/gateway/charges`, {
      headers: { 'Idempotency-Key': order.id, Authorization: `Bearer ${shop.stack.gatewayApiKey}` },
      body: JSON.stringify({ orderId: order.id, amountCents: PRICE_CENTS, paymentToken: 'card_ok' }),
    });
    expect(lateCharge.body).toEqual({ outcome: 'barred' });
    await shop.expectCanceled(order, 'customer_request', { charges: 0 });
  });

  it('reports a refund that keeps failing, and then refunds once', async () => {
    const order = await shop.expectCompleted(await shop.placeOrder(sku));
    const fault = await injectFault('gateway', 'error', {
      operation: 'reversal',
      orderId: order.id,
      status: 500,
    });
    await shop.shopClient.cancelOrder(order.id);
    await shop.waitForPayment(order, { status: 'REVERSING', needsAttention: true });
    await shop.waitForOrder(order, { status: 'CANCEL_PENDING', waitingFor: 'payment reversal' });
    // The fault matches only the first order's id.
    const other = await shop.expectCompleted(await shop.placeOrder(sku));
    await shop.shopClient.cancelOrder(other.id);
    await shop.expectCanceled(other, 'customer_request', { refunds: 1, mails: 1 });

    await clearFault(fault);
    await shop.expectCanceled(order, 'customer_request', { charges: 1, refunds: 1, mails: 1 });
  });

  it('opens the breaker while the gateway is down, and drains the backlog when the fault expires', async () => {
    await injectFault('gateway', 'down');
    const orders = await Promise.all(createList(10, () => shop.placeOrder(sku)));
    await expect.poll(() => shop.getBreakers('payment', 'gateway')).toMatchObject([{ health: 'DOWN' }]);
    await shop.consoleClient.clearFaults();
    await injectFault('gateway', 'down', { seconds: 0.5 });
    await Promise.all(orders.map(shop.expectCompleted));
    await expect.poll(() => shop.consoleClient.listFaults()).toEqual({ faults: [] });
  });

  it('returns best sellers marked as stale, and accepts orders, while the recommender is down', async () => {
    await injectFault('recommender', 'down');
    const { items, stale } = await shop.shopClient.getRecommendations('MUG');
    expect(stale).toBe(true);
    expect(items).not.toHaveLength(0);
    await shop.expectCompleted(await shop.placeOrder(sku));
  });
});

describe('delivery faults', () => {
  const services = ['order', 'product', 'payment'];

  it.each(['duplicate', 'reorder', 'slow'])(
    '%s in every service: each order reaches the correct final status',
    async (kind) => {
      const options = kind === 'slow' ? { delayMs: 100 } : {};
      const faults = await Promise.all(services.map((service) => injectFault(service, kind, options)));
      const [paid, declined] = [
        await shop.placeOrderInEachMode(sku),
        await shop.placeOrderInEachMode(sku, { paymentMethod: 'card_declined' }),
      ];
      for (const order of paid) await shop.expectCompleted(order);
      for (const order of declined) await shop.expectCanceled(order, 'payment_declined');
      await shop.expectStock(sku, { available: 98, sold: 2 });
      await Promise.all(faults.map(waitUntilTriggered));
      if (kind === 'duplicate')
        for (const service of services)
          for (const order of paid) await waitForStep(order, { service, note: 'duplicate' });
    },
  );

  it.each([
    ['choreography', 'order.placed'],
    ['orchestration', 'stock.reserve'],
  ])('reserves no stock under %s if %s arrives after the cancel request', async (coordination, request) => {
    const since = new Date();
    const loss = await injectFault('order', 'lose-events');
    const order = await shop.placeOrder(sku, { coordination });
    await waitUntilTriggered(loss);
    await shop.waitUntilPublished('order');
    await clearFault(loss);
    await shop.shopClient.cancelOrder(order.id);
    await shop.expectCanceled(order, 'customer_request');

    // The replay delivers `request` to Product for the first time.
    await shop.consoleClient.replayEvents(since);
    await waitForStep(order, { service: 'product', on: request, note: 'ignored' });
    await shop.expectStock(sku, { available: 100 });
  });

  it('cancels a pending order if the price rises above its quote', async () => {
    const pause = await injectFault('product', 'pause');
    const order = await shop.placeOrder(sku);
    await waitUntilTriggered(pause);
    await shop.waitForOrder(order, { waitingFor: 'stock reservation', quoteCents: PRICE_CENTS });
    await shop.consoleClient.putProduct(sku, { name: 'Repriced', priceCents: PRICE_CENTS + 1 });
    await clearFault(pause);
    await shop.expectCanceled(order, 'price_changed', { charges: 0 });
  });

  it('sheds load above MAX_PENDING_ORDERS, and still replays a known idempotency key', async () => {
    const pause = await injectFault('product', 'pause');
    const key = randomUUID();
    const accepted = [await shop.placeOrder(sku, { key })];
    const body = JSON.stringify({
      email: 'a@example.com',
      items: [{ sku, quantity: 1 }],
      paymentMethod: 'x',
    });
    while (accepted.length < MAX_PENDING_ORDERS) accepted.push(await shop.placeOrderWithRetry(sku));
    const refusedKey = await waitUntil(async () => {
      const headers = { 'Idempotency-Key': randomUUID() };
      const reply = await sendRequest('POST', `${shop.stack.urls.order}/orders`, { headers, body });
      expectProblem(reply, 429, 'Too many orders');
      expect(reply.headers['retry-after']).toBe('1');
      return headers['Idempotency-Key'];
    });
    expect((await shop.consoleClient.searchOrders({ q: refusedKey })).items).toEqual([]);
    expect(await shop.placeOrder(sku, { key })).toMatchObject({ id: accepted[0].id, replayed: true });

    await clearFault(pause);
    await Promise.all(accepted.map(shop.expectCompleted));
    await shop.expectCompleted(await shop.placeOrderWithRetry(sku));
  });
});

describe('dead letters', () => {
  it('automatically retries an event whose handler failed, and refuses to discard it', async () => {
    const fault = await injectFault('payment', 'error');
    const order = await shop.placeOrder(sku);
    await expect
      .poll(listDeadLetters)
      .toMatchObject([{ service: 'payment', cause: 'failed', key: order.id }]);
    await expect(
      shop.consoleClient.discardDeadLetters((await listDeadLetters())[0].id),
    ).rejects.toMatchObject({
      status: 404,
    });
    expect(await shop.consoleClient.discardDeadLetters()).toMatchObject({ affected: 0 });
    await clearFault(fault);
    await shop.expectCompleted(order);
    await expect.poll(listDeadLetters).toEqual([]);
  });

  it('dead-letters an unreadable record until an operator acts, and handles the next record', async () => {
    await injectFault('payment', 'poison');
    const order = await shop.expectCompleted(await shop.placeOrder(sku));
    const unreadable = { cause: 'unreadable', type: 'stock.reserved', key: order.id, retryAtMs: null };
    await expect.poll(listDeadLetters).toMatchObject([{ ...unreadable, attempts: 0 }]);
    const [{ id }] = await listDeadLetters();

    expect(await shop.consoleClient.redriveDeadLetters(id)).toMatchObject({ affected: 1 });
    await expect.poll(listDeadLetters).toMatchObject([{ ...unreadable, attempts: 1 }]);
    expect(await shop.consoleClient.discardDeadLetters(id)).toMatchObject({ affected: 1 });
    expect(await listDeadLetters()).toEqual([]);
  });

  it('dead-letters each invalid record of another producer with its cause, and still completes orders', async () => {
    const kafka = kafkaTransport({ brokers: shop.stack.kafkaBrokers, topics: [] });
    onTestFinished(kafka.close);
    const event = { ce_specversion: '1.0', ce_id: '1', ce_source: 'other', ce_type: 'order.placed' };
    const invalidRecords = [
      ['ce_specversion', { key: null, value: null, headers: {} }],
      ['ce_type', { key: Buffer.from([0, 0xff]), value: '\0', headers: { ...event, ce_type: 'a\0' } }],
      ['end of JSON', { value: '' }],
      ['not valid JSON', { value: 'hello' }],
      ['orderId', { value: '{}' }],
      ['order.gift_wrapped is unknown', { headers: { ...event, ce_type: 'order.gift_wrapped' } }],
      ['urn:backstitch:events:2', { headers: { ...event, ce_dataschema: 'urn:backstitch:events:2' } }],
    ];
    await kafka.send(
      invalidRecords.map(([, overrides]) => ({
        topic: 'orders',
        key: 'k',
        value: '{}',
        headers: event,
        ...overrides,
      })),
    );

    await shop.expectCompleted(await shop.placeOrder(sku));
    await waitUntil(async () => {
      const errors = (await listDeadLetters()).flatMap(({ service, error }) =>
        service === 'product' ? error : [],
      );
      expect(errors).toHaveLength(invalidRecords.length);
      for (const [cause] of invalidRecords) expect(errors).toContainEqual(expect.stringContaining(cause));
    });
    // Until their offsets are committed, a crash would dead-letter the records again.
    for (const group of ['product', 'payment'])
      await expect.poll(() => getConsumerLag(kafka, group, ['orders'])).toBe(0);
    await waitUntil(async () => {
      await shop.consoleClient.discardDeadLetters();
      expect(await listDeadLetters()).toEqual([]);
    });
  });
});

describe('a crash', () => {
  it.each([
    ['payment', 'before-commit'],
    ['payment', 'after-commit'],
    ['payment', 'after-call'],
    ['product', 'after-publish'],
    ['product', 'before-offset-commit'],
    ['order', 'after-commit'],
    ['order', 'after-call'],
  ])('of %s %s loses nothing and repeats nothing', async (service, point) => {
    const { deaths } = await shop.getProcess(service);
    await injectFault(service, 'crash', { point });
    const placements = coordinationModes.map((coordination) =>
      shop.placeOrderWithRetry(sku, undefined, { coordination }),
    );
    await Promise.all((await Promise.all(placements)).map(shop.expectCompleted));
    await shop.stack.ready();
    await shop.expectStock(sku, { available: 98, sold: 2 });
    expect(await shop.getProcess(service)).toMatchObject({ deaths: deaths + 1 });
  });
});

describe('an outage', () => {
  it('of Product lets Order accept orders without a quote, which are priced later', async () => {
    const down = await injectFault('product', 'down');
    const [known, unknown] = [await shop.placeOrder(sku), await shop.placeOrder('TEAPOT')];
    expect(known).toMatchObject({ quoteCents: null, waitingFor: 'stock reservation' });
    await clearFault(down);
    expect(await shop.expectCompleted(known)).toMatchObject({ totalCents: PRICE_CENTS });
    await shop.expectCanceled(unknown, 'unknown_product', { charges: 0 });
  });

  it('of Order, past the deadline, does not refund an order that was paid meanwhile', async () => {
    const pause = await injectFault('order', 'pause');
    // On a busy machine the charge can miss the deadline. The next order then gets twice the deadlineSeconds.
    let order: OrderView | undefined;
    for (let deadlineSeconds = 2; order === undefined; deadlineSeconds *= 2) {
      const placed = await shop.placeOrder(sku, { deadlineSeconds });
      await sleep(Date.parse(placed.deadlineAt) - Date.now());
      const payment = await shop.shopClient.getPayment(placed.id).catch(() => undefined);
      if (payment?.status === 'CAPTURED') order = placed;
    }
    await waitUntilTriggered(pause);
    await shop.stack.kill('order');
    await shop.stack.start('order');
    await shop.expectCompleted(order);
  });

  it.each(['kafka', 'database'])(
    'that partitions Payment from its %s fails readiness, and ends without dead letters',
    async (from) => {
      const partition = await injectFault('payment', 'partition', { from });
      await waitUntilNotReady('payment', { kafka: from !== 'kafka', database: from !== 'database' });
      const order = await shop.placeOrder(sku);
      await shop.waitForOrder(order, { waitingFor: 'payment' });
      await clearFault(partition);
      await shop.expectCompleted(order);
      expect(await listDeadLetters()).toEqual([]);
    },
  );

  it('of PostgreSQL needs no operator action, and causes no dead letter', async () => {
    const getDeadLetterCounts = () =>
      Promise.all(
        ['order', 'product', 'payment'].map(
          async (name) => (await shop.getReplicaStatuses(name))[0].counters.parked,
        ),
      );
    const countsBefore = await getDeadLetterCounts();
    const pause = await injectFault('payment', 'pause');
    const orders = await Promise.all(createList(20, () => shop.placeOrder(sku)));
    await waitUntilTriggered(pause);
    await shop.stack.kill('postgres');
    await clearFault(pause);

    await waitUntilNotReady('order', { database: false });
    expect(await sendRequest('GET', `${shop.stack.urls.order}/healthz`)).toMatchObject({ status: 200 });
    const key = randomUUID();
    await expect(shop.placeOrder(sku, { key })).rejects.toMatchObject({ status: 503 });
    await shop.stack.start('postgres');
    orders.push(await shop.placeOrderWithRetry(sku, key));

    await Promise.all(orders.map(shop.expectCompleted));
    await shop.expectStock(sku, { available: 79, sold: 21 });
    expect(await getDeadLetterCounts()).toEqual(countsBefore);
  });

  it('of Kafka leaves a starting service not ready until it consumes, and orders accepted', async () => {
    await shop.stack.kill('kafka');
    await shop.stack.kill('payment');
    await shop.stack.start('payment');
    await waitUntilNotReady('payment', { kafka: false, database: true });
    await waitUntilNotReady('order', { kafka: false });
    const order = await shop.placeOrder(sku);
    await shop.stack.start('kafka');
    await shop.stack.ready();
    await shop.expectCompleted(order);
  });
});

it('passes the audit after the preceding tests', () => shop.expectAuditToPass());

// These run last, because they leave the ledger inconsistent.
describe('sabotage', () => {
  it('charges twice under fresh keys', async () => {
    await injectFault('payment', 'fresh-keys');
    const { id } = await shop.placeOrder(sku, { paymentMethod: 'card_lost_reply' });
    await expect.poll(async () => (await shop.shopClient.getLedgerEntry(id)).charges).toBeGreaterThan(1);
  });

  it("keeps a canceled order's money when a timeout is treated as a decline", async () => {
    await injectFault('payment', 'timeout-as-decline');
    const order = await shop.placeOrder(sku, { paymentMethod: 'card_lost_reply' });
    expect(await shop.waitUntilFinal(order)).toMatchObject({
      status: 'CANCELED',
      reason: 'payment_declined',
    });
    await waitForLedgerEntry(order, { netCents: PRICE_CENTS });
  });
});
