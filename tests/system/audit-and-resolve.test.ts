import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { createList, PRICE_CENTS, startTestStack, type TestStack } from '../support/shop.ts';
import { runSaga } from './saga-command.ts';

const NOTE = 'Bank transfer <b>#12</b>, "by hand" & 100%';
let shop: TestStack;
let consoleClient: TestStack['consoleClient'];
let sku: string;

beforeAll(async () => {
  shop = await startTestStack();
  ({ consoleClient } = shop);
  sku = await shop.createProduct(1_000);
});
afterEach(() => shop.clearAllFaults());
afterAll(() => shop?.stack.stop());

async function runCommand(...args) {
  const { code, stdout, stderr } = await runSaga(shop.stack.env, ...args);
  return { code, output: (stdout + stderr).replace(/\s+/g, ' ') };
}
const createExpectedResult = (code, text) => ({ code, output: expect.stringContaining(text) });
const refuseCalls = (fault) => consoleClient.addFault({ kind: 'error', status: 400, seconds: 600, ...fault });
const waitUntilStalled = (order, callee) =>
  shop.waitForOrder(order, {
    needsAttention: true,
    stallCause: expect.stringMatching(`${callee} refused.*400`),
  });

async function createStalledRefund() {
  const order = await shop.expectCompleted(await shop.placeOrder(sku));
  await refuseCalls({ target: 'gateway', orderId: order.id });
  await shop.shopClient.cancelOrder(order.id);
  await waitUntilStalled(order, 'gateway');
  return order;
}

async function createStalledMail() {
  await refuseCalls({ target: 'mailer' });
  const order = await shop.placeOrder(sku);
  await waitUntilStalled(order, 'mailer');
  await consoleClient.clearFaults();
  return order;
}

