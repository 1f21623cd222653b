import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createSupervisorClient } from '@backstitch/stack/supervisor/client';
import { FREEZE_TIMEOUT_MS } from '@backstitch/stack/supervisor/watchdog';
import pg from 'pg';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import {
  createList,
  createPolicyOverride,
  NO_REPEATS,
  startTestStack,
  type TestStack,
} from '../support/shop.ts';

const SESSION_TIMEOUT_MS = 4_000;
const SERVICE_NAMES = ['order', 'product', 'payment'];
let shop: TestStack;

beforeAll(async () => {
  shop = await startTestStack({
    replicas: 3,
    env: {
      ...NO_REPEATS,
      KAFKA_SESSION_TIMEOUT_MS: String(SESSION_TIMEOUT_MS),
      GATEWAY_POLICY: createPolicyOverride({ timeoutMs: 7_000, slowCallMs: 7_000, maxConcurrent: 64 }),
    },
  });
});
afterAll(() => shop?.stack.stop());
beforeEach(() => shop.clearAllFaults());

const getCounterValues = async (service, counter) =>
  (await shop.getReplicaStatuses(service)).map(({ counters }) => counters[counter] ?? 0);

it('makes one order of 50 concurrent posts of one key, spread over the replicas', async () => {
  const [sku, key] = [await shop.createProduct(), randomUUID()];
  const replies = await Promise.all(createList(50, () => shop.placeOrder(sku, { key })));
  expect((await getCounterValues('order', 'inputs')).filter((inputs) => inputs > 0).length).toBeGreaterThan(
    1,
  );
  expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
  expect(replies.filter(({ replayed }) => !replayed)).toHaveLength(1);
  await shop.expectCompleted(replies[0]);
  await shop.expectStock(sku, { available: 9, sold: 1 });
});

it('sells the last unit once, and answers each waiting request whichever replica finishes its order', async () => {
  const sku = await shop.createProduct(1);
  const orders = await Promise.all(createList(50, () => shop.placeOrder(sku, { waitSeconds: 30 })));
  expect(orders.map(({ status }) => status).sort()).toEqual([
    ...createList(49, () => 'CANCELED'),
    'COMPLETED',
  ]);
  // A wait that timed out after 30 s would also return a final order.
  for (const { createdAt } of orders) expect(Date.now() - Date.parse(createdAt)).toBeLessThan(30_000);
  await shop.expectStock(sku, { available: 0, sold: 1 });
});

it('leaves the breaker closed after a thousand declines in a row', async () => {
  const sku = await shop.createProduct(1_000);
  const orders = [];
  while (orders.length < 1_000)
    orders.push(
      ...(await Promise.all(createList(50, () => shop.placeOrder(sku, { paymentMethod: 'card_declined' })))),
    );
  await expect.poll(() => shop.shopClient.getProduct(sku)).toMatchObject({ available: 1_000 });
  await shop.expectAuditToPass();
  await shop.expectCanceled(orders.at(-1), 'payment_declined', { charges: 0 });

  const breakers = await shop.getBreakers('payment', 'gateway');
  expect(breakers).toMatchObject(createList(3, () => ({ state: 'closed', lifetime: { opened: 0 } })));
  expect(breakers.reduce((sum, { lifetime }) => sum + lifetime.succeeded, 0)).toBeGreaterThanOrEqual(1_000);
});

it('neither rebalances nor charges twice when the gateway is slower than the consumer session', async () => {
  const countGroupJoins = () =>
    readFileSync(join(shop.stack.home, 'logs/payment.log'), 'utf8').match(/"consuming"/g).length;
  const joinCountBefore = countGroupJoins();
  await shop.consoleClient.addFault({ target: 'gateway', kind: 'slow', delayMs: SESSION_TIMEOUT_MS + 500 });
  const sku = await shop.createProduct(30);
  await Promise.all(createList(30, () => shop.placeOrder(sku).then(shop.expectCompleted)));
  expect(countGroupJoins()).toBe(joinCountBefore);
});

