import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { orderSaga } from '@backstitch/contracts';
import { coordinationModes } from '@backstitch/saga/definition';
import { scenarios } from '@backstitch/scenarios';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { expectProblem, sendRequest } from '../support/http.ts';
import { createList, PRICE_CENTS, startTestStack, type TestStack, waitUntil } from '../support/shop.ts';
import { readTopics } from '../support/topics.ts';
import { runSaga } from './saga-command.ts';

// As in production: no fault injection, and a token on the operator routes.
const ADMIN_TOKEN = 'sesame';
const operatorHeaders = { authorization: `Bearer ${ADMIN_TOKEN}` };
let shop: TestStack;

beforeAll(async () => {
  shop = await startTestStack({ env: { FAULTS: 'off', ADMIN_TOKEN } });
});
afterAll(() => shop?.stack.stop());

const VALID_REQUEST = {
  email: 'ada@example.com',
  items: [{ sku: 'MUG', quantity: 2 }],
  paymentMethod: 'card_ok',
};
const createBody = (fields = {}) => JSON.stringify({ ...VALID_REQUEST, ...fields });
const createItemsField = (sku, quantity) => ({ items: [{ sku, quantity }] });
const postOrder = (body, headers = {}) =>
  sendRequest('POST', `${shop.stack.urls.order}/orders`, {
    body,
    headers: { 'Idempotency-Key': randomUUID(), ...headers },
  });
const findOrdersByKey = async (q) => (await shop.consoleClient.searchOrders({ q })).items;

/** Forces `breaker` open until the test ends. Returns a function that resets it earlier. */
async function forceBreakerOpen(breaker) {
  await shop.consoleClient.setBreaker(breaker, 'open');
  const resetBreaker = async () => void (await shop.consoleClient.setBreaker(breaker, 'auto'));
  onTestFinished(resetBreaker);
  return resetBreaker;
}

describe.each(coordinationModes)('the saga under %s', (coordination) => {
  const placeOrder = (sku, fields = {}) => shop.placeOrder(sku, { coordination, ...fields });

  it.concurrent.each(['card_ok', 'CARD_OK', 'card_slow', 'card_flaky'])(
    'completes with %s: one charge, one mail, stock sold',
    async (paymentMethod) => {
      const sku = await shop.createProduct();
      const order = await shop.expectCompleted(await placeOrder(sku, { quantity: 3, paymentMethod }));
      expect(order).toMatchObject({
        totalCents: 3 * PRICE_CENTS,
        quoteCents: 3 * PRICE_CENTS,
        mail: 'sent',
        coordination,
      });
      await shop.expectStock(sku, { available: 7, sold: 3 });
    },
  );

  it.each(['card_declined', 'tok_unknown'])('releases the stock after %s', async (paymentMethod) => {
    const sku = await shop.createProduct();
    await shop.expectCanceled(await placeOrder(sku, { paymentMethod }), 'payment_declined', {
      charges: 0,
    });
    await shop.expectStock(sku, { available: 10, sold: 0 });
  });

  it('reserves no line of an order if one line is out of stock', async () => {
    const [stockedSku, scarceSku] = [await shop.createProduct(), await shop.createProduct(1)];
    const order = await shop.shopClient.placeOrder({
      items: [stockedSku, scarceSku].map((sku) => ({ sku, quantity: 2 })),
      coordination,
    });
    await shop.expectCanceled(order, 'out_of_stock', { charges: 0 });
    await shop.expectStock(stockedSku, { available: 10 });
    await shop.expectStock(scarceSku, { available: 1 });
  });

  it('shows a charge whose reply is lost as unknown, then completes with one charge', async () => {
    const order = await placeOrder(await shop.createProduct(), { paymentMethod: 'card_lost_reply' });
    await shop.expectCompleted(order);
    const calls = (await shop.getTimelineSteps(order)).filter(({ on }) => on.startsWith('gateway.'));
    expect(calls).toContainEqual(expect.objectContaining({ note: 'unknown' }));
    expect(calls.at(-1)).toMatchObject({ to: 'CAPTURED', detail: 'found by looking up its key' });
  });

  it('charges one of 50 concurrent orders for the last unit', async () => {
    const sku = await shop.createProduct(1);
    const orders = await Promise.all(createList(50, () => placeOrder(sku).then(shop.waitUntilFinal)));
    const { COMPLETED, CANCELED } = Object.groupBy(orders, ({ status }) => status);
    expect(COMPLETED).toHaveLength(1);
    await shop.expectCompleted(COMPLETED[0]);
    for (const order of CANCELED) await shop.expectCanceled(order, 'out_of_stock', { charges: 0 });
    await shop.expectStock(sku, { available: 0, sold: 1 });
  });

  it('charges up to the price ceiling, and not a cent above', async () => {
    const sku = await shop.createProduct();
    await shop.expectCompleted(await placeOrder(sku, { maxTotalCents: PRICE_CENTS }));
    const aboveLimit = await placeOrder(sku, { maxTotalCents: PRICE_CENTS - 1 });
    await shop.expectCanceled(aboveLimit, 'price_changed', { charges: 0 });
  });

  it('cancels an order at its deadline', async () => {
    await forceBreakerOpen('gateway');
    const sku = await shop.createProduct();
    await shop.expectCanceled(await placeOrder(sku, { deadlineSeconds: 1 }), 'deadline_exceeded', {
      charges: 0,
    });
    await shop.expectStock(sku, { available: 10 });
  });
});

