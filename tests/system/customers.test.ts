import { randomUUID } from 'node:crypto';
import { createEndpoint, createShopClient } from '@backstitch/client';
import { orderSaga, ownOrderPageSchema, participantNames } from '@backstitch/contracts';
import { startLoad } from '@backstitch/load';
import { deleteRecords } from '@backstitch/messaging/kafka/delete-records';
import { coordinationModes, getTopics } from '@backstitch/saga/definition';
import { dumpDatabase, restoreDatabase } from '@backstitch/stack/native/backup';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { dumpRows } from '../support/dump-rows.ts';
import { expectProblem, sendRequest } from '../support/http.ts';
import { startIssuer } from '../support/issuer.ts';
import { createList, startTestStack, type TestStack, waitUntil } from '../support/shop.ts';
import { readTopics } from '../support/topics.ts';
import { runSaga } from './saga-command.ts';

const STOREFRONT = 'https://shop.example';
const MAX_PENDING_COUNT = 4;
const NOT_FOUND = { status: 404 };

let issuer: Awaited<ReturnType<typeof startIssuer>>;
let shop: TestStack;
let sku: string;

beforeAll(async () => {
  issuer = await startIssuer();
  const env = {
    ...issuer.env,
    ADMIN_TOKEN: 'operator-secret',
    CORS_ORIGINS: `${STOREFRONT}/, http://localhost:5173`,
    MAX_PENDING_ORDERS_PER_CUSTOMER: String(MAX_PENDING_COUNT),
  };
  shop = await startTestStack({ replicas: 2, gateway: 'stripe', env });
  sku = await shop.createProduct(10_000);
});
afterAll(async () => {
  await shop?.stack.stop();
  await issuer?.[Symbol.asyncDispose]();
});

/** Returns a client of the public ports with the token of a new subject. */
async function createCustomer() {
  const subject = `${randomUUID()}@customers.example`;
  const token = await issuer.requestToken(subject);
  const [order, payment] = ['order', 'payment'].map((name) =>
    createEndpoint(shop.stack.urls[name], { token }),
  );
  const client = createShopClient({ order, payment });
  const placeOrder = ({ key = undefined, ...fields } = {}) =>
    client.placeOrder({ items: [{ sku, quantity: 1 }], deadlineSeconds: 600, ...fields }, { key });
  const waitForStatus = ({ id }, status) =>
    waitUntil(async () => expect(await client.getOrder(id, { waitSeconds: 5 })).toMatchObject({ status }));
  return {
    ...client,
    subject,
    token,
    placeOrder,
    waitForStatus,
    listOrders: (query = '') => order.call('GET', `/orders${query}`),
    /** Places an order in each coordination mode, with the mode as its key, and waits until both are COMPLETED. */
    async placePaidOrders() {
      const orders = await Promise.all(
        coordinationModes.map((coordination) => placeOrder({ coordination, key: coordination })),
      );
      for (const placed of orders) await waitForStatus(placed, 'COMPLETED');
      return orders;
    },
  };
}

/** Asserts that `owner` can read `order` and its payment, and that another customer can neither read nor cancel it. */
async function expectOwnedBy(owner, { id }) {
  const stranger = await createCustomer();
  for (const method of ['getOrder', 'getPayment', 'cancelOrder']) {
    const unknownIdError = await stranger[method](randomUUID()).catch((error) => error);
    await expect(stranger[method](id)).rejects.toMatchObject({
      status: 404,
      problem: unknownIdError.problem,
    });
  }
  expect(await owner.getOrder(id)).toMatchObject({ status: 'COMPLETED' });
  expect(await owner.getPayment(id)).toMatchObject({ status: 'CAPTURED' });
}

