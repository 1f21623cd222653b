import { randomUUID } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serviceNames } from '@backstitch/operator-api';
import pg from 'pg';
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished } from 'vitest';
import { dumpRows } from '../support/dump-rows.ts';
import { runSql } from '../support/postgres.ts';
import { createList, startTestStack, type TestStack } from '../support/shop.ts';
import { readTopics } from '../support/topics.ts';
import { runSaga } from './saga-command.ts';

let shop: TestStack;
let sku: string;

const runErase = (...args) => runSaga(shop.stack.env, 'erase', ...args);
const queryOrders = (text) => runSql(shop.stack.getDatabaseUrl('order'), text);
const findOrder = async ({ id }) => (await shop.consoleClient.searchOrders({ q: id })).items[0];

/** Returns the lines that contain `email`, in any letter case, of every database, topic, log and the record of actions. */
async function findStoredLines(email) {
  const files = globSync(['logs/*.log', 'console/*'], { cwd: shop.stack.home });
  expect(files).toEqual(expect.arrayContaining(['logs/order.log', 'console/actions.jsonl']));
  const texts = [
    await dumpRows(serviceNames.map((service) => shop.stack.getDatabaseUrl(service))),
    ...(await readTopics(shop.stack.kafkaBrokers)).map((record) => JSON.stringify(record)),
    ...files.map((file) => readFileSync(join(shop.stack.home, file), 'utf8')),
  ];
  return texts.flatMap((text) => text.split('\n')).filter((line) => line.toLowerCase().includes(email));
}

/** Places an order of `email` while the mailer's breaker is open, and returns it once it waits only for its mail. */
async function placeOrderWithQueuedMail(email, fields = {}) {
  await shop.consoleClient.setBreaker('mailer', 'open');
  const order = await shop.placeOrder(sku, { email, ...fields });
  await shop.waitForOrder(order, { awaitedSteps: ['mail.send'] });
  return order;
}

beforeAll(async () => {
  shop = await startTestStack({ env: { FAULTS: 'off', LOG_LEVEL: 'debug' } });
  sku = await shop.createProduct(1_000);
});
afterEach(() => shop.clearAllFaults());
afterAll(() => shop?.stack.stop());

it('erases an address from every store, whatever the status of its orders, and keeps their keys working', async () => {
  const email = 'ada.lovelace@example.com';
  const key = `${email}/${randomUUID()}`;
  const completed = await shop.expectCompleted(await shop.placeOrder(sku, { email, key }));
  const declined = await shop.placeOrder(sku, { email: email.toUpperCase(), paymentMethod: 'card_declined' });
  await shop.expectCanceled(declined, 'payment_declined');
  const approved = await placeOrderWithQueuedMail(email, { coordination: 'orchestration' });
  await shop.consoleClient.resolveOrder(approved.id, { action: 'retry', note: `${email} has asked twice` });
  await shop.consoleClient.setBreaker('gateway', 'open');
  const pending = await shop.consoleClient.placeOrder({
    email: 'Ada.Lovelace@example.com',
    items: [{ sku, quantity: 1 }],
    deadlineSeconds: 600,
  });
  expect((await shop.consoleClient.searchOrders({ q: email })).items).toHaveLength(4);
  const tableNames = (await findStoredLines(email)).map((line) => line.split(' ')[0]);
  expect(tableNames.sort()).toEqual(['messaging.jobs', ...createList(4, () => 'public.orders')]);

  expect(await runErase(' ADA.lovelace@Example.com ')).toMatchObject({
    code: 0,
    stdout: 'Erased the address from 4 orders.\n2 orders will finish without a confirmation mail.\n',
  });

  await shop.clearAllFaults();
  for (const order of [approved, pending]) {
    expect(await shop.waitUntilFinal(order)).toMatchObject({ status: 'COMPLETED', mail: 'skipped' });
    expect(await shop.shopClient.getLedgerEntry(order.id)).toMatchObject({ charges: 1, mails: 0 });
  }
  expect(await shop.placeOrder(sku, { email, key })).toMatchObject({ id: completed.id, mail: 'sent' });
  for (const change of [{ email: 'bob@example.com' }, { quantity: 2 }])
    await expect(shop.placeOrder(sku, { email, key, ...change })).rejects.toMatchObject({ status: 422 });
  await shop.shopClient.cancelOrder(completed.id);
  await shop.expectCanceled(completed, 'customer_request', { refunds: 1, mails: 1 });
  await shop.expectAuditToPass();
  expect(await shop.consoleClient.reconcileServices()).toMatchObject({ verdict: 'consistent', losses: [] });

  expect(await findOrder(completed)).toMatchObject({ email: null, idempotencyKey: null });
  expect(await shop.getTimelineSteps(completed)).toContainEqual(
    expect.objectContaining({ summary: 'An operator erased the e-mail address' }),
  );
  expect((await shop.consoleClient.listActions()).items).toContainEqual(
    expect.objectContaining({ summary: 'Erase an e-mail address', result: 'Erased from 4 orders' }),
  );
  expect(await runErase(email)).toMatchObject({ code: 0, stdout: expect.stringContaining('No order has') });
  expect(await findStoredLines(email)).toEqual([]);
});