describe('the saga', () => {
  it('sends commands over Kafka for an orchestrated order, and for no other', async () => {
    const sku = await shop.createProduct();
    const orchestrated = await shop.expectCompleted(
      await shop.placeOrder(sku, { coordination: 'orchestration' }),
    );
    const choreographed = await shop.expectCompleted(await shop.placeOrder(sku));
    const records = await readTopics(shop.stack.kafkaBrokers);
    const listCommands = ({ id }) =>
      records
        .filter(
          ({ key, headers, value }) =>
            key === id && `${headers.ce_type}` in orderSaga.commands && !JSON.parse(value).repeat,
        )
        .map(({ topic, headers }) => `${topic} ${headers.ce_type}`);
    expect(listCommands(orchestrated)).toEqual(orderSaga.steps.map(({ command }) => `orders ${command}`));
    expect(choreographed.coordination).toBe('choreography');
    expect(listCommands(choreographed)).toEqual([]);
  });

  it('is found by its status and reason, newest first and page by page', async () => {
    const sku = await shop.createProduct();
    const placeFinalOrder = async (fields) =>
      (await shop.placeOrder(sku, fields).then(shop.waitUntilFinal)).id;
    const ids = [
      await placeFinalOrder({ maxTotalCents: 1 }),
      await placeFinalOrder(),
      await placeFinalOrder({ maxTotalCents: 1 }),
    ];
    const searchIds = async (query) =>
      (await shop.consoleClient.searchOrders(query)).items
        .map(({ id }) => id)
        .filter((id) => ids.includes(id));
    const reason = 'price_changed';
    expect(await searchIds({ reason })).toEqual([ids[2], ids[0]]);
    expect(await searchIds({ reason, status: 'CANCELED', before: ids[2] })).toEqual([ids[0]]);
    expect(await searchIds({ status: 'COMPLETED' })).toEqual([ids[1]]);
    expect(await searchIds({ needsAttention: false })).toEqual(ids.toReversed());
    for (const query of [
      { reason, status: 'COMPLETED' },
      { reason: 'out_of_stock' },
      { needsAttention: true },
    ])
      expect(await searchIds(query)).toEqual([]);
  });

  it('stores the largest possible total without loss of precision', async () => {
    const items = createList(100, (index) => ({ sku: `GOLD-${index}`, quantity: 10_000 }));
    for (const { sku } of items)
      await shop.consoleClient.putProduct(sku, {
        name: 'Gold',
        priceCents: 100_000_000,
        initialStock: 10_000,
      });
    const order = await shop.shopClient.placeOrder({ items, deadlineSeconds: 600 });
    expect(await shop.expectCompleted(order)).toMatchObject({ totalCents: 1e14 });
  });

  it('completes an order whose mail is permanently refused, and reports the refusal', async () => {
    const order = await shop.placeOrder('MUG', { email: 'nobody@example.invalid' });
    expect(await shop.waitUntilFinal(order)).toMatchObject({ status: 'COMPLETED', mail: 'refused' });
    expect(await shop.shopClient.getLedgerEntry(order.id)).toMatchObject({
      charges: 1,
      mails: 0,
      mailRefused: true,
    });
  });
});