it('finishes every order correctly through a replay, after Kafka lost its data under load', async () => {
  const since = new Date();
  const sku = await shop.createProduct(1_000);
  const placeOrders = (paymentMethod) =>
    Promise.all(createList(30, () => shop.placeOrder(sku, { paymentMethod })));
  const paid = await Promise.all((await placeOrders('card_ok')).map(shop.waitUntilFinal));
  // While Payment is down its input events exist only in Kafka, so wipeKafka is certain to lose them.
  await shop.stack.kill('payment');
  const unpaid = await placeOrders('card_ok');
  for (const order of unpaid) await shop.waitForOrder(order, { waitingFor: 'payment' });
  for (const service of ['order', 'product']) await shop.waitUntilPublished(service);
  const [declined] = await Promise.all([placeOrders('card_declined'), shop.stack.wipeKafka()]);
  const later = await placeOrders('card_ok');
  await shop.clearAllFaults();
  await Promise.all(later.map(shop.expectCompleted));
  for (const { id } of unpaid)
    await expect(shop.shopClient.getPayment(id)).rejects.toMatchObject({ status: 404 });

  await shop.consoleClient.replayEvents(since);
  await Promise.all([...paid, ...unpaid].map(shop.expectCompleted));
  for (const order of declined) await shop.expectCanceled(order, 'payment_declined', { charges: 0 });
  await shop.expectStock(sku, { available: 910, sold: 90 });
});

it('completes orders without one replica of each service, and again after all replicas were killed', async () => {
  const sku = await shop.createProduct(1_000);
  const placeOrders = () => Promise.all(createList(30, () => shop.placeOrderWithRetry(sku)));
  const orders = await placeOrders();
  await Promise.all(SERVICE_NAMES.map((service) => shop.stack.kill(service, { replica: 0 })));
  await Promise.all((await placeOrders()).map(shop.expectCompleted));

  orders.push(...(await placeOrders()));
  await Promise.all([...SERVICE_NAMES, 'providers'].map((service) => shop.stack.kill(service)));
  await shop.clearAllFaults();
  orders.push(...(await placeOrders()));
  await Promise.all(orders.map(shop.expectCompleted));
  await shop.expectStock(sku, { available: 880, sold: 120 });
  await shop.expectAuditToPass();
});

it('replaces a frozen replica, but neither a slow one nor one that waits for a migration', async () => {
  const { stack } = shop;
  const supervisor = createSupervisorClient(stack.urls.supervisor);
  const findProcess = async (name, replica = 0) =>
    (await supervisor.listProcesses()).find((status) => status.name === name && status.replica === replica);

  // The providers start again while another session locks their migration history.
  await stack.kill('providers');
  const lockHolder = new pg.Client(stack.getDatabaseUrl('providers')).on('error', () => {});
  await lockHolder.connect();
  await lockHolder.query('BEGIN; LOCK TABLE _prisma_migrations');
  await stack.start('providers');
  const countLockWaiters = async () =>
    (await lockHolder.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount;
  await expect.poll(countLockWaiters).toBeGreaterThan(0);
  const migrating = await findProcess('providers');

  const frozen = await findProcess('order', 0);
  const slow = await findProcess('order', 1);
  process.kill(frozen.pid, 'SIGSTOP');
  // The slow replica is stopped for longer than the timeout in total, but never for that long at once.
  for (let round = 0; round < 3; round += 1) {
    process.kill(slow.pid, 'SIGSTOP');
    await sleep(FREEZE_TIMEOUT_MS * 0.4);
    process.kill(slow.pid, 'SIGCONT');
    await sleep(1_000);
  }

  await expect
    .poll(() => findProcess('order', 0))
    .toMatchObject({ state: 'running', deaths: frozen.deaths + 1 });
  expect(await findProcess('order', 1)).toEqual(slow);
  expect(await findProcess('providers')).toEqual(migrating);
  await lockHolder.end();
  await stack.ready();
});
