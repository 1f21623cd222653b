import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { orderSaga } from '@backstitch/contracts';
import { dumpDatabase, restoreDatabase } from '@backstitch/stack/native/backup';
import { tools } from '@backstitch/stack/native/layout';

import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { runSql } from '../support/postgres.ts';
import { startTestStack, type TestStack, waitUntil } from '../support/shop.ts';
import { readTopics } from '../support/topics.ts';

let shop: TestStack;

beforeAll(async () => {
  shop = await startTestStack({ replicas: 2 });
});
afterAll(() => shop?.stack.stop());

const runQuery = (service, text) => runSql(shop.stack.getDatabaseUrl(service), text);

const readRecovery = async (service) => (await runQuery(service, 'TABLE messaging.recovery'))[0];

const placePaidOrders = async (sku) =>
  Promise.all((await shop.placeOrderInEachMode(sku)).map(shop.expectCompleted));

/** Each loads `dump` into the database of `service`. */
const restoreMethods = {
  async 'pg_restore under running replicas'(service, dump) {
    // Without --single-transaction, so that the replicas see each table dropped, empty and unindexed.
    const args = ['--clean', '--if-exists', '--dbname', shop.stack.getDatabaseUrl(service)];
    const restoring = promisify(execFile)(join(tools.postgresPrograms, 'pg_restore'), args);
    restoring.child.stdin.end(dump);
    await restoring;
  },
  async 'a snapshot, which only the comparison with Kafka detects'(service, dump) {
    await shop.stack.kill(service);
    await restoreDatabase(shop.stack.getDatabaseUrl(service), dump);
    // A copy of the files keeps each row's xmin, so its signature is valid.
    await runQuery(
      service,
      'UPDATE messaging.recovery SET signature = messaging.get_signature(pg_current_xact_id()::xid)',
    );
    await shop.stack.start(service);
  },
};