describe.each(coordinationModes)('canceling under %s', (coordination) => {
  it('needs no gateway for a charge that was never sent', async () => {
    await forceBreakerOpen('gateway');
    const sku = await shop.createProduct();
    const order = await shop.placeOrder(sku, { coordination });
    await shop.waitForPayment(order, { status: 'CHARGING' });
    await shop.waitForOrder(order, { status: 'APPROVAL_PENDING', waitingFor: 'payment' });
    await shop.expectStock(sku, { available: 9, held: 1 });

    expect(await shop.shopClient.cancelOrder(order.id)).toMatchObject({ status: 'CANCEL_PENDING' });
    await shop.expectCanceled(order, 'customer_request', { charges: 0 });
    await shop.expectStock(sku, { available: 10 });
  });

  it('is refused while APPROVED, and refunds once after completion, however often it is requested', async () => {
    const resetMailerBreaker = await forceBreakerOpen('mailer');
    const sku = await shop.createProduct();
    const order = await shop.placeOrder(sku, { coordination });
    const requestCancel = () => sendRequest('POST', `${shop.stack.urls.order}/orders/${order.id}/cancel`);
    await shop.waitForOrder(order, { status: 'APPROVED', waitingFor: 'confirmation mail' });
    const refused = await requestCancel();
    expectProblem(refused, 409, 'once it is COMPLETED');
    expect(refused.headers['retry-after']).toBe('1');

    await resetMailerBreaker();
    await shop.expectCompleted(order);
    expect((await Promise.all(createList(5, requestCancel))).map(({ status }) => status)).toEqual(
      createList(5, () => 202),
    );
    await shop.expectCanceled(order, 'customer_request', { charges: 1, refunds: 1, mails: 1 });
    await shop.expectStock(sku, { available: 10, sold: 0 });
    expect(await requestCancel()).toMatchObject({ status: 202, body: { status: 'CANCELED' } });
  });
});

describe('idempotency keys', () => {
  it('make one order of 50 concurrent posts', async () => {
    const [sku, key] = [await shop.createProduct(), randomUUID()];
    const replies = await Promise.all(createList(50, () => shop.placeOrder(sku, { key })));
    expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
    expect(replies.filter(({ replayed }) => !replayed)).toHaveLength(1);
    await shop.expectCompleted(replies[0]);
    await shop.expectStock(sku, { available: 9, sold: 1 });
  });

  it('match an equivalent request in another format, with the key quoted or unquoted', async () => {
    const key = randomUUID();
    const first = await postOrder(createBody(), { 'Idempotency-Key': key });
    expect(first).toMatchObject({ status: 202, headers: { location: `/orders/${first.body.id}` } });
    expect(first.headers).not.toHaveProperty('idempotent-replayed');
    const reformattedBody = `{ "paymentMethod" : "card_ok", "deadlineSeconds": 30, "email": " Ada@Example.com",
      "items": [{"quantity": 1, "sku": " mug "}, {"sku": "Mug", "quantity": "1"}] }`;
    expect(await postOrder(reformattedBody, { 'idempotency-key': `"${key}"` })).toMatchObject({
      status: 202,
      headers: { 'idempotent-replayed': 'true' },
      body: { id: first.body.id },
    });
  });

  it.each([
    createItemsField('MUG', 3),
    createItemsField('NO-SUCH-THING', 2),
    { email: 'eve@example.com' },
    { paymentMethod: 'card_slow' },
    { maxTotalCents: 9_999 },
    { deadlineSeconds: 31 },
    { coordination: 'orchestration' },
  ])('refuse a second use with %j, and make no second order', async (change) => {
    const headers = { 'Idempotency-Key': randomUUID() };
    const first = await postOrder(createBody(), headers);
    expectProblem(await postOrder(createBody(change), headers), 422, 'Idempotency-Key');
    expect(await findOrdersByKey(headers['Idempotency-Key'])).toMatchObject([{ id: first.body.id }]);
  });

  it('can be reused after a refused request', async () => {
    const key = randomUUID();
    await expect(shop.placeOrder('COMING-SOON', { key })).rejects.toMatchObject({ status: 422 });
    await shop.consoleClient.putProduct('COMING-SOON', { name: 'Here now', priceCents: 1, initialStock: 1 });
    expect(await shop.placeOrder('COMING-SOON', { key })).toMatchObject({ replayed: false });
  });

  it('are required, with 1 to 255 characters', async () => {
    const url = `${shop.stack.urls.order}/orders`;
    expectProblem(
      await sendRequest('POST', url, { body: createBody() }),
      400,
      'Idempotency-Key: is required',
    );
    for (const key of ['', '""', 'k'.repeat(256)])
      expectProblem(await postOrder(createBody(), { 'Idempotency-Key': key }), 400, 'Idempotency-Key');
    for (const key of ['k', 'k'.repeat(255), `it's "100%" \\ {a,b}; --`])
      expect(await postOrder(createBody(), { 'Idempotency-Key': key })).toMatchObject({ status: 202 });
  });
});

