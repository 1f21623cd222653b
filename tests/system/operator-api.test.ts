import { randomUUID } from 'node:crypto';
import { kafkaTransport } from '@backstitch/messaging';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { sendRequest } from '../support/http.ts';
import {
  createList,
  createPolicyOverride,
  NO_REPEATS,
  PRICE_CENTS,
  startTestStack,
  type TestStack,
} from '../support/shop.ts';

let shop: TestStack;
let client: TestStack['consoleClient'];
let sku: string;

beforeAll(async () => {
  shop = await startTestStack({
    env: { ...NO_REPEATS, GATEWAY_POLICY: createPolicyOverride({ timeoutMs: 700 }) },
  });
  client = shop.consoleClient;
  sku = await shop.createProduct(1_000);
});
afterEach(() => shop.clearAllFaults());
afterAll(() => shop?.stack.stop());

const getLatestAction = async () => (await client.listActions()).items[0];
const findOrderIds = async (query) => (await client.searchOrders(query)).items.map(({ id }) => id);

describe('the order search', () => {
  it('finds an order by its address in any letter case, by the start of its id, and by its end after "..."', async () => {
    const key = randomUUID();
    const { id } = await shop.placeOrder(sku, { email: 'Zoë.Иванова@Example.com', key, waitSeconds: 30 });
    const similar = await shop.placeOrder(sku, { email: 'Zoé.Петрова@example.com' });
    for (const q of [
      'zoë.иванова@example.com',
      'ZOË.ИВАНОВА@EXAMPLE.COM',
      id.slice(0, 30).toUpperCase(),
      `...${id.slice(-6)}`,
      id,
    ])
      expect(await findOrderIds({ q }), q).toEqual([id]);
    expect(await findOrderIds({ q: similar.id.slice(0, 8) })).toContain(similar.id);
    expect(await findOrderIds({ q: 'zoë.иванова@example.com', status: 'CANCELED' })).toEqual([]);

    expect((await client.getTimeline(id)).order).toMatchObject({
      email: 'Zoë.Иванова@Example.com',
      idempotencyKey: key,
    });
    expect(JSON.stringify(await shop.shopClient.getOrder(id))).not.toMatch(new RegExp(`@|${key}`));
  });

  it('has no next page after a full last page', async () => {
    await Promise.all(createList(4, () => shop.placeOrder(sku, { email: 'Pages@example.com' })));
    const query = { q: 'pages@EXAMPLE.com', limit: 2 };
    const firstPage = await client.searchOrders(query);
    const lastPage = await client.searchOrders({ ...query, before: firstPage.next });
    expect(new Set([...firstPage.items, ...lastPage.items].map(({ id }) => id)).size).toBe(4);
    expect(lastPage.next).toBeNull();
  });
});

it('accepts the examples of its OpenAPI document, and keeps Location under /api', async () => {
  const { paths } = (await sendRequest('GET', `${shop.stack.urls.console}/openapi.json`)).body;
  const replies = {};
  for (const path of ['/orders', '/products/{sku}/restocks', '/products/{sku}/adjustments', '/replay']) {
    const body = paths[path].post.requestBody.content['application/json'].example;
    const headers = { 'Idempotency-Key': randomUUID() };
    replies[path] = await client.api.send('POST', path.replace('{sku}', 'MUG'), { body, headers });
    expect(replies[path].ok, path).toBe(true);
  }
  expect(replies['/orders'].headers.get('Location')).toBe(
    `/api/orders/${(await replies['/orders'].json()).id}`,
  );
});

it('adjusts the stock once for each key, and never below the available units', async () => {
  const adjustedSku = await shop.createProduct(10);
  const key = randomUUID();
  await Promise.all(createList(5, () => client.adjustStock(adjustedSku, -7, key)));
  await shop.expectStock(adjustedSku, { available: 3 });
  await expect(client.adjustStock(adjustedSku, 7, key)).rejects.toMatchObject({ status: 422 });
  await expect(client.adjustStock(adjustedSku, 0)).rejects.toThrow('quantity: must not be 0');

  const refusedKey = randomUUID();
  await expect(client.adjustStock(adjustedSku, -4, refusedKey)).rejects.toMatchObject({ status: 409 });
  expect(await getLatestAction()).toMatchObject({
    summary: `Remove 4 from the stock of ${adjustedSku}`,
    outcome: 'refused',
    result: `Cannot remove 4 of ${adjustedSku}: only 3 available.`,
  });
  await client.adjustStock(adjustedSku, 1);
  expect(await client.adjustStock(adjustedSku, -4, refusedKey)).toMatchObject({ available: 0 });
  await shop.expectAuditToPass();
});

it('keeps a breaker forced through a restart, and releases it with the faults while its service is down', async () => {
  const forcedFault = { id: 'breaker-gateway', kind: 'forced-open', breaker: 'gateway' };
  await client.setBreaker('gateway', 'open');
  await client.killComponent('payment');
  const order = await shop.placeOrder(sku);
  expect((await client.listFaults()).faults).toContainEqual(expect.objectContaining(forcedFault));
  await expect(client.repairSabotage()).rejects.toMatchObject({
    status: 503,
    message: expect.stringContaining('payment'),
  });
  await expect.poll(async () => (await client.getTimeline(order.id)).obstacle).toBe('Payment was killed.');

  await client.startComponent('payment');
  await shop.waitForPayment(order, { status: 'CHARGING' });
  await expect
    .poll(async () => (await client.getTimeline(order.id)).obstacle)
    .toContain('gateway breaker is forced open');
  expect(await client.getLedgerEntry(order.id)).toMatchObject({ charges: 0 });

  await client.killComponent('payment');
  expect((await client.clearFaults()).faults).toMatchObject([{ id: 'down-payment' }, forcedFault]);
  await shop.expectCompleted(order);
});

