import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { toRecord } from '@backstitch/messaging/cloud-event';
import { deleteRecords } from '@backstitch/messaging/kafka/delete-records';
import { coordinationModes } from '@backstitch/saga/definition';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { PRICE_CENTS, startTestStack, type TestStack, waitUntil } from '../support/shop.ts';
import { readTopics, writeTopics } from '../support/topics.ts';

let shop: TestStack;

beforeAll(async () => {
  shop = await startTestStack({ env: { REPEAT_AFTER_SECONDS: '3' } });
});
afterEach(() => shop.clearAllFaults());
afterAll(() => shop?.stack.stop());

const loseEvents = (target, fields = {}) =>
  shop.consoleClient.addFault({ target, kind: 'lose-events', seconds: 600, ...fields });

function publishStockEvent(type, data) {
  const record = toRecord(
    { topic: 'stock', key: data.orderId, type, data },
    randomUUID(),
    'new-step',
    new Date().toISOString(),
  );
  return writeTopics(shop.stack.kafkaBrokers, [record]);
}

it('sends no repeat for an order that has ended', async () => {
  const sku = await shop.createProduct();
  const completed = await shop.expectCompleted(await shop.placeOrder(sku));
  // By the first repeat of the second order, any repeat of the first order would have been due.
  await shop.consoleClient.setBreaker('gateway', 'open');
  const waiting = await shop.placeOrder(sku);
  await expect
    .poll(() => shop.getTimelineSteps(waiting))
    .toContainEqual(expect.objectContaining({ note: 'repeated' }));
  const repeatedAfterEnd = (await shop.getTimelineSteps(completed)).filter(
    ({ note, service, atMs }) =>
      note === 'repeated' && service === 'order' && atMs > Date.parse(completed.updatedAt),
  );
  expect(repeatedAfterEnd).toEqual([]);
  const events = (await readTopics(shop.stack.kafkaBrokers)).filter(
    ({ key, value }) => key === completed.id && !JSON.parse(value).repeat,
  );
  expect(events).toHaveLength(6);
});

describe('a lost event', () => {
  it.each([
    [
      'order',
      (order) =>
        shop.waitForOrder(order, { status: 'APPROVAL_PENDING' }).then(() => shop.waitUntilPublished('order')),
    ],
    [
      'product',
      (order) =>
        expect
          .poll(() => shop.getTimelineSteps(order))
          .toContainEqual(expect.objectContaining({ to: 'HELD' }))
          .then(() => shop.waitUntilPublished('product')),
    ],
    [
      'payment',
      (order) =>
        shop.waitForPayment(order, { status: 'CAPTURED' }).then(() => shop.waitUntilPublished('payment')),
    ],
  ])('of %s does not keep an order of either mode from completing', async (service, waitUntilLost) => {
    const sku = await shop.createProduct();
    await loseEvents(service);
    const orders = await shop.placeOrderInEachMode(sku);
    await Promise.all(orders.map(waitUntilLost));
    await shop.consoleClient.clearFaults();
    await Promise.all(orders.map(shop.expectCompleted));
    await shop.expectStock(sku, { sold: 2 });
  });

  it('that announced a capture does not let the order expire', async () => {
    await loseEvents('payment');
    const orders = await shop.placeOrderInEachMode(await shop.createProduct(), { deadlineSeconds: 10 });
    for (const order of orders) await shop.waitForPayment(order, { status: 'CAPTURED' });
    await shop.stack.kill('order');
    for (const order of orders) await sleep(Math.max(0, Date.parse(order.deadlineAt) - Date.now()));
    await shop.consoleClient.clearFaults();
    await shop.stack.start('order');
    await Promise.all(orders.map(shop.expectCompleted));
  });

  it('that asked Payment to cancel still leads to one refund, and is reported', async () => {
    const orders = await shop.placeOrderInEachMode(await shop.createProduct());
    await Promise.all(orders.map(shop.expectCompleted));
    await shop.stack.kill('payment');
    for (const order of orders) {
      await shop.shopClient.cancelOrder(order.id);
      await shop.waitForOrder(order, { waitingFor: 'payment reversal' });
    }
    // Order is down while the records are deleted, so that none of its repeats survives.
    await shop.stack.kill('order');
    await deleteRecords(shop.stack.kafkaBrokers, 'orders');
    await Promise.all([shop.stack.start('payment'), shop.stack.start('order')]);
    await shop.stack.ready();
    for (const order of orders)
      await shop.expectCanceled(order, 'customer_request', { charges: 1, refunds: 1, mails: 1 });
    const [{ warnings }] = await shop.getReplicaStatuses('payment');
    expect(warnings.join('\n')).toMatch(/Kafka deleted offsets \d+ to \d+ of orders/);
  });
});