describe.concurrent('a customer', () => {
  it('needs a valid token for every order and payment route, before the body is read', async () => {
    const { order, payment } = shop.stack.urls;
    const id = randomUUID();
    for (const [method, url, body] of [
      ['POST', `${order}/orders`, 'not JSON'],
      ['GET', `${order}/ORDERS/`],
      ['GET', `${order}/orders/${id}`],
      ['POST', `${order}/orders/${id}/cancel`],
      ['GET', `${payment}/payments/${id}`],
    ]) {
      const missing = await sendRequest(method, url, { body });
      expectProblem(missing, 401, 'Send an access token');
      expect(missing.headers['www-authenticate']).toBe('Bearer');
      const headers = { Authorization: `Bearer ${shop.stack.env.ADMIN_TOKEN}` };
      expectProblem(await sendRequest(method, url, { headers, body }), 401, 'is invalid');
    }
  });

  it('keeps an order and its idempotency key after the erasure of its address', async () => {
    const [owner, stranger] = await Promise.all([createCustomer(), createCustomer()]);
    const request = { email: owner.subject, key: 'erased' };
    const order = await owner.placeOrder(request);
    await owner.waitForStatus(order, 'COMPLETED');
    expect(await shop.consoleClient.eraseAddress(owner.subject)).toMatchObject({ orderCount: 1 });
    expect(await dumpRows(participantNames.map((name) => shop.stack.getDatabaseUrl(name)))).not.toContain(
      owner.subject,
    );
    await expectOwnedBy(owner, order);
    expect(await owner.placeOrder(request)).toMatchObject({ id: order.id });
    const otherOrder = await stranger.placeOrder({ key: request.key });
    await stranger.waitForStatus(otherOrder, 'COMPLETED');
  });

  it("needs no token for the catalog, and neither do the probes or Stripe's webhook", async () => {
    const { order, product, payment } = shop.stack.urls;
    for (const url of [`${product}/products`, `${order}/healthz`, `${payment}/openapi.json`])
      expect((await sendRequest('GET', url)).status).toBe(200);
    expectProblem(
      await sendRequest('POST', `${payment}/webhooks/stripe`, { body: '{}' }),
      400,
      'Stripe-Signature',
    );
  });

  it('cannot use the routes of operators', async () => {
    const headers = { Authorization: `Bearer ${(await createCustomer()).token}` };
    const { urls, operatorUrls } = shop.stack;
    const path = `/orders/${randomUUID()}/cancel`;
    for (const baseUrl of [`${urls.console}/api`, `${operatorUrls.order[0]}/shop`])
      expectProblem(await sendRequest('POST', baseUrl + path, { headers }), 401, 'ADMIN_TOKEN');
    expectProblem(await sendRequest('POST', `${urls.order}/shop${path}`, { headers }), 404, 'no route');
  });

  it('is the only one to read and cancel an order, and is not named on Kafka', async () => {
    const ada = await createCustomer();
    for (const order of await ada.placePaidOrders()) {
      await expectOwnedBy(ada, order);
      expect(JSON.stringify(await shop.getTimelineSteps(order))).not.toContain('request.cancel');
      await ada.cancelOrder(order.id);
      await ada.waitForStatus(order, 'CANCELED');
      expect(JSON.stringify(await shop.getTimelineSteps(order))).toContain('request.cancel');
    }
    const [{ customerId }] = (
      await shop.consoleClient.searchOrders({ q: (await ada.listOrders()).items[0].id })
    ).items;
    const records = JSON.stringify(await readTopics(shop.stack.kafkaBrokers));
    expect(records).toContain(customerId);
    expect(records).not.toContain(ada.subject);
  });

  it('has separate idempotency keys, which an operator can search for', async () => {
    const [ada, bob, key] = [await createCustomer(), await createCustomer(), randomUUID()];
    const orders = [
      await ada.placeOrder({ key }),
      await bob.placeOrder({ key, email: 'bob@example.com' }),
      await shop.consoleClient.placeOrder({ items: [{ sku, quantity: 2 }] }, { key }),
    ];
    expect(orders.map(({ replayed }) => replayed)).toEqual([false, false, false]);
    expect(await ada.placeOrder({ key })).toMatchObject({ id: orders[0].id, replayed: true });
    await expect(bob.placeOrder({ key })).rejects.toMatchObject({ status: 422 });

    const { items } = await shop.consoleClient.searchOrders({ q: key });
    expect(items.map(({ id }) => id).sort()).toEqual(orders.map(({ id }) => id).sort());
    expect(items.map(({ idempotencyKey }) => idempotencyKey)).toEqual([key, key, key]);
    await expect(ada.getOrder(orders[2].id)).rejects.toMatchObject(NOT_FOUND);
  });

  it('lists only their own orders, newest first and in pages', async () => {
    const [ada, bob] = [await createCustomer(), await createCustomer()];
    expect(await ada.listOrders()).toEqual({ items: [], next: null });
    const [, ...orders] = await Promise.all([bob, ada, ada, ada].map((customer) => customer.placeOrder()));
    const ids = orders
      .map(({ id }) => id)
      .sort()
      .reverse();

    const firstPage = await ada.listOrders('?limit=2');
    expect(firstPage).toMatchObject({ items: [{ id: ids[0] }, { id: ids[1] }], next: ids[1] });
    expect(ownOrderPageSchema.parse(firstPage)).toEqual(firstPage);
    expect(await ada.listOrders(`?limit=1&before=${firstPage.next}`)).toMatchObject({
      items: [{ id: ids[2] }],
      next: null,
    });
    await expect(ada.listOrders('?limit=0')).rejects.toMatchObject({ status: 400 });
  });

  it('gets 429 alone at the limit, however many requests race on the replicas', async () => {
    const [ada, bob] = [await createCustomer(), await createCustomer()];
    // A card that needs authentication keeps its order pending.
    const placePending = (key) => ada.placeOrder({ key, paymentMethod: 'pm_card_authenticationRequired' });
    const results = await Promise.allSettled(createList(40, (index) => placePending(`key-${index}`)));
    const accepted = results.flatMap(({ value }) => value ?? []);
    expect(accepted).toHaveLength(MAX_PENDING_COUNT);
    for (const { reason } of results.filter(({ status }) => status === 'rejected'))
      expect(reason).toMatchObject({ status: 429, message: expect.stringContaining('your orders') });

    const acceptedIndex = results.findIndex(({ value }) => value);
    expect(await placePending(`key-${acceptedIndex}`)).toMatchObject({ id: accepted[0].id, replayed: true });
    await bob.waitForStatus(await bob.placeOrder(), 'COMPLETED');
    await waitUntil(async () => expect(await ada.getPayment(accepted[0].id)).toHaveProperty('nextAction'));
    expect(await shop.consoleClient.getPayment(accepted[0].id)).not.toHaveProperty('nextAction');

    for (const { id } of accepted) await ada.cancelOrder(id);
    for (const order of accepted) await ada.waitForStatus(order, 'CANCELED');
    await ada.waitForStatus(await ada.placeOrder(), 'COMPLETED');
  });

  it('can call the API from a storefront in CORS_ORIGINS, and from no other', async () => {
    const { order, product } = shop.stack.urls;
    const sendPreflight = (Origin) =>
      fetch(`${order}/orders`, {
        method: 'OPTIONS',
        headers: { Origin, 'Access-Control-Request-Method': 'POST' },
      });
    const preflight = await sendPreflight(STOREFRONT);
    expect(preflight.status).toBe(204);
    expect(preflight.headers.get('Access-Control-Allow-Origin')).toBe(STOREFRONT);
    expect(preflight.headers.get('Access-Control-Allow-Headers')).toMatch(
      /Authorization.*Idempotency-Key.*Prefer/,
    );
    expect((await sendPreflight(`${STOREFRONT}:8443`)).headers.has('Access-Control-Allow-Origin')).toBe(
      false,
    );

    const body = JSON.stringify({
      email: 'ada@example.com',
      items: [{ sku, quantity: 1 }],
      paymentMethod: 'card_ok',
    });
    const postOrder = (Origin, token) =>
      sendRequest('POST', `${order}/orders`, {
        body,
        headers: {
          Origin,
          'Sec-Fetch-Site': 'cross-site',
          'Idempotency-Key': 'key',
          Authorization: `Bearer ${token}`,
        },
      });
    const { token } = await createCustomer();
    const headers = {
      'access-control-allow-origin': STOREFRONT,
      'access-control-expose-headers': expect.stringMatching(/Location.*Retry-After/),
    };
    expect(await postOrder(STOREFRONT, token)).toMatchObject({ status: 202, headers });
    expect(await postOrder(STOREFRONT, 'invalid')).toMatchObject({ status: 401, headers });
    expect(
      await sendRequest('GET', `${product}/products`, { headers: { Origin: STOREFRONT } }),
    ).toMatchObject({ headers });
    expectProblem(await postOrder('https://other.example', token), 403, 'CORS_ORIGINS');
  });

  it('can be simulated by the load generator', async () => {
    const ada = await createCustomer();
    const options = {
      url: shop.stack.urls.order,
      pace: { inFlight: 1 },
      orders: 3,
      workload: { skus: [sku] },
    };
    expect(await startLoad({ ...options, bearerTokens: [ada.token] }).done).toMatchObject({ accepted: 3 });
    expect((await ada.listOrders()).items).toHaveLength(3);
  });
});

