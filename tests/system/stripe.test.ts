import { createHmac, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEndpoint } from '@backstitch/client';
import { dumpDatabase, restoreDatabase } from '@backstitch/stack/native/backup';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { runSql } from '../support/postgres.ts';
import { PRICE_CENTS, startTestStack, type TestStack } from '../support/shop.ts';
import { readTopics } from '../support/topics.ts';

let shop: TestStack;
let sku: string;

beforeAll(async () => {
  shop = await startTestStack({ gateway: 'stripe', env: { CURRENCY: 'jpy', STRIPE_POLL_SECONDS: '1' } });
  sku = await shop.createProduct(1_000);
});
afterAll(() => shop?.stack.stop());

const runQuery = (service, text) => runSql(shop.stack.getDatabaseUrl(service), text);
const placeOrder = (paymentMethod, fields = {}) => shop.placeOrder(sku, { paymentMethod, ...fields });
const addGatewayFault = (fault) => shop.consoleClient.addFault({ target: 'gateway', seconds: 120, ...fault });
const readRecords = (body) =>
  createEndpoint(shop.stack.operatorUrls.payment[0]).call('POST', '/gateway/records', { body });

/** Sends a request to the simulated Stripe API, as another user of the account would. */
async function callStripe(path, form = undefined, headers = {}) {
  const response = await fetch(`${shop.stack.urls.providers}/v1${path}`, {
    method: form ? 'POST' : 'GET',
    headers: { Authorization: `Bearer sk_test_${shop.stack.gatewayApiKey}`, ...headers },
    body: form && new URLSearchParams(form),
  });
  return {
    status: response.status,
    isReplay: response.headers.has('Idempotent-Replayed'),
    body: await response.json(),
  };
}

async function listIntents({ id }) {
  const rows = await runQuery('providers', `SELECT state FROM intents WHERE "orderId" = '${id}' ORDER BY id`);
  return rows.map(({ state }) => state);
}

/** Leaves out each intent that was never confirmed, because a timeout on a busy machine can add one. */
async function listUsedIntents(order) {
  return (await listIntents(order)).filter(({ status }) => status !== 'requires_confirmation');
}

const listIntentStatuses = async (order) => (await listUsedIntents(order)).map(({ status }) => status);

async function waitForHits(fault, hitCount = 1) {
  const getHitCount = async () =>
    (await shop.consoleClient.listFaults()).faults.find(({ id }) => id === fault.id).hits;
  await expect.poll(getHitCount).toBeGreaterThanOrEqual(hitCount);
}

async function placeCanceledOrder(paymentMethod) {
  const order = await shop.expectCompleted(await placeOrder(paymentMethod));
  await shop.shopClient.cancelOrder(order.id);
  return order;
}

async function placeChallengedOrder(fields = {}) {
  const order = await placeOrder('pm_card_authenticationRequired', fields);
  await shop.waitForPayment(order, { status: 'CHARGING', pendingAction: 'authentication' });
  return order;
}