it.each([
  ['ann@example.com', 'ANN@example.com', ['joann@example.com', 'ann@example.com.au']],
  ["o'b_%+.*|$&{1}?^@example.com", "O'B_%+.*|$&{1}?^@EXAMPLE.COM", ["o'bx%+.*|$&{1}?^@example.com"]],
  ['jörg@example.com', 'JÖRG@example.com', ['jürg@example.com', 'jorg@example.com']],
  ['νικος@παράδειγμα.ελ', 'ΝΙΚΟΣ@ΠΑΡΆΔΕΙΓΜΑ.ΕΛ', ['иван@пример.рф']],
])('erases %s as %s, and no similar address', async (email, argument, otherEmails) => {
  const orders = await Promise.all([email, ...otherEmails].map((email) => shop.placeOrder(sku, { email })));
  expect(await shop.consoleClient.eraseAddress(argument)).toMatchObject({ orderCount: 1 });
  expect((await Promise.all(orders.map(findOrder))).map(({ email }) => email)).toEqual([
    null,
    ...otherEmails,
  ]);
});

it('erases more orders than fit in one batch, while their sagas run', async () => {
  const email = 'wholesale@example.com';
  const orders = await Promise.all(
    createList(230, () => shop.placeOrderWithRetry(sku, undefined, { email })),
  );
  expect(await shop.consoleClient.eraseAddress(email)).toMatchObject({ orderCount: orders.length });
  expect(await dumpRows([shop.stack.getDatabaseUrl('order')])).not.toContain(email);
  for (const order of orders) expect(await shop.waitUntilFinal(order)).toMatchObject({ status: 'COMPLETED' });
  await shop.expectAuditToPass();
});

it('deletes a mail job that another transaction is leasing', async () => {
  const order = await placeOrderWithQueuedMail('leased@example.com');
  const poller = new pg.Client(shop.stack.getDatabaseUrl('order'));
  await poller.connect();
  onTestFinished(() => poller.end());
  await poller.query(`BEGIN; UPDATE messaging.jobs SET lease = gen_random_uuid() WHERE key = '${order.id}'`);
  const erasure = shop.consoleClient.eraseAddress('leased@example.com');
  const waitersQuery =
    'SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))';
  await expect.poll(async () => (await poller.query(waitersQuery)).rowCount).toBeGreaterThan(0);
  await poller.query('COMMIT');
  await erasure;
  expect(await queryOrders(`SELECT payload FROM messaging.jobs WHERE key = '${order.id}'`)).toEqual([]);
});

it('refuses a malformed address without recording it, unless an earlier release stored it', async () => {
  await expect(shop.consoleClient.eraseAddress('grace.hopper@example,com')).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining('email: must be an e-mail address'),
  });
  expect(JSON.stringify(await shop.consoleClient.listActions())).not.toContain('hopper');
  const { id } = await shop.expectCompleted(await shop.placeOrder(sku));
  await queryOrders(`UPDATE orders SET email = '<a\\(b@example.com>' WHERE "orderId" = '${id}'`);
  expect(await shop.consoleClient.eraseAddress('<a\\(b@example.com>')).toMatchObject({ orderCount: 1 });
});