describe('request parsing', () => {
  it.each([
    ['no content type', createBody(), {}],
    ["curl's default content type", createBody(), { 'Content-Type': 'application/x-www-form-urlencoded' }],
    ['a byte order mark', `\uFEFF${createBody()}`, { 'Content-Type': 'application/json; charset=UTF-8' }],
    ['an emoji and an apostrophe in the address', createBody({ email: "o'hara+🧵@exämple.com" }), {}],
    ['exactly 64 KiB', createBody().padEnd(64 * 1024), {}],
    ['an internationalized address', createBody({ email: "o'brien+josé@bücher.example" }), {}],
    ['100 lines', createBody({ items: createList(100, () => ({ sku: 'mug', quantity: 1 })) }), {}],
  ])('accepts an order with %s', async (_, body, headers) => {
    const reply = await postOrder(body, headers);
    expect(reply.status).toBe(202);
    await shop.expectCompleted(reply.body);
  });

  const largeLine = { sku: 'MUG', quantity: 5_001 };
  it.each([
    ['no body', undefined, 400, 'email'],
    ['a truncated body', createBody().slice(0, -5), 400, 'is not JSON'],
    ['a form', 'email=ada%40example.com', 400, 'is not JSON'],
    ['an array', '[]', 400, 'body'],
    ['deep nesting', `{"items":${'['.repeat(30_000)}${']'.repeat(30_000)}}`, 400, 'items[0]'],
    ['one byte over 64 KiB', createBody().padEnd(64 * 1024 + 1), 413, '65536 bytes'],
    ['a huge body', createBody().padEnd(5_000_000), 413, '65536 bytes'],
    ['a misspelt field', createBody({ maxTotalCent: 5 }), 400, 'maxTotalCent: is not a known field'],
    ['no address', createBody({ email: undefined }), 400, 'email: is required'],
    ['a name for an address', createBody({ email: 'Ada' }), 400, 'email: must be an e-mail address'],
    ['a comma after the address', createBody({ email: 'ada@example.com,' }), 400, 'cannot contain ","'],
    ['an address in angle brackets', createBody({ email: '<ada@example.com>' }), 400, 'angle brackets'],
    ['a mailto link', createBody({ email: 'mailto:ada@example.com' }), 400, 'remove "mailto:"'],
    [
      'a body in Latin-1',
      Buffer.from(createBody({ email: 'josé@example.com' }), 'latin1'),
      400,
      'must be UTF-8',
    ],
    ['a NUL', createBody(createItemsField('MU\0G', 1)), 400, 'items[0].sku'],
    [
      'a SKU that is too long in uppercase',
      createBody(createItemsField('ß'.repeat(40), 1)),
      400,
      'items[0].sku',
    ],
    ['an unpaired surrogate', createBody({ paymentMethod: 'card\ud83e' }), 400, 'paymentMethod'],
    ['no lines', createBody({ items: [] }), 400, 'at least one line'],
    [
      '101 lines',
      createBody({ items: createList(101, () => VALID_REQUEST.items[0]) }),
      400,
      'at most 100 lines',
    ],
    ...[0, -1, 1.5, 10_001, 'two', null].map((quantity) => [
      `a quantity of ${quantity}`,
      createBody(createItemsField('MUG', quantity)),
      400,
      'items[0].quantity: must be a whole number from 1 to 10000',
    ]),
    ['too many units once merged', createBody({ items: [largeLine, largeLine] }), 400, 'at most 10000 units'],
    ['an unknown coordination', createBody({ coordination: 'both' }), 400, 'choreography or orchestration'],
    ['a deadline of 0', createBody({ deadlineSeconds: 0 }), 400, 'deadlineSeconds'],
    ['a deadline over an hour', createBody({ deadlineSeconds: 3_601 }), 400, 'deadlineSeconds'],
    ['a ceiling in dollars', createBody({ maxTotalCents: 24.99 }), 400, 'maxTotalCents'],
    ['an unknown SKU', createBody(createItemsField('teapot', 1)), 422, 'no product with the SKU TEAPOT'],
  ])('refuses %s, names the cause and stores nothing', async (_, body, status, cause) => {
    const key = randomUUID();
    expectProblem(await postOrder(body, { 'Idempotency-Key': key }), status, cause);
    expect(await findOrdersByKey(key)).toEqual([]);
  });

  it('answers 408 to clients that stall, serves others meanwhile, and stores nothing', async () => {
    const { hostname, port } = new URL(shop.stack.urls.order);
    const key = randomUUID();
    const head = `POST /orders HTTP/1.1\r\nHost: ${hostname}\r\nIdempotency-Key: ${key}\r\n`;
    const replies = [head, `${head}Content-Length: 500\r\n\r\n${createBody()}`].map((partialRequest) => {
      const socket = connect(Number(port), hostname);
      socket.write(partialRequest);
      return text(socket);
    });
    await shop.expectCompleted(await shop.placeOrder('MUG'));
    for (const reply of await Promise.all(replies)) expect(reply).toMatch(/^HTTP\/1.1 408 Request Timeout/);
    expect(await findOrdersByKey(key)).toEqual([]);
  });

  it('distinguishes a malformed id from an unknown id, and accepts an uppercase id', async () => {
    const { order, payment } = shop.stack.urls;
    expectProblem(await sendRequest('GET', `${order}/orders/42`), 400, 'must be an order id');
    expectProblem(await sendRequest('GET', `${order}/orders/%ff`), 400, 'decode');
    expectProblem(await sendRequest('GET', `${order}/orders/${randomUUID()}`), 404, 'no order');
    expectProblem(await sendRequest('POST', `${order}/orders/${randomUUID()}/cancel`), 404, 'no order');
    expectProblem(await sendRequest('GET', `${payment}/payments/${randomUUID()}`), 404, 'no payment');
    const { id } = await shop.placeOrder('MUG');
    expect(await shop.shopClient.getOrder(id.toUpperCase())).toMatchObject({ id });
  });

  it('delays the reply for Prefer: wait, and then returns the current state of the order', async () => {
    expect((await postOrder(createBody(), { prefer: 'respond-async, Wait=30' })).body.status).toBe(
      'COMPLETED',
    );
    expect((await postOrder(createBody(), { Prefer: 'wait=60' })).body.status).toBe('COMPLETED');
    expect((await postOrder(createBody(), { Prefer: 'wait=soon' })).status).toBe(202);
    await forceBreakerOpen('gateway');
    expect(await shop.placeOrder('MUG', { waitSeconds: 1 })).toMatchObject({ status: 'APPROVAL_PENDING' });
  });
});

