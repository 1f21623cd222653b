import { createEndpoint } from '@backstitch/client';
import { orderSaga, participantNames } from '@backstitch/contracts';
import { deleteRecords } from '@backstitch/messaging/kafka/delete-records';
import { getTopics } from '@backstitch/saga/definition';
import { dumpDatabase, restoreDatabase } from '@backstitch/stack/native/backup';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { runSql } from '../support/postgres.ts';
import { PRICE_CENTS, startTestStack, type TestStack } from '../support/shop.ts';
import { runSaga } from './saga-command.ts';

let shop: TestStack;

beforeAll(async () => {
  shop = await startTestStack({ env: { FAULTS: 'off' } });
});
afterAll(() => shop?.stack.stop());

const runReconcile = (...args) => runSaga(shop.stack.env, 'reconcile', ...args);
const callOperatorPort = (service, method, path, body = undefined) =>
  createEndpoint(shop.stack.operatorUrls[service][0], { token: shop.stack.env.ADMIN_TOKEN }).call(
    method,
    path,
    {
      body,
    },
  );
const getPhase = async (service) => (await callOperatorPort(service, 'GET', '/recovery')).phase;
const placePaidOrder = async (sku, fields = {}) => shop.expectCompleted(await shop.placeOrder(sku, fields));
const placeFinalOrders = async (sku, fields = {}) =>
  Promise.all((await shop.placeOrderInEachMode(sku, fields)).map(shop.waitUntilFinal));

async function cancelAndWait(order) {
  await shop.shopClient.cancelOrder(order.id);
  await shop.waitForOrder(order, { status: 'CANCELED' });
}

/** Deletes every record of every topic, as the retention period does, once all have been consumed. */
async function deleteKafkaRecords() {
  for (const until of ['published', 'consumed'])
    for (const service of participantNames)
      await expect
        .poll(() => callOperatorPort(service, 'POST', '/barrier', { until }))
        .toEqual({ reached: true });
  for (const topic of getTopics(orderSaga)) await deleteRecords(shop.stack.kafkaBrokers, topic);
}

/** Backs `service` up, runs an order of each mode to each final outcome, and restores the backup after Kafka has deleted their events. */
async function blockService(service) {
  const sku = await shop.createProduct(6);
  const stale = await placeFinalOrders(sku);
  const dump = await dumpDatabase(shop.stack.getDatabaseUrl(service));
  const refunded = await placeFinalOrders(sku);
  await Promise.all([...stale, ...refunded].map(cancelAndWait));
  const declined = await placeFinalOrders(sku, { paymentMethod: 'card_declined' });
  const rejected = await placeFinalOrders(sku, { quantity: 9 });
  const [canceledLater, kept] = [await placeFinalOrders(sku), await placeFinalOrders(sku)];
  await deleteKafkaRecords();
  await restoreDatabase(shop.stack.getDatabaseUrl(service), dump);
  await expect.poll(() => getPhase(service)).toBe('blocked');
  return { sku, stale, refunded, declined, rejected, canceledLater, kept };
}

