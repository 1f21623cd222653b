import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { orderSaga } from '@backstitch/contracts';
import { serviceNames } from '@backstitch/operator-api';
import { getTopics } from '@backstitch/saga/definition';
import { afterAll, beforeAll, beforeEach, expect, it, onTestFinished } from 'vitest';
import { openFixture } from '../fixtures/open.ts';
import { dumpRows } from '../support/dump-rows.ts';
import { sendRequest } from '../support/http.ts';
import { runSql } from '../support/postgres.ts';
import { startTestStack, type TestStack, waitUntil } from '../support/shop.ts';

const kafkajs = createRequire(import.meta.resolve('@backstitch/messaging'))('kafkajs');

const FORMATS = readdirSync(new URL('../fixtures', import.meta.url)).filter((name) => /^v\d+$/.test(name));
const YEAR_MS = 365 * 86_400_000;

let shop: TestStack;

/** Deletes the saga's topics and every consumer group. */
async function resetKafka() {
  const admin = new kafkajs.Kafka({
    brokers: shop.stack.kafkaBrokers,
    logLevel: kafkajs.logLevel.NOTHING,
  }).admin();
  onTestFinished(() => admin.disconnect());
  // A group can be deleted only after the sessions of its killed members have timed out.
  await waitUntil(async () => {
    await admin.connect();
    const groupIds = (await admin.listGroups()).groups.map(({ groupId }) => groupId);
    if (groupIds.length > 0) await admin.deleteGroups(groupIds);
  });
  const listSagaTopics = async () =>
    (await admin.listTopics()).filter((topic) => getTopics(orderSaga).includes(topic));
  const topics = await listSagaTopics();
  if (topics.length > 0) await admin.deleteTopics({ topics });
  await expect.poll(listSagaTopics).toEqual([]);
}

beforeAll(async () => {
  shop = await startTestStack({ parts: ['postgres', 'kafka'], asOperator: true });
});
afterAll(() => shop?.stack.stop());
// The tests share PostgreSQL and Kafka, and each needs them empty.
beforeEach(async () => {
  await Promise.all([...serviceNames, 'console'].map((name) => shop.stack.kill(name)));
  for (const service of serviceNames)
    await runSql(
      shop.stack.getDatabaseUrl(service),
      'DROP SCHEMA IF EXISTS public, messaging, saga CASCADE; CREATE SCHEMA public',
    );
  await resetKafka();
});

/** Starts the services on the fixture `version`, aged by `ageMs`, and returns its orders once all are final. */
async function finishSagas(version, ageMs) {
  const orders = await openFixture(shop.stack, version, ageMs);
  await Promise.all([...serviceNames, 'console'].map((name) => shop.stack.start(name)));
  await shop.stack.ready();
  // From format 3 on, the fixture stores the breakers that were forced open to hold its sagas.
  await shop.consoleClient.clearFaults();
  const finalOrders = await Promise.all(
    orders.map(async (order) => ({ ...order, ...(await shop.waitUntilFinal(order)) })),
  );
  // The dead letter is retried on its own timer, which may fire after its order is final.
  await expect.poll(() => shop.consoleClient.listDeadLetters()).toMatchObject({ total: 0 });
  await shop.expectAuditToPass();
  expect(await shop.consoleClient.runAudit()).toMatchObject({
    orders: { total: orders.length, unsettled: 0 },
  });
  return finalOrders;
}

it.each(FORMATS)('finishes every saga of format %s as it would have ended', async (format) => {
  const finalOrders = await finishSagas(format, 0);
  for (const { stage, status, endsAs } of finalOrders) expect(status, stage).toBe(endsAs);
  const completed = finalOrders.filter(({ status }) => status === 'COMPLETED');
  for (const order of completed) await shop.expectCompleted(order);
  await shop.expectStock('MUG', { sold: completed.length });

  // Only an order without a customer is visible to an anonymous caller.
  for (const { id, customerId = null, key = expect.any(String) } of completed) {
    expect((await shop.consoleClient.searchOrders({ q: id })).items).toMatchObject([
      { customerId, idempotencyKey: key },
    ]);
    for (const url of [`${shop.stack.urls.order}/orders/${id}`, `${shop.stack.urls.payment}/payments/${id}`])
      expect((await sendRequest('GET', url)).status, url).toBe(customerId === null ? 200 : 404);
  }

  const dumpDatabases = () => dumpRows(serviceNames.map((service) => shop.stack.getDatabaseUrl(service)));
  expect(await dumpDatabases()).toContain('shopper@example.com');
  await shop.consoleClient.eraseAddress('shopper@example.com');
  expect(await dumpDatabases()).not.toContain('shopper@example.com');
});

it.each(FORMATS)('settles format %s a year later, past every deadline and all retention', async (format) => {
  const finalOrders = await finishSagas(format, YEAR_MS);
  const findOrder = (stage) => finalOrders.find((order) => order.stage === stage);
  await shop.expectCompleted(findOrder('mail waiting'));
  await shop.expectCanceled(findOrder('reversal under way'), 'customer_request', { refunds: 1, mails: 1 });
  for (const stage of ['charge not sent', 'stock.reserved not consumed', 'order.placed in the outbox'])
    await shop.expectCanceled(findOrder(stage), 'deadline_exceeded', { charges: 0 });
});