// These run first, because they assert that the gateway breaker has never opened.
describe('saga resolve', () => {
  it('shows why a refund is refused, does not affect other orders, and refunds on a retry', async () => {
    const order = await createStalledRefund();
    const { stallCause } = await shop.shopClient.getOrder(order.id);
    const { output } = await runCommand('show', order.id);
    expect(output).toContain(`${stallCause} The step waits for`);
    expect(output).not.toContain('No answer from the gateway');

    await Promise.all(createList(10, async () => shop.expectCompleted(await shop.placeOrder(sku))));
    expect(await shop.getBreakers('payment', 'gateway')).toMatchObject([
      { state: 'closed', lifetime: { opened: 0 } },
    ]);
    expect(await consoleClient.runAudit()).toMatchObject({
      verdict: 'unsettled',
      stalledOrders: 1,
      violations: [],
    });
    expect(await runCommand('reconcile')).toEqual(createExpectedResult(1, `${order.id} ${stallCause}`));

    // A retry that is refused as well stalls the order again.
    await consoleClient.resolveOrder(order.id, { action: 'retry', note: 'too early' });
    await expect
      .poll(async () => (await shop.getTimelineSteps(order)).filter(({ note }) => note === 'refused'))
      .toMatchObject([{ times: 2 }]);
    await consoleClient.clearFaults();
    expect(await runCommand('resolve', order.id.slice(-6), '--retry')).toEqual(
      createExpectedResult(0, 'The refund is being retried'),
    );
    await shop.expectCanceled(order, 'customer_request', { refunds: 1, mails: 1 });
    await shop.waitForOrder(order, { stallCause: null, needsAttention: false });
    await shop.expectAuditToPass();
  });

  it('records a refund that was settled by other means, and the audit counts it', async () => {
    const order = await createStalledRefund();
    expect(await runCommand('resolve', order.id, '--settled', '--note', NOTE)).toEqual(
      createExpectedResult(0, 'The refund is recorded as settled'),
    );
    await shop.expectCanceled(order, 'customer_request', { refunds: 0, netCents: PRICE_CENTS, mails: 1 });
    await shop.waitForPayment(order, { status: 'REVERSED', settledManually: true });
    expect(await shop.getTimelineSteps(order)).toContainEqual(
      expect.objectContaining({ service: 'payment', on: 'operator.settle', detail: NOTE }),
    );
    expect(await runCommand('show', order.id)).toEqual(createExpectedResult(0, NOTE));
    expect((await consoleClient.listActions()).items[0]).toMatchObject({
      status: 200,
      action: `POST /orders/…${order.id.slice(-6)}/resolve ${JSON.stringify({ action: 'settle', note: NOTE })}`,
    });
    expect(await runCommand('audit')).toEqual(
      createExpectedResult(0, '1 refund(s) settled by other means, for which the gateway keeps $2.50'),
    );

    await consoleClient.clearFaults();
    expect(await consoleClient.reconcileServices()).toMatchObject({
      verdict: 'consistent',
      changes: [],
    });
  });

  it('sends a refused mail on a retry', async () => {
    const order = await createStalledMail();
    await shop.expectCompleted(await shop.placeOrder(sku));
    expect(await runCommand('show', order.id)).toEqual(
      createExpectedResult(0, 'The mailer refused the call with'),
    );
    expect(await runCommand('resolve', order.id, '--retry')).toEqual(
      createExpectedResult(0, 'confirmation mail'),
    );
    await shop.expectCompleted(order);
    await shop.expectAuditToPass();
  });

  it('completes an order whose mail was settled by other means', async () => {
    const order = await createStalledMail();
    expect((await runCommand('resolve', order.id, '--settled', '--note', 'phoned')).code).toBe(0);
    expect(await shop.waitUntilFinal(order)).toMatchObject({
      status: 'COMPLETED',
      mail: 'skipped',
      stallCause: null,
    });
    expect(await shop.getTimelineSteps(order)).toContainEqual(
      expect.objectContaining({ service: 'order', on: 'operator.settle', detail: 'phoned' }),
    );
    expect(await consoleClient.runAudit()).toMatchObject({
      verdict: 'pass',
      settlements: { skippedMails: 1 },
    });
  });

  it('retries a refused charge, and refuses to settle it', async () => {
    await refuseCalls({ target: 'gateway' });
    const order = await shop.placeOrder(sku);
    await waitUntilStalled(order, 'gateway');
    await consoleClient.clearFaults();
    expect(await runCommand('resolve', order.id, '--settled', '--note', 'cash')).toEqual(
      createExpectedResult(1, 'A charge cannot be settled'),
    );
    expect(await consoleClient.resolveOrder(order.id, { action: 'retry', note: 'fixed' })).toMatchObject({
      step: 'charge',
    });
    await shop.expectCompleted(order);
  });

  it('refuses when nothing is waiting, and names each invalid argument', async () => {
    const { id } = await shop.expectCompleted(await shop.placeOrder(sku));
    const refusals = [
      [[id, '--retry'], 'The order is COMPLETED, and no step is waiting.'],
      [[crypto.randomUUID(), '--retry'], 'There is no such order.'],
      [[id], 'Pass either --retry or --settled.'],
      [[id, '--retry', '--settled'], 'cannot be used with'],
      [[id, '--settled'], '--settled needs --note'],
      [[id, '--settled', '--note', ' '], 'note: must not be empty'],
    ];
    for (const [args, text] of refusals)
      expect(await runCommand('resolve', ...args)).toEqual(createExpectedResult(1, text));
  });

  it('reports the exceeded limit when maxTotalCents refuses an order', async () => {
    const { id } = await shop.waitUntilFinal(await shop.placeOrder(sku, { maxTotalCents: 100 }));
    const { output } = await runCommand('show', id);
    expect(output).toContain('Stock reservation refused: the total exceeded the limit of $1.00');
    expect(output).toContain('CANCELED (price_changed: the total exceeded the limit of $1.00)');
  });

  it('names a service that is down, and changes nothing', async () => {
    const { id } = await shop.expectCompleted(await shop.placeOrder(sku));
    await shop.stack.kill('payment');
    expect(await runCommand('resolve', id, '--retry')).toEqual(
      createExpectedResult(1, 'No answer from payment'),
    );
    expect(await runCommand('reconcile')).toEqual(createExpectedResult(1, 'No answer from payment'));
  });
});