describe('a lost command', () => {
  /** Loses what Order publishes for `order` until `waitUntilSent` resolves, and returns once that fault has ended. */
  async function loseCommands(order, waitUntilSent) {
    const { id } = await loseEvents('order', { orderId: order.id });
    await waitUntilSent();
    await shop.waitUntilPublished('order');
    expect((await shop.consoleClient.listFaults()).faults).toContainEqual(
      expect.objectContaining({ id, hits: expect.toSatisfy((hits) => hits > 0) }),
    );
    await shop.consoleClient.clearFaults(id);
  }

  it('is repeated at each later step of an orchestrated order, and takes effect once', async () => {
    const sku = await shop.createProduct();
    const pause = await shop.consoleClient.addFault({ target: 'product', kind: 'pause', seconds: 600 });
    await shop.consoleClient.setBreaker('gateway', 'open');
    const order = await shop.placeOrder(sku, { coordination: 'orchestration' });
    await shop.waitUntilPublished('order');

    await loseCommands(order, async () => {
      await shop.consoleClient.clearFaults(pause.id);
      await shop.waitForOrder(order, { awaitedSteps: ['payment.charge'] });
    });
    await shop.waitForPayment(order, { status: 'CHARGING' });

    await loseCommands(order, async () => {
      await shop.consoleClient.setBreaker('gateway', 'auto');
      await shop.waitForOrder(order, { awaitedSteps: ['stock.commit'] });
      await shop.expectStock(sku, { held: 1 });
    });
    await shop.expectCompleted(order);
    await shop.expectStock(sku, { sold: 1 });

    await loseCommands(order, () => shop.shopClient.cancelOrder(order.id));
    await shop.expectCanceled(order, 'customer_request', { charges: 1, refunds: 1, mails: 1 });
    await shop.expectStock(sku, { available: 10, sold: 0 });
  });
});

describe('a success for a rejected order', () => {
  it('is compensated if it comes after the order was canceled', async () => {
    const sku = await shop.createProduct();
    await shop.consoleClient.addFault({ target: 'product', kind: 'pause', seconds: 600 });
    const order = await shop.placeOrder(sku);
    await publishStockEvent('stock.rejected', { orderId: order.id, reason: 'out_of_stock' });
    await shop.waitForOrder(order, { status: 'CANCELED' });
    // Order consumes `stock.reserved` only after Payment has charged.
    await shop.stack.kill('order');
    await shop.consoleClient.clearFaults();
    await shop.waitForPayment(order, { status: 'CAPTURED' });
    await shop.stack.start('order');
    await shop.waitForPayment(order, { status: 'REVERSED' });
    await shop.stack.ready();
    await shop.expectCanceled(order, 'out_of_stock', { charges: 1, refunds: 1 });
    await waitUntil(() => shop.expectStock(sku, { available: 10 }));
  });

  it.each(coordinationModes)('is compensated under %s if it comes first', async (coordination) => {
    const sku = await shop.createProduct();
    await shop.consoleClient.setBreaker('gateway', 'open');
    const order = await shop.placeOrder(sku, { coordination });
    await shop.waitForOrder(order, { waitingFor: 'payment' });
    await publishStockEvent('stock.rejected', { orderId: order.id, reason: 'out_of_stock' });
    await shop.expectCanceled(order, 'out_of_stock');
    await shop.expectStock(sku, { available: 10 });
  });
});

it.each([
  ['refuses it after the price rose', 100_000, { status: 'CANCELED', reason: 'price_changed' }, 0],
  ['charges the new price after the price fell', 100, { status: 'COMPLETED' }, 100],
])('accepts an order without a quote, and %s', async (_outcome, priceCents, expected, netCents) => {
  const sku = await shop.createProduct();
  await shop.consoleClient.setBreaker('product', 'open');
  await shop.consoleClient.addFault({ target: 'product', kind: 'pause', seconds: 600 });
  const order = await shop.placeOrder(sku).finally(() => shop.consoleClient.setBreaker('product', 'auto'));
  expect(order.quoteCents).toBeNull();
  expect(priceCents).not.toBe(PRICE_CENTS);
  await shop.consoleClient.putProduct(sku, { name: 'Test product', priceCents });
  await shop.consoleClient.clearFaults();
  expect(await shop.waitUntilFinal(order)).toMatchObject(expected);
  expect(await shop.shopClient.getLedgerEntry(order.id)).toMatchObject({ netCents });
});