it('serves the documents on each service, and their viewer on the console', async () => {
  const { urls } = shop.stack;
  for (const name of ['order', 'product', 'payment', 'providers', 'console']) {
    expect((await sendRequest('GET', `${urls[name]}/openapi.json`)).body.info.title).toBe(
      `Backstitch ${name}`,
    );
    expect((await sendRequest('GET', `${urls[name]}/asyncapi.json`)).body.asyncapi).toBe('3.0.0');
  }
  for (const file of ['', 'viewer.js', 'swagger-ui-bundle.js', 'order/openapi.json', 'asyncapi.json'])
    expect((await fetch(`${urls.console}/docs/${file}`, { method: 'HEAD' })).status, file).toBe(200);
});

describe('the catalog', () => {
  it('updates the name and price on a repeated PUT, and never the stock', async () => {
    const sku = await shop.createProduct(5);
    const changed = { name: '<b>Tea</b> 🫖', priceCents: 99 };
    const product = await shop.consoleClient.putProduct(` ${sku.toLowerCase()} `, {
      ...changed,
      initialStock: 50,
    });
    expect(product).toEqual({ sku, ...changed, available: 5, held: 0, sold: 0 });
    const aboveLimit = shop.consoleClient.putProduct(sku, { name: 'Tea', priceCents: 100_000_001 });
    await expect(aboveLimit).rejects.toThrow('priceCents');
  });

  it('sells a SKU that contains quotes, slashes and an emoji', async () => {
    const sku = `🧵 "A/B" {1,2} \\ 'NULL'`;
    await shop.consoleClient.putProduct(sku, { name: 'Odd', priceCents: 0, initialStock: 1 });
    await shop.expectCompleted(await shop.placeOrder(sku));
    await shop.expectStock(sku, { available: 0, sold: 1 });
  });

  it('restocks once for each key', async () => {
    const [sku, key] = [await shop.createProduct(0), randomUUID()];
    await Promise.all(createList(20, () => shop.consoleClient.restockProduct(sku, 7, key)));
    await expect(shop.consoleClient.restockProduct(sku, 8, key)).rejects.toMatchObject({ status: 422 });
    await expect(shop.consoleClient.restockProduct('MUG', 7, key)).rejects.toMatchObject({ status: 422 });
    await expect(shop.consoleClient.restockProduct('TEAPOT', 7)).rejects.toMatchObject({ status: 404 });
    await shop.expectStock(sku, { available: 7 });
  });
});