it.each(participantNames)(
  'rebuilds %s after Kafka has deleted the events that its backup lacks',
  async (service) => {
    const { sku, stale, refunded, declined, rejected, canceledLater, kept } = await blockService(service);
    const requestCancels = () => Promise.all(canceledLater.map(({ id }) => shop.shopClient.cancelOrder(id)));
    // These requests wait in Kafka for the blocked service.
    if (service !== 'order') await requestCancels();
    expect(await shop.consoleClient.runAudit()).toMatchObject({
      verdict: 'unsettled',
      unreachable: [service],
      violations: [],
    });

    const dryRun = await runReconcile('--dry-run');
    expect(dryRun).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`${kept[0].id}  ${service}  restore`),
    });
    expect(await callOperatorPort(service, 'POST', '/export?stale=true', { ids: [kept[0].id] })).toEqual([]);
    expect(await getPhase(service)).toBe('blocked');

    const { code, stdout, stderr } = await runReconcile();
    expect(code, stdout + stderr).toBe(0);
    expect(stdout).toMatch(new RegExp(`Changed:.*${stale[0].id}.*Lost:.*Kafka has deleted.*CONSISTENT`, 's'));
    await shop.stack.ready();
    expect((await shop.getReplicaStatuses(service))[0].warnings).toEqual([]);

    if (service === 'order') await requestCancels();
    for (const order of [...stale, ...refunded, ...canceledLater])
      await shop.expectCanceled(order, 'customer_request', { charges: 1, refunds: 1, mails: 1 });
    for (const order of declined) await shop.expectCanceled(order, 'payment_declined');
    for (const order of rejected) await shop.expectCanceled(order, 'out_of_stock');
    for (const order of kept) {
      expect(await shop.expectCompleted(order)).toMatchObject({
        items: order.items,
        coordination: order.coordination,
        totalCents: PRICE_CENTS,
      });
      await shop.waitForPayment(order, { status: 'CAPTURED', amountCents: PRICE_CENTS });
    }
    await shop.expectStock(sku, { sold: 2, available: 4 });
    await shop.expectCanceled(await shop.placeOrder(sku, { quantity: 5 }), 'out_of_stock');
    await shop.expectAuditToPass();
    expect(await shop.consoleClient.reconcileServices({ dryRun: true })).toMatchObject({
      verdict: 'consistent',
      changes: [],
    });
  },
);

it.each([
  ['CAPTURED', 'choreography'],
  ['REVERSED', 'choreography'],
  ['CAPTURED', 'orchestration'],
])(
  'refunds the money kept for a canceled order whose payment is %s, under %s',
  async (status, coordination) => {
    const sku = await shop.createProduct(1);
    const order = await placePaidOrder(sku, { coordination });
    // A release without recovery could leave these rows behind after a restore.
    const canceled = `status = 'CANCELED', reason = 'customer_request', stock = 'released', payment = 'reversed'`;
    await runSql(
      shop.stack.getDatabaseUrl('order'),
      `UPDATE orders SET ${canceled} WHERE "orderId" = '${order.id}'`,
    );
    if (status === 'REVERSED')
      await runSql(
        shop.stack.getDatabaseUrl('payment'),
        `UPDATE payments SET status = 'REVERSED', reason = 'customer_request' WHERE "orderId" = '${order.id}'`,
      );

    expect(await shop.consoleClient.reconcileServices({ dryRun: true })).toMatchObject({
      verdict: 'inconsistent',
      changeCount: 2,
    });
    expect((await shop.consoleClient.runAudit()).verdict).toBe('fail');
    expect(await runReconcile()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('refund the $2.50 that the gateway kept'),
    });
    expect(await shop.shopClient.getLedgerEntry(order.id)).toMatchObject({
      charges: 1,
      refunds: 1,
      netCents: 0,
    });
    await shop.expectStock(sku, { available: 1, sold: 0 });
    expect((await shop.consoleClient.runAudit()).verdict).toBe('pass');
  },
);

it('changes nothing under load', async () => {
  const sku = await shop.createProduct(100_000);
  let isRunning = true;
  const loadLoops = ['card_ok', 'card_ok', 'card_declined'].map(async (paymentMethod) => {
    while (isRunning) {
      for (const { id, status } of await shop.placeOrderInEachMode(sku, { paymentMethod, waitSeconds: 10 }))
        if (status === 'COMPLETED') await shop.shopClient.cancelOrder(id);
    }
  });
  try {
    for (let run = 0; run < 5; run++)
      expect(await shop.consoleClient.reconcileServices()).toMatchObject({
        verdict: 'consistent',
        changes: [],
        unresolved: [],
      });
  } finally {
    isRunning = false;
    await Promise.all(loadLoops);
  }
});