describe.each(Object.entries(restoreMethods))('after %s', (_method, loadDump) => {
  /** Dumps the database of `service`, and returns a function that restores it and waits for the recovery. */
  async function createBackup(service) {
    const { recovery_id: recoveryId } = await readRecovery(service);
    const dump = await dumpDatabase(shop.stack.getDatabaseUrl(service));
    return async () => {
      await loadDump(service, dump);
      await expect
        .poll(() => readRecovery(service))
        .toSatisfy((row) => row.recovery_id !== recoveryId && row.phase === 'current');
      await shop.stack.ready();
    };
  }

  it('Payment refunds a lost payment once, and keeps the others paid', async () => {
    const sku = await shop.createProduct();
    const restoreBackup = await createBackup('payment');
    const [canceledOrders, keptOrders] = [await placePaidOrders(sku), await placePaidOrders(sku)];
    await restoreBackup();
    for (const order of canceledOrders) {
      await shop.shopClient.cancelOrder(order.id);
      await shop.expectCanceled(order, 'customer_request', { charges: 1, refunds: 1, mails: 1 });
    }

    await shop.consoleClient.replayEvents(new Date(0));
    for (const order of keptOrders) {
      expect(await shop.shopClient.getPayment(order.id)).toMatchObject({
        status: 'CAPTURED',
        amountCents: order.totalCents,
      });
      await shop.expectCompleted(order);
    }
    await shop.expectAuditToPass();
  });

  it('Product sells no unit twice, and reports a restock that it lost', async () => {
    const [sku, restockedSku] = [await shop.createProduct(3), await shop.createProduct(0)];
    const restoreBackup = await createBackup('product');
    await shop.consoleClient.restockProduct(restockedSku, 5);
    const lostSku = await shop.createProduct(4);
    for (const item of [sku, restockedSku, lostSku])
      await shop.expectCompleted(await shop.placeOrder(item, { quantity: 3 }));
    const orchestratedSku = await shop.createProduct(1);
    const orchestrated = await shop.expectCompleted(
      await shop.placeOrder(orchestratedSku, { coordination: 'orchestration' }),
    );
    await restoreBackup();

    await shop.expectCanceled(await shop.placeOrder(sku), 'out_of_stock');
    for (const item of [sku, restockedSku, lostSku]) await shop.expectStock(item, { available: 0, sold: 3 });
    const [{ warnings }] = await shop.getReplicaStatuses('product');
    expect(warnings.join('\n')).toContain(`Orders took 3 more units of ${restockedSku}`);
    await shop.expectStock(orchestratedSku, { available: 0, sold: 1 });
    await shop.shopClient.cancelOrder(orchestrated.id);
    await shop.expectCanceled(orchestrated, 'customer_request', { charges: 1, refunds: 1, mails: 1 });
    await shop.expectStock(orchestratedSku, { available: 1, sold: 0 });
    await shop.expectAuditToPass();
  });

  it('Order finds its lost orders by id and by idempotency key, and finishes those in flight', async () => {
    const sku = await shop.createProduct();
    const restoreBackup = await createBackup('order');
    const key = randomUUID();
    const paid = await shop.expectCompleted(await shop.placeOrder(sku, { key }));
    const orchestrated = await shop.expectCompleted(
      await shop.placeOrder(sku, { coordination: 'orchestration' }),
    );
    const declined = await Promise.all(
      (await shop.placeOrderInEachMode(sku, { paymentMethod: 'card_declined' })).map(shop.waitUntilFinal),
    );
    await shop.consoleClient.setBreaker('gateway', 'open');
    const inFlight = await shop.placeOrderInEachMode(sku);
    for (const order of inFlight) await shop.waitForPayment(order, { status: 'CHARGING' });
    await restoreBackup();
    await shop.consoleClient.setBreaker('gateway', 'auto');

    for (const order of [paid, orchestrated, ...declined])
      expect(await shop.shopClient.getOrder(order.id)).toEqual({ ...order, updatedAt: expect.any(String) });
    expect(await shop.placeOrder(sku, { key })).toMatchObject({
      id: paid.id,
      status: 'COMPLETED',
      replayed: true,
    });
    await expect(shop.placeOrder(sku, { key, quantity: 2 })).rejects.toMatchObject({ status: 422 });
    for (const order of inFlight)
      expect(await shop.waitUntilFinal(order)).toMatchObject({
        status: 'COMPLETED',
        mail: 'skipped',
        coordination: order.coordination,
      });
    await shop.shopClient.cancelOrder(orchestrated.id);
    await shop.expectCanceled(orchestrated, 'customer_request', { charges: 1, refunds: 1, mails: 1 });
    await shop.expectStock(sku, { sold: 3 });
    await shop.expectAuditToPass();
  });
});

it('answers 503, and never 404, for a lost order until it is rebuilt', async () => {
  const dump = await dumpDatabase(shop.stack.getDatabaseUrl('order'));
  const { id } = await shop.expectCompleted(await shop.placeOrder(await shop.createProduct()));
  await restoreDatabase(shop.stack.getDatabaseUrl('order'), dump);
  const statuses = new Set();
  await waitUntil(async () => {
    statuses.add((await fetch(`${shop.stack.urls.order}/orders/${id}`)).status);
    expect(statuses).toContain(200);
  });
  expect(statuses).toEqual(new Set([503, 200]));
});

it('has published no e-mail address, and no decision a second time', async () => {
  const records = await readTopics(shop.stack.kafkaBrokers);
  expect(records.filter(({ value }) => value.includes('example.com'))).toEqual([]);
  // A restored orchestrator may send a command again, which its participant ignores. Only events are decisions.
  const idsByDecision = Map.groupBy(
    records.filter(
      ({ headers, value }) => `${headers.ce_type}` in orderSaga.events && !JSON.parse(value).repeat,
    ),
    ({ key, headers }) => `${key} ${headers.ce_type}`,
  );
  for (const [decision, copies] of idsByDecision)
    expect(new Set(copies.map(({ headers }) => headers.ce_id)).size, decision).toBe(1);
});