describe('access control', () => {
  const listProtectedUrls = () => [
    `${shop.stack.urls.console}/api/health`,
    ...Object.values(shop.stack.operatorUrls).map(([url]) => `${url}/status`),
  ];

  it('requires ADMIN_TOKEN on the console and the operator ports', async () => {
    for (const url of listProtectedUrls()) {
      expectProblem(await sendRequest('GET', url), 401, 'ADMIN_TOKEN');
      expectProblem(
        await sendRequest('GET', url, { headers: { authorization: 'Bearer sesam' } }),
        401,
        'ADMIN_TOKEN',
      );
      expect(await sendRequest('GET', url, { headers: operatorHeaders })).toMatchObject({ status: 200 });
    }
  });

  it('refuses a foreign Host or Origin, even with the token', async () => {
    for (const url of listProtectedUrls()) {
      const requestWithHeaders = (headers) =>
        sendRequest('GET', url, { headers: { ...operatorHeaders, ...headers } });
      expectProblem(await requestWithHeaders({ host: 'localhost.example.com' }), 403, 'Host');
      for (const origin of ['https://example.com', 'http://127.0.0.1:1', 'null'])
        expectProblem(await requestWithHeaders({ origin }), 403, 'Origin');
      expect(await requestWithHeaders({ origin: new URL(url).origin })).toMatchObject({ status: 200 });
    }
  });

  it('refuses a write from a web page of another origin on every public port', async () => {
    const { urls } = shop.stack;
    const order = await shop.expectCompleted(await shop.placeOrder('MUG'));
    const cancelUrl = `${urls.order}/orders/${order.id}/cancel`;
    const headers = { Origin: 'https://example.com' };
    for (const url of [
      cancelUrl,
      `${urls.order}/orders`,
      `${urls.product}/quotes`,
      `${urls.providers}/mailer/mails`,
    ])
      expectProblem(await sendRequest('POST', url, { headers }), 403, 'Origin');
    expect(await shop.shopClient.getOrder(order.id)).toMatchObject({ status: 'COMPLETED' });

    const proxied = { Host: 'shop.example.com', Origin: 'https://shop.example.com' };
    expect(await sendRequest('POST', cancelUrl, { headers: proxied })).toMatchObject({ status: 202 });
    const consoleCancelUrl = cancelUrl.replace(urls.order, `${urls.console}/api`);
    const fromConsole = { ...operatorHeaders, Origin: urls.console, 'Sec-Fetch-Site': 'same-origin' };
    expect(await sendRequest('POST', consoleCancelUrl, { headers: fromConsole })).toMatchObject({
      status: 202,
    });
  });

  it('keeps operator routes off the public ports', async () => {
    const { order, product } = shop.stack.urls;
    for (const [method, url] of [
      ['GET', `${order}/orders`],
      ['GET', `${order}/dead-letters`],
      ['PUT', `${product}/products/MUG`],
    ])
      expectProblem(await sendRequest(method, url, { headers: operatorHeaders }), 404, 'no route');
  });

  it('has no fault routes without FAULTS=on', async () => {
    const { urls, operatorUrls } = shop.stack;
    for (const [method, url] of [
      ['POST', `${urls.console}/api/faults`],
      ['POST', `${urls.console}/api/parts/order/kill`],
      ['POST', `${operatorUrls.providers[0]}/repairs`],
      ...Object.values(operatorUrls).map(([origin]) => ['PUT', `${origin}/faults/1`]),
    ])
      expectProblem(await sendRequest(method, url, { headers: operatorHeaders }), 404, 'no route');
  });

  it('forces a breaker open or closed, and records the source and time of each action', async () => {
    const sinceMs = Date.now();
    await forceBreakerOpen('recommender');
    expect(await shop.shopClient.getRecommendations('MUG')).toMatchObject({ stale: true });
    await shop.consoleClient.setBreaker('recommender', 'closed');
    expect(await shop.getBreakers('product', 'recommender')).toMatchObject([
      { state: 'closed', mode: 'closed' },
    ]);
    expect(await shop.shopClient.getRecommendations('MUG')).toMatchObject({ stale: false });

    const createAction = (mode) => ({
      action: `PUT /breakers/recommender {"mode":"${mode}"}`,
      source: '127.0.0.1 system-test',
      status: 200,
    });
    await expect
      .poll(async () =>
        (await shop.consoleClient.listActions()).items.filter(({ atMs }) => atMs >= sinceMs).slice(0, 2),
      )
      .toMatchObject([createAction('closed'), createAction('open')]);
  });
});