it('names a hung service, and records the real result of a request whose client has left', async () => {
  const pid = Number((await shop.getProcess('product'))?.pid);
  process.kill(pid, 'SIGSTOP');
  onTestFinished(() => void process.kill(pid, 'SIGCONT'));
  const request = { body: { quantity: 1 }, headers: { 'Idempotency-Key': randomUUID() }, timeoutMs: 500 };
  await expect(client.api.call('POST', '/products/NOTHING/restocks', request)).rejects.toMatchObject({
    failure: 'timeout',
  });
  await expect
    .poll(getLatestAction)
    .toMatchObject({ summary: 'Add 1 to the stock of NOTHING', outcome: 'running' });
  const { services } = await client.getHealth();
  process.kill(pid, 'SIGCONT');
  expect(services.find(({ name }) => name === 'product').cause).toContain('hung');
  await expect.poll(getLatestAction).toMatchObject({ outcome: 'refused', status: 404 });
});

it("acts on one service's dead letter, and reports that its redrive failed", async () => {
  const kafka = kafkaTransport({ brokers: shop.stack.kafkaBrokers, topics: [] });
  onTestFinished(kafka.close);
  await kafka.send([{ topic: 'orders', key: 'k', value: '{"paymentToken":"card_ok",', headers: {} }]);
  const listDeadLetters = async () => (await client.listDeadLetters()).items;
  await expect.poll(listDeadLetters).toMatchObject([{ service: 'product' }, { service: 'payment' }]);
  const id = String((await listDeadLetters())[0]?.id);

  expect(await client.getDeadLetter(id)).toMatchObject({
    payload: '{"paymentToken":"[masked]",',
    sizeBytes: 26,
  });
  expect(await client.redriveDeadLetters(id)).toMatchObject({ affected: 1, succeeded: 0, failed: 1 });
  expect(await getLatestAction()).toMatchObject({
    outcome: 'failed',
    result: 'Retried 1 dead letter: 1 failed again',
  });
  expect(await listDeadLetters()).toMatchObject([{ attempts: 1 }, { attempts: 0 }]);
  await client.discardDeadLetters(id);
  expect(await listDeadLetters()).toMatchObject([{ service: 'payment' }]);
  await client.discardDeadLetters();
});

it('says that a paused Order is the obstacle, and that money is held meanwhile', async () => {
  await client.addFault({ target: 'order', kind: 'pause', seconds: 600 });
  const order = await shop.placeOrder(sku);
  await expect
    .poll(() => client.getTimeline(order.id))
    .toMatchObject({
      obstacle: expect.stringMatching(/^Order is paused/),
      heldCents: PRICE_CENTS,
      tookMs: null,
    });
  await client.clearFaults();
  await shop.expectCompleted(order);
});

it('refunds a double charge with a trace, and lets a cancel refund an order that was charged under a fresh key', async () => {
  await client.addFault({ target: 'payment', kind: 'fresh-keys', seconds: 600 });
  const chargedOnce = await shop.waitUntilFinal(await shop.placeOrder(sku));
  const lostReply = await client.addFault({ target: 'gateway', kind: 'lost-reply', operation: 'charge' });
  const chargedTwice = await shop.placeOrder(sku);
  await expect.poll(async () => (await client.getLedgerEntry(chargedTwice.id)).charges).toBeGreaterThan(0);
  await client.clearFaults(lostReply.id);
  await shop.waitUntilFinal(chargedTwice);
  const { charges } = await client.getLedgerEntry(chargedTwice.id);
  expect(await client.auditOrder(chargedTwice.id.toUpperCase())).toMatchObject({
    orders: { total: 1 },
    violations: [{ check: '2-charged-once' }],
  });

  expect((await client.repairSabotage()).report.verdict).toBe('pass');
  const { ledger, steps, tookMs } = await client.getTimeline(chargedTwice.id);
  expect(ledger).toMatchObject({ charges, refunds: charges - 1, netCents: PRICE_CENTS });
  expect(steps.filter(({ on }) => on === 'repair')).toHaveLength(charges - 1);

  for (const order of [chargedOnce, chargedTwice]) {
    await client.cancelOrder(order.id);
    await shop.expectCanceled(order, 'customer_request', { mails: 1 });
  }
  expect(await getLatestAction()).toMatchObject({
    orderId: chargedTwice.id,
    result: expect.stringContaining('$2.50'),
  });
  expect(await client.getTimeline(chargedTwice.id)).toMatchObject({ tookMs, heldCents: 0 });
});

describe('a scenario that was started in the background', () => {
  const getLastLine = async () => (await client.getScenarioRun()).run.lines.at(-1);

  it('is interrupted if its fault is healed by hand, and precedes its own requests in the action log', async () => {
    await client.startScenario('gateway-outage');
    await expect
      .poll(async () => (await client.getScenarioRun()).run.lines.map(({ type }) => type))
      .toContain('broke');
    await client.clearFaults();
    await expect.poll(getLastLine).toMatchObject({ type: 'ended', outcome: 'interrupted' });
    const summaries = (await client.listActions()).items.map(({ summary }) => summary);
    expect(summaries.indexOf('Run the scenario gateway-outage')).toBeGreaterThan(
      summaries.findIndex((summary) => summary.startsWith('Inject the fault gateway')),
    );
  });

  it('is refused while a breaker is forced', async () => {
    await client.setBreaker('gateway', 'closed');
    await client.startScenario('success');
    await expect.poll(getLastLine).toMatchObject({ type: 'ended', outcome: 'refused' });
  });
});