describe('the audit', () => {
  const items = [{ sku: 'MUG', quantity: 1 }];

  /** Places, declines and cancels orders in four concurrent loops while `work` runs. */
  async function runUnderLoad(work: () => Promise<void>) {
    let isRunning = true;
    const loadLoops = ['card_ok', 'card_ok', 'card_declined', 'card_slow'].map(async (paymentMethod) => {
      while (isRunning) {
        const { id, status } = await consoleClient.placeOrder({ items, paymentMethod }, { waitSeconds: 5 });
        if (status === 'COMPLETED') await consoleClient.cancelOrder(id);
        await sleep(10);
      }
    });
    try {
      await work();
    } finally {
      isRunning = false;
      await Promise.all(loadLoops);
    }
  }

  it('reports no violation under load while events are reordered and duplicated', async () => {
    for (const target of ['order', 'product', 'payment'] as const) {
      await consoleClient.addFault({ target, kind: 'reorder', rate: 0.2, seconds: 120 });
      await consoleClient.addFault({ target, kind: 'duplicate', rate: 0.2, seconds: 120 });
    }
    await runUnderLoad(async () => {
      const expectedTotal = (await consoleClient.runAudit()).orders.total + 40;
      for (let total = 0; total < expectedTotal; ) {
        const { violations, orders } = await consoleClient.runAudit();
        expect(violations).toEqual([]);
        total = orders.total;
      }
    });
    await consoleClient.clearFaults();
    await shop.expectAuditToPass();
  });

  it('does not report an order as stuck if a repeat is pending, and the repair finishes it', async () => {
    const { id } = await consoleClient.placeOrder({ items }, { waitSeconds: 30 });
    await consoleClient.addFault({ target: 'product', kind: 'lose-events', orderId: id, seconds: 120 });
    await consoleClient.cancelOrder(id);
    await runUnderLoad(async () => {
      await expect.poll(() => consoleClient.getOrder(id)).toMatchObject({ waitingFor: 'stock release' });
      expect(await consoleClient.runAudit()).toMatchObject({ verdict: 'unsettled', violations: [] });
    });
    expect(await consoleClient.repairSabotage()).toMatchObject({
      endedFaults: [{ kind: 'lose-events' }],
      report: { verdict: 'pass' },
    });
    expect((await consoleClient.getOrder(id)).status).toBe('CANCELED');
  });

  it.each(['fresh-keys', 'timeout-as-decline'] as const)(
    'finds the money that %s loses, and the repair returns it',
    async (kind) => {
      const since = new Date();
      await consoleClient.addFault({ target: 'payment', kind, seconds: 600 });
      const { id } = await shop.placeOrder('MUG', { paymentMethod: 'card_lost_reply' });
      await expect.poll(async () => (await consoleClient.getLedgerEntry(id)).charges).toBeGreaterThan(0);
      // With fresh keys the charge is retried until the deadline, so the test cancels instead of waiting.
      if (kind === 'fresh-keys') await consoleClient.cancelOrder(id);
      await shop.waitUntilFinal({ id });
      expect(await consoleClient.runAudit({ since })).toMatchObject({
        verdict: 'fail',
        orders: { total: 1 },
        violations: [{ check: '3-costs-nothing', orderId: id }],
      });
      expect(await consoleClient.repairSabotage()).toMatchObject({
        correctedOrders: 1,
        report: { verdict: 'pass' },
      });
      expect((await consoleClient.getLedgerEntry(id)).netCents).toBe(0);
    },
  );

  it('refuses a `since` that is not a timestamp', async () => {
    await expect(consoleClient.runAudit({ since: 'yesterday' })).rejects.toThrow('since: must be a time');
  });

  it('does not pass while a source is down', async () => {
    await consoleClient.killComponent('providers');
    expect(await consoleClient.runAudit()).toMatchObject({
      verdict: 'unsettled',
      unreachable: ['providers'],
    });
  });
});
