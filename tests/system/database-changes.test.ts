import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { serviceNames } from '@backstitch/operator-api/components';
import { readRunningConfig } from '@backstitch/stack/native/run-records';
import { createServicePrograms } from '@backstitch/stack/native/services';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { runSql, setUnusualDefaults, skipPgBouncer, startPgBouncer } from '../support/postgres.ts';
import { createList, startTestStack, type TestStack } from '../support/shop.ts';

let shop: TestStack;
let sku: string;

// Every test in this file runs under the unusual defaults.
beforeAll(async () => {
  shop = await startTestStack({ parts: ['postgres', 'kafka'] });
  for (const service of serviceNames) await setUnusualDefaults(shop.stack.getDatabaseUrl(service));
  for (const part of [...serviceNames, 'console']) await shop.stack.start(part);
  await shop.stack.ready();
  sku = await shop.createProduct(1_000);
});
afterAll(() => shop?.stack.stop());

const runServiceSql = (service, text) => runSql(shop.stack.getDatabaseUrl(service), text);
const fetchReadiness = async (service) => {
  const response = await fetch(`${shop.stack.urls[service]}/readyz`);
  return { status: response.status, database: (await response.json()).checks?.database };
};

/** Makes a later default of the role take effect. */
const terminateConnections = (service) =>
  runServiceSql(
    service,
    'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = user AND pid <> pg_backend_pid()',
  );

async function expectSagasToFinish() {
  const orders = await Promise.all(createList(10, () => shop.placeOrder(sku)));
  const declined = await shop.placeOrder(sku, { paymentMethod: 'card_declined' });
  await Promise.all(orders.map(shop.expectCompleted));
  await shop.expectCanceled(declined, 'payment_declined');
  return orders;
}

it('completes and declines orders, and sends a refund request from the outbox after a Kafka outage', async () => {
  const [order] = await expectSagasToFinish();
  await shop.consoleClient.addFault({ target: 'order', kind: 'partition', from: 'kafka', seconds: 600 });
  await shop.shopClient.cancelOrder(order.id);
  // After a restart only the outbox holds the event.
  await shop.stack.kill('order');
  await shop.stack.start('order');
  await shop.stack.ready();
  await shop.expectCanceled(order, 'customer_request', { refunds: 1, mails: 1 });
  await shop.expectAuditToPass();
});

it('gives a column that is added under running replicas its default', async () => {
  const tables = {
    order: ['orders'],
    product: ['reservations'],
    payment: ['payments'],
    providers: ['charges', 'mails'],
  };
  for (const service of serviceNames) {
    const allTables = await runServiceSql(
      service,
      `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables WHERE schemaname IN ('public', 'messaging')`,
    );
    for (const { name } of allTables)
      await runServiceSql(
        service,
        `ALTER TABLE ${name} ADD region text NOT NULL DEFAULT 'eu', ADD tier text DEFAULT 'basic'`,
      );
  }
  const [{ id }] = await expectSagasToFinish();
  for (const service of serviceNames) {
    for (const table of tables[service]) {
      const rows = await runServiceSql(
        service,
        `SELECT region, tier FROM ${table} WHERE "orderId" = '${id}'`,
      );
      expect(rows).toEqual([{ region: 'eu', tier: 'basic' }]);
    }
  }
  await shop.expectAuditToPass();
});

it('answers 503 and is not ready while its database is read-only, and recovers', async () => {
  await runServiceSql('order', 'ALTER ROLE CURRENT_USER SET default_transaction_read_only = on');
  await terminateConnections('order');
  await expect.poll(() => fetchReadiness('order')).toEqual({ status: 503, database: false });
  await expect(shop.placeOrder(sku)).rejects.toMatchObject({ status: 503 });

  await runServiceSql('order', 'ALTER ROLE CURRENT_USER RESET default_transaction_read_only');
  await expect.poll(() => fetchReadiness('order')).toEqual({ status: 200, database: true });
  await shop.expectCompleted(await shop.placeOrder(sku));
});

it('answers 503, is not ready and dead-letters no event while the disk is full', async () => {
  await runServiceSql(
    'product',
    `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
     CREATE TRIGGER fail BEFORE INSERT OR UPDATE ON products FOR EACH ROW EXECUTE FUNCTION fail()`,
  );
  const order = await shop.placeOrder(sku);
  await expect.poll(() => fetchReadiness('product')).toEqual({ status: 503, database: false });
  // This route writes through Prisma's typed client.
  const response = await fetch(`${shop.stack.operatorUrls.product[0]}/products/${sku}`, {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'Renamed', priceCents: 250, initialStock: 1 }),
  });
  expect(response.status).toBe(503);

  await runServiceSql('product', 'DROP FUNCTION fail CASCADE');
  await shop.expectCompleted(order);
  await expect.poll(() => fetchReadiness('product')).toEqual({ status: 200, database: true });
  expect((await shop.getReplicaStatuses('product'))[0].counters.parked).toBe(0);
});

it.skipIf(skipPgBouncer).each(['session', 'transaction'])(
  'runs every service through PgBouncer in %s mode',
  async (poolMode) => {
    const pooler = await startPgBouncer(shop.stack, serviceNames.map(shop.stack.getDatabaseUrl), poolMode);
    onTestFinished(pooler.stop);
    const overrides = {
      FAULTS: 'on',
      KAFKA_SESSION_TIMEOUT_MS: '3000',
      PRODUCT_POLICY: '{"timeoutMs":20000}',
    };
    // The stack has no setting for one service's URL, so this test runs the stack's own commands itself.
    for (const program of createServicePrograms(readRunningConfig(shop.stack.home), overrides)) {
      if (program.name === 'console') continue;
      await shop.stack.kill(program.name);
      const [{ file, args, env }] = program.createCommands();
      const DATABASE_URL = pooler.getPooledUrl(env.DATABASE_URL);
      const child = spawn(file, args, { env: { ...env, DATABASE_URL }, stdio: 'ignore' });
      const exited = once(child, 'exit');
      onTestFinished(async () => {
        child.kill();
        await exited;
      });
    }
    for (const service of serviceNames)
      await expect.poll(() => fetchReadiness(service)).toEqual({ status: 200, database: true });

    const [order] = await expectSagasToFinish();
    await shop.shopClient.cancelOrder(order.id);
    await shop.expectCanceled(order, 'customer_request', { refunds: 1, mails: 1 });
    await shop.expectAuditToPass();
  },
);