describe.concurrent('without faults', () => {
  it('charges in the configured currency, and refunds, in each coordination mode', async () => {
    for (const order of await shop.placeOrderInEachMode(sku, { paymentMethod: 'pm_card_visa' })) {
      await shop.expectCompleted(order);
      expect(await listUsedIntents(order)).toMatchObject([
        { status: 'succeeded', amount: PRICE_CENTS, currency: 'jpy' },
      ]);
      await shop.shopClient.cancelOrder(order.id);
      await shop.expectCanceled(order, 'customer_request', { charges: 1, refunds: 1, mails: 1 });
    }
    const [{ gateway }] = await shop.getReplicaStatuses('payment');
    expect(gateway).toEqual({ kind: 'stripe', currency: 'jpy', isSimulated: true });
  });

  it.each([
    ['pm_card_visa_chargeDeclined', ['canceled']],
    ['card_declined', ['canceled']],
    ['pm_unknown', []],
  ])('declines %s, and leaves no intent that could be confirmed', async (paymentMethod, expectedStatuses) => {
    const order = await placeOrder(paymentMethod);
    await shop.expectCanceled(order, 'payment_declined', { charges: 0 });
    expect(await listIntentStatuses(order)).toEqual(expectedStatuses);
  });

  it.each(['card_ok', 'card_lost_reply', 'card_flaky', 'pm_card_processing'])(
    'charges %s once',
    async (paymentMethod) => {
      await shop.expectCompleted(await placeOrder(paymentMethod));
    },
  );

  it('holds the stock during 3-D Secure, and gives the client secret only through the public route', async () => {
    const ownSku = await shop.createProduct(1);
    const order = await shop.placeOrder(ownSku, { paymentMethod: 'pm_card_authenticationRequired' });
    await shop.waitForPayment(order, { pendingAction: 'authentication', outcomeUnknown: false });
    const [{ clientSecret }] = await listUsedIntents(order);
    await shop.waitForPayment(order, { nextAction: { type: 'authenticate', clientSecret } });
    await shop.expectStock(ownSku, { held: 1 });
    expect(JSON.stringify(await shop.consoleClient.getTimeline(order.id))).not.toContain('_secret_');
    expect(await (await fetch(`${shop.stack.urls.console}/api/payments/${order.id}`)).text()).not.toContain(
      '_secret_',
    );

    await shop.consoleClient.completeChallenge(order.id, 'succeeded');
    await shop.expectCompleted(order);
    expect(await shop.shopClient.getPayment(order.id)).not.toHaveProperty('nextAction');
  });

  it('declines after a failed challenge', async () => {
    const order = await placeChallengedOrder();
    await shop.consoleClient.completeChallenge(order.id, 'failed');
    await shop.expectCanceled(order, 'payment_declined', { charges: 0 });
    expect(await listIntentStatuses(order)).toEqual(['canceled']);
  });

  it('cancels the intent of a challenge that is open at the deadline', async () => {
    const order = await placeOrder('pm_card_authenticationRequired', { deadlineSeconds: 5 });
    await shop.expectCanceled(order, 'deadline_exceeded', { charges: 0 });
    expect(await listIntentStatuses(order)).not.toContain('requires_action');
    await expect(shop.consoleClient.completeChallenge(order.id, 'succeeded')).rejects.toThrow(
      'no open 3-D Secure challenge',
    );
  });

  it('does not finish a cancellation while its refund is pending', async () => {
    const order = await placeCanceledOrder('pm_card_pendingRefund');
    await shop.expectCanceled(order, 'customer_request', { charges: 1, refunds: 1, mails: 1 });
    expect(await shop.getTimelineSteps(order)).toContainEqual(
      expect.objectContaining({ on: 'gateway.pending' }),
    );
  });

  it('stalls an amount that Stripe refuses, and names the cause', async () => {
    const cheapSku = `CHEAP-${randomUUID().slice(0, 8)}`.toUpperCase();
    await shop.consoleClient.putProduct(cheapSku, { name: 'Pin', priceCents: 10, initialStock: 1 });
    const order = await shop.placeOrder(cheapSku);
    await shop.waitForOrder(order, {
      needsAttention: true,
      stallCause: expect.stringContaining('Amount must be'),
    });
    await shop.shopClient.cancelOrder(order.id);
    await shop.expectCanceled(order, 'customer_request', { charges: 0 });
  });
});