describe('the CLI with FAULTS=off', () => {
  it('runs the scenarios that inject no fault, and reports that it skipped the others', async () => {
    const { code, stdout, stderr } = await runSaga(shop.stack.env, 'scenario', '--all');
    expect([code, stdout]).toEqual([0, expect.stringContaining('7 of 7 scenarios passed')]);
    expect(stderr).toContain(`Skipped ${scenarios.length - 7}`);
  });

  it.each(['scenario poison', 'fault add gateway down', 'kill payment'])(
    'refuses %s, and names FAULTS=on',
    async (command) => {
      expect(await runSaga(shop.stack.env, ...command.split(' '))).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('FAULTS=on'),
      });
    },
  );
});

describe('SIGTERM', () => {
  const readLog = (name) => readFileSync(join(shop.stack.home, `logs/${name}.log`), 'utf8');

  it('makes Order answer waiting requests and exit with code 0, and loses no order', async () => {
    const resetGatewayBreaker = await forceBreakerOpen('gateway');
    const key = randomUUID();
    const waiting = shop.placeOrder('MUG', { key, waitSeconds: 30 });
    await expect.poll(() => findOrdersByKey(key)).toHaveLength(1);

    process.kill((await shop.getProcess('order')).pid, 'SIGTERM');
    const order = await waiting;
    expect(order.status).toBe('APPROVAL_PENDING');
    await expect.poll(() => readLog('order')).toMatch(/"stopped".*ended \(exit code 0\)/s);
    await resetGatewayBreaker();
    await shop.expectCompleted(order);
  });

  it('lets Payment finish a charge in progress', async () => {
    const order = await shop.placeOrder('MUG', { paymentMethod: 'card_slow' });
    await waitUntil(() => shop.shopClient.getPayment(order.id));
    process.kill((await shop.getProcess('payment')).pid, 'SIGTERM');
    await expect.poll(() => readLog('payment')).toMatch(/"stopped".*ended \(exit code 0\)/s);
    await shop.expectCompleted(order);
    await shop.stack.ready();
  });
});

it('passes the audit after the preceding tests', () => shop.expectAuditToPass());
