import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { dumpRows } from '../support/dump-rows.ts';
import { startTestStack, type TestStack } from '../support/shop.ts';
import { type Mailpit, PASSWORD, startMailpit } from './mailpit.ts';

let mailpit: Mailpit;
let shop: TestStack;
let sku: string;

beforeAll(async () => {
  mailpit = await startMailpit({ isSecure: true, args: ['--smtp-allowed-recipients=@example\\.com$'] });
  shop = await startTestStack({
    env: {
      SMTP_URL: mailpit.getUrl(PASSWORD),
      MAIL_FROM: 'Shop <shop@example.com>',
      // A shorter timeout shortens the lease, after which the job of a crashed replica runs again.
      MAILER_POLICY: JSON.stringify({ timeoutMs: 3_000, firstOpenMs: 200, maxOpenMs: 500, rampUpMs: 0 }),
      CURRENCY: 'eur',
      NODE_EXTRA_CA_CERTS: mailpit.caFile,
    },
  });
  sku = await shop.createProduct();
});
afterAll(() => Promise.all([shop?.stack.stop(), mailpit?.stop()]));

it('confirms an order through SMTP and not through the simulated mailer', async () => {
  const order = await shop.placeOrder(sku, { quantity: 2, email: 'ada@example.com' });
  expect(await shop.waitUntilFinal(order)).toMatchObject({ status: 'COMPLETED', mail: 'sent' });
  const [message] = await mailpit.findMessages(order.id);
  expect(message.To).toMatchObject([{ Address: 'ada@example.com' }]);
  expect(message.Text).toContain(`2 × ${sku} at €2.50: €5.00\r\nTotal: €5.00`);
  expect(await shop.shopClient.getLedgerEntry(order.id)).toMatchObject({ charges: 1, mails: 0 });
});

it('completes an order whose address the server refuses', async () => {
  const order = await shop.placeOrder(sku, { email: 'ada@example.org' });
  expect(await shop.waitUntilFinal(order)).toMatchObject({ status: 'COMPLETED', mail: 'refused' });
  expect(await mailpit.findMessages(order.id)).toEqual([]);
});

it('sends a second copy with the same Message-ID after a crash that follows the reply', async () => {
  await shop.consoleClient.addFault({ target: 'order', kind: 'crash', seconds: 600, point: 'after-call' });
  const order = await shop.placeOrderWithRetry(sku);
  expect(await shop.waitUntilFinal(order)).toMatchObject({ status: 'COMPLETED', mail: 'sent' });
  const messageIds = (await mailpit.findMessages(order.id)).map(({ MessageID }) => MessageID);
  expect(messageIds.length).toBeGreaterThanOrEqual(2);
  expect(new Set(messageIds).size).toBe(1);
  await shop.stack.ready();
});

it('keeps an order APPROVED while the login fails, and shows the cause but not the password', async () => {
  await mailpit.setFailures({ Authentication: 535 });
  // The restart closes the connections that have already logged in.
  await shop.stack.kill('order');
  await shop.stack.start('order');
  await shop.stack.ready();
  const order = await shop.placeOrderWithRetry(sku);
  await expect
    .poll(() => shop.getBreakers('order', 'mailer'))
    .toMatchObject([{ health: 'DOWN', lastFailureReason: expect.stringMatching(/^credentials rejected/) }]);
  expect(await shop.shopClient.getOrder(order.id)).toMatchObject({ status: 'APPROVED', mail: 'queued' });

  const log = readFileSync(join(shop.stack.home, 'logs/order.log'), 'utf8');
  expect(log).toContain('breaker open');
  const shownText =
    log + JSON.stringify([await shop.consoleClient.getHealth(), await shop.getTimelineSteps(order)]);
  expect(shownText).not.toContain(PASSWORD.split('/')[0]);

  await mailpit.setFailures({});
  expect(await shop.waitUntilFinal(order)).toMatchObject({ status: 'COMPLETED', mail: 'sent' });
});

it('passes the audit, which counts the mails that it cannot find in the ledger', async () => {
  const order = await shop.placeOrder(sku);
  await shop.waitUntilFinal(order);
  await shop.expectAuditToPass();
  const { items } = await shop.consoleClient.searchOrders({});
  expect((await shop.consoleClient.runAudit()).settlements.smtpMails).toBe(items.length);
});

it('sends no mail to an erased address, and keeps none from the replies of the server', async () => {
  const emails = ['grace@example.com', 'grace@example.org'];
  for (const email of emails) await shop.waitUntilFinal(await shop.placeOrder(sku, { email }));
  await shop.consoleClient.setBreaker('mailer', 'open');
  const order = await shop.placeOrder(sku, { email: emails[0] });
  await shop.waitForOrder(order, { mail: 'queued' });
  const dumpOrders = () => dumpRows([shop.stack.getDatabaseUrl('order')]);
  expect(await dumpOrders()).toContain('grace@');

  for (const email of emails) await shop.consoleClient.eraseAddress(email);
  await shop.clearAllFaults();
  expect(await shop.waitUntilFinal(order)).toMatchObject({ status: 'COMPLETED', mail: 'skipped' });
  expect(await mailpit.findMessages(order.id)).toEqual([]);
  expect(await dumpOrders()).not.toContain('grace@');
  await shop.expectAuditToPass();
});