describe('with faults', () => {
  afterEach(() => shop.clearAllFaults());

  it('confirms only the intent whose id it has stored', async () => {
    const fault = await addGatewayFault({ kind: 'garbage', operation: 'prepare' });
    const order = await placeOrder('pm_card_visa');
    await waitForHits(fault);
    await shop.consoleClient.clearFaults();
    await shop.expectCompleted(order);
    expect(new Set((await listIntents(order)).map(({ status }) => status))).toEqual(
      new Set(['requires_confirmation', 'succeeded']),
    );
  });

  it.each(['prepare', 'charge'])('gets past a 500 that Stripe has stored for a %s', async (operation) => {
    const fault = await addGatewayFault({ kind: 'error', status: 500, operation });
    const order = await placeOrder('pm_card_visa');
    await waitForHits(fault);
    await shop.consoleClient.clearFaults();
    await shop.expectCompleted(order);
    if (operation !== 'charge') return;
    const { id } = (await listIntents(order)).at(-1);
    const replay = await callStripe(
      `/payment_intents/${id}/confirm`,
      {},
      { 'Idempotency-Key': `${id}-confirm-0` },
    );
    expect(replay).toMatchObject({ status: 500, isReplay: true });
  });

  it('finds a refund whose reply it never got, after every idempotency key has expired', async () => {
    const order = await shop.expectCompleted(await placeOrder('pm_card_visa'));
    const [{ id }] = await listUsedIntents(order);
    const fault = await addGatewayFault({ kind: 'down', operation: 'reversal', orderId: order.id });
    await shop.shopClient.cancelOrder(order.id);
    await waitForHits(fault);
    // This blocks Payment's attempts, while the refund of an earlier one arrives.
    await shop.consoleClient.setBreaker('gateway', 'open');
    await shop.consoleClient.clearFaults(fault.id);
    await callStripe('/refunds', { payment_intent: id });
    await runQuery('providers', 'UPDATE idempotent_replies SET "createdAtMs" = 0');
    await shop.consoleClient.setBreaker('gateway', 'auto');
    await shop.expectCanceled(order, 'customer_request', { charges: 1, refunds: 1, mails: 1 });
    expect((await listUsedIntents(order))[0].refunds).toHaveLength(1);
  });

  it('makes Stripe reject a confirm that arrives after the cancel', async () => {
    const fault = await addGatewayFault({ kind: 'hang', operation: 'charge' });
    const order = await placeOrder('pm_card_visa');
    await waitForHits(fault);
    await shop.shopClient.cancelOrder(order.id);
    await shop.expectCanceled(order, 'customer_request', { charges: 0 });
    await shop.consoleClient.clearFaults();
    const { id } = (await listIntents(order)).at(-1);
    expect(await callStripe(`/payment_intents/${id}/confirm`, {})).toMatchObject({
      status: 400,
      body: { error: { code: 'payment_intent_unexpected_state' } },
    });
  });

  it('waits out a rate limit without opening the breaker', async () => {
    const [before] = await shop.getBreakers('payment', 'gateway');
    const fault = await addGatewayFault({ kind: 'error', status: 429, operation: 'prepare' });
    const order = await placeOrder('pm_card_visa');
    await waitForHits(fault, 2);
    await shop.consoleClient.clearFaults();
    await shop.expectCompleted(order);
    const [after] = await shop.getBreakers('payment', 'gateway');
    expect(after.lifetime.opened).toBe(before.lifetime.opened);
  });

  it('names a rejected key in health, and declines nobody', async () => {
    const getWarnings = async () => (await shop.getReplicaStatuses('payment'))[0].warnings.join();
    await addGatewayFault({ kind: 'error', status: 401 });
    const order = await placeOrder('pm_card_visa');
    await shop.waitForPayment(order, { status: 'CHARGING', outcomeUnknown: true, stallCause: null });
    await expect.poll(getWarnings).toContain('STRIPE_SECRET_KEY');
    await shop.consoleClient.clearFaults();
    await shop.expectCompleted(order);
    await expect.poll(getWarnings).not.toContain('STRIPE_SECRET_KEY');
  });

  it('finishes a challenge by polling if its webhook is wrongly signed', async () => {
    const fault = await addGatewayFault({ kind: 'garbage', operation: 'webhook' });
    const order = await placeChallengedOrder();
    await shop.consoleClient.completeChallenge(order.id, 'succeeded');
    await shop.expectCompleted(order);
    await waitForHits(fault);
  });

  it('takes a webhook only as a reason to ask Stripe', async () => {
    const order = await placeCanceledOrder('pm_card_visa');
    await shop.waitForPayment(order, { status: 'REVERSED' });
    // This fault only counts the requests for the order's refunds.
    const lookups = await addGatewayFault({
      kind: 'slow',
      delayMs: 1,
      operation: 'lookup',
      orderId: order.id,
    });
    const object = { status: 'failed', metadata: { shop_id: 'backstitch', order_id: order.id } };
    const body = JSON.stringify({ object: 'event', type: 'refund.failed', data: { object } }, null, 1);
    async function postWebhook({
      secret = `whsec_${shop.stack.gatewayApiKey}`,
      ageSeconds = 0,
      sentBody = body,
    } = {}) {
      const timestamp = Math.floor(Date.now() / 1_000) - ageSeconds;
      const signature = createHmac('sha256', secret).update(`${timestamp}.${body}`).digest('hex');
      const request = {
        method: 'POST',
        headers: { 'Stripe-Signature': `t=${timestamp},v1=${signature}` },
        body: sentBody,
      };
      return (await fetch(`${shop.stack.urls.payment}/webhooks/stripe`, request)).status;
    }
    for (const invalid of [
      { secret: 'whsec_other' },
      { ageSeconds: 600 },
      { sentBody: `${body} ` },
      { sentBody: '' },
    ])
      expect(await postWebhook(invalid)).toBe(400);

    expect([await postWebhook(), await postWebhook()]).toEqual([200, 200]);
    await waitForHits(lookups);
    await expect
      .poll(() => runQuery('payment', `SELECT FROM messaging.jobs WHERE key = '${order.id}'`))
      .toEqual([]);
    expect(await shop.shopClient.getPayment(order.id)).toMatchObject({ status: 'REVERSED', owedCents: 0 });
    expect((await listUsedIntents(order))[0].refunds).toHaveLength(1);
  });

  it('reports a refund that fails late as money owed, without a webhook, until it is resolved', async () => {
    await addGatewayFault({ kind: 'down', operation: 'webhook' });
    const [retried, settled] = await Promise.all([
      placeCanceledOrder('pm_card_refundFail'),
      placeCanceledOrder('pm_card_refundFail'),
    ]);
    for (const order of [retried, settled]) {
      await shop.waitForPayment(order, { status: 'REVERSING', owedCents: PRICE_CENTS, needsAttention: true });
      await shop.waitForOrder(order, { status: 'CANCELED', needsAttention: true });
      expect((await shop.consoleClient.auditOrder(order.id)).violations).toMatchObject([
        { check: '3-refund-failed' },
      ]);
    }

    await shop.consoleClient.resolveOrder(retried.id, { action: 'retry', note: 'The card works again.' });
    await shop.consoleClient.resolveOrder(settled.id, { action: 'settle', note: 'Paid by bank transfer.' });
    await shop.waitForPayment(retried, { status: 'REVERSED', owedCents: 0, refundedCents: PRICE_CENTS });
    await shop.waitForPayment(settled, { status: 'REVERSED', owedCents: 0, settledManually: true });
    for (const order of [retried, settled]) await shop.waitForOrder(order, { needsAttention: false });
    expect(await shop.shopClient.getLedgerEntry(retried.id)).toMatchObject({ netCents: 0 });
    expect(await shop.shopClient.getLedgerEntry(settled.id)).toMatchObject({ netCents: PRICE_CENTS });
  });

  it('finds the intents that a restore has lost, and charges none of their orders again', async () => {
    const databaseUrl = shop.stack.getDatabaseUrl('payment');
    const dump = await dumpDatabase(databaseUrl);
    const paid = await shop.expectCompleted(await placeOrder('pm_card_visa'));
    // Both cards are charged while Payment is down, so that no event records their intents.
    const [kept, canceled] = await Promise.all([placeChallengedOrder(), placeChallengedOrder()]);
    await shop.stack.kill('payment');
    for (const { id } of [kept, canceled]) await shop.consoleClient.completeChallenge(id, 'succeeded');
    await shop.shopClient.cancelOrder(canceled.id);
    await restoreDatabase(databaseUrl, dump);
    await shop.stack.start('payment');

    await shop.expectCompleted(kept);
    await shop.expectCanceled(canceled, 'customer_request', { charges: 1, refunds: 1 });
    await shop.shopClient.cancelOrder(paid.id);
    await shop.expectCanceled(paid, 'customer_request', { charges: 1, refunds: 1, mails: 1 });
    for (const order of [kept, canceled, paid])
      expect((await listIntentStatuses(order)).filter((status) => status === 'succeeded')).toHaveLength(1);
  });
});