describe('an operator', () => {
  it("reads and cancels a customer's order", async () => {
    const ada = await createCustomer();
    const [order] = await ada.placePaidOrders();
    expect(await shop.consoleClient.getPayment(order.id)).toMatchObject({ status: 'CAPTURED' });
    await shop.consoleClient.cancelOrder(order.id);
    await ada.waitForStatus(order, 'CANCELED');
  });

  it.each([
    ['order MUG', 'COMPLETED'],
    ['load --rate 5 --seconds 1 --sku MUG', '× 202'],
    ['scenario double-submit', 'PASS'],
  ])('runs `saga %s`', async (command, expectedText) => {
    const { code, stdout, stderr } = await runSaga(shop.stack.env, ...command.split(' '));
    expect(code, stdout + stderr).toBe(0);
    expect(stdout).toContain(expectedText);
  });

  it("runs the console's traffic", async () => {
    const { api, searchOrders } = shop.consoleClient;
    const getNewestId = async () => (await searchOrders({ limit: 1 })).items[0].id;
    const previousId = await getNewestId();
    await api.call('PUT', '/traffic', { body: { ratePerSecond: 5, seconds: 60 } });
    await expect.poll(getNewestId).not.toBe(previousId);
    await api.call('DELETE', '/traffic');
    await shop.expectAuditToPass();
  });
});