describe("Stripe's records", () => {
  async function createCharge(metadata) {
    const { body } = await callStripe('/payment_intents', {
      amount: '900',
      currency: 'jpy',
      payment_method: 'pm_card_visa',
      ...metadata,
    });
    await callStripe(`/payment_intents/${body.id}/confirm`, {});
    return body.id;
  }

  it("are paged, and leave out the account's other payments", async () => {
    const order = await shop.expectCompleted(await placeOrder('pm_card_visa'));
    await createCharge({});
    await createCharge({ 'metadata[shop_id]': 'another-shop', 'metadata[order_id]': order.id });
    for (let index = 0; index < 100; index++)
      await callStripe('/payment_intents', { amount: '900', currency: 'jpy' });

    const expectedRecord = { orderId: order.id, charges: 1, refunds: 0, netCents: PRICE_CENTS };
    const firstPage = await readRecords({});
    expect(firstPage.records).toEqual([]);
    expect((await readRecords({ cursor: firstPage.nextCursor })).records[0]).toEqual(expectedRecord);
    expect(await readRecords({ ids: [order.id] })).toEqual({ records: [expectedRecord], nextCursor: null });
    await shop.expectAuditToPass();
  });

  it('show the audit a charge for a canceled order, which a reconciliation refunds', async () => {
    await shop.consoleClient.addFault({ target: 'payment', kind: 'timeout-as-decline' });
    const order = await placeOrder('card_lost_reply');
    await shop.expectCanceled(order, 'payment_declined', { netCents: PRICE_CENTS });
    await shop.consoleClient.clearFaults();
    // Without its row in the ledger, only Stripe's API still shows the charge.
    await runQuery('providers', `DELETE FROM charges WHERE "orderId" = '${order.id}'`);
    expect((await shop.consoleClient.runAudit()).violations).toMatchObject([
      { check: '3-costs-nothing', orderId: order.id },
    ]);
    await shop.consoleClient.reconcileServices();
    await shop.waitForPayment(order, { status: 'REVERSED', refundedCents: PRICE_CENTS });
    await shop.expectAuditToPass();
  });
});

it('has put no secret into a log, an event or the database of Payment', async () => {
  const logDirectory = join(shop.stack.home, 'logs');
  const logs = readdirSync(logDirectory).map((name) => readFileSync(join(logDirectory, name), 'utf8'));
  const events = JSON.stringify(await readTopics(shop.stack.kafkaBrokers));
  const payments = JSON.stringify(
    await runQuery('payment', 'SELECT history, "stallCause", "intentId" FROM payments'),
  );
  for (const text of [logs.join(), events, payments]) {
    expect(text).toContain('payment.reversed');
    expect(text).not.toContain('_secret_');
    expect(text).not.toContain(shop.stack.gatewayApiKey);
  }
});