describe.each(['order', 'payment'])('after a restore of the database of %s', (service) => {
  const callOperatorPort = (name, method, path, body = undefined) =>
    createEndpoint(shop.stack.operatorUrls[name][0], { token: shop.stack.env.ADMIN_TOKEN }).call(
      method,
      path,
      { body },
    );

  async function waitUntilDelivered() {
    for (const until of ['published', 'consumed'])
      for (const name of participantNames)
        await expect
          .poll(() => callOperatorPort(name, 'POST', '/barrier', { until }))
          .toEqual({ reached: true });
  }

  /** Returns a customer and their orders, which were placed between a backup and its restore. */
  async function loseOrders(beforeRestore = async () => {}) {
    const databaseUrl = shop.stack.getDatabaseUrl(service);
    const [ada, dump] = [await createCustomer(), await dumpDatabase(databaseUrl)];
    const orders = await ada.placePaidOrders();
    await waitUntilDelivered();
    await beforeRestore();
    await restoreDatabase(databaseUrl, dump);
    return { ada, orders };
  }

  it('Kafka gives the orders and their keys back to their customer', async () => {
    const { ada, orders } = await loseOrders();
    for (const order of orders) await waitUntil(() => expectOwnedBy(ada, order));
    const bob = await createCustomer();
    for (const { id, coordination } of orders) {
      const fields = { coordination, key: coordination };
      expect(await waitUntil(() => ada.placeOrder(fields))).toMatchObject({ id, replayed: true });
      await bob.waitForStatus(await waitUntil(() => bob.placeOrder(fields)), 'COMPLETED');
    }
    expect((await bob.listOrders()).items).toHaveLength(orders.length);
    await shop.stack.ready();
  });

  it('`saga reconcile` gives the orders back to their customer if Kafka has deleted the events', async () => {
    const { ada, orders } = await loseOrders(async () => {
      for (const topic of getTopics(orderSaga)) await deleteRecords(shop.stack.kafkaBrokers, topic);
    });
    await expect
      .poll(() => callOperatorPort(service, 'GET', '/recovery'))
      .toMatchObject({ phase: 'blocked' });
    const { code, stdout, stderr } = await runSaga(shop.stack.env, 'reconcile');
    expect(code, stdout + stderr).toBe(0);
    await shop.stack.ready();
    for (const order of orders) await expectOwnedBy(ada, order);
    await shop.expectAuditToPass();
  });
});
