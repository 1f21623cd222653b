import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { startLoad } from './load.ts';

const acceptOrder = (response) => response.writeHead(202).end('{"id":"1","status":"COMPLETED"}');

async function startOrderServer(handleRequest) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ path: request.url, headers: request.headers, atMs: performance.now() });
    handleRequest(response, requests.length);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

it('sends rate × seconds orders, each under its own key', async () => {
  const { url, requests } = await startOrderServer(acceptOrder);
  const load = startLoad({
    url: `${url}/api`,
    pace: { ordersPerSecond: 200 },
    seconds: 0.25,
    waitSeconds: 3,
  });
  expect(await load.done).toMatchObject({ sent: 50, final: 50, inFlight: 0, replies: { 202: 50 } });
  expect(new Set(requests.map(({ headers }) => headers['idempotency-key'])).size).toBe(50);
  expect(requests[0]).toMatchObject({ path: '/api/orders', headers: { prefer: 'wait=3' } });
});

it('includes a stall of the generator in the latency of the delayed orders', async () => {
  const { url } = await startOrderServer(acceptOrder);
  const load = startLoad({ url, pace: { ordersPerSecond: 1_000 }, orders: 20 });
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  expect((await load.done).latency.p50Ms).toBeGreaterThan(250);
});

it('retries under the same key, and not before Retry-After', async () => {
  const { url, requests } = await startOrderServer((response, requestNumber) => {
    if (requestNumber === 1) response.destroy();
    else if (requestNumber === 2) response.writeHead(429, { 'Retry-After': '1' }).end();
    else acceptOrder(response);
  });
  const stats = await startLoad({ url, pace: { inFlight: 1 }, orders: 1, retryForMs: 20_000 }).done;
  expect(stats).toMatchObject({ accepted: 1, retries: 2, replies: { none: 1, 429: 1, 202: 1 } });
  expect(new Set(requests.map(({ headers }) => headers['idempotency-key'])).size).toBe(1);
  expect(requests[2].atMs - requests[1].atMs).toBeGreaterThan(990);
});

it('does not retry a 422', async () => {
  const { url } = await startOrderServer((response) => response.writeHead(422).end());
  const stats = await startLoad({ url, pace: { inFlight: 1 }, orders: 1, retryForMs: 20_000 }).done;
  expect(stats).toMatchObject({ refused: 1, retries: 0 });
});

it.each([{ inFlight: 5 }, { ordersPerSecond: 1_000, maxInFlight: 5 }])(
  'respects the in-flight limit and can be stopped if the server never responds: %o',
  async (pace) => {
    const { url, requests } = await startOrderServer(() => {});
    const load = startLoad({ url, pace, retryForMs: 60_000 });
    await expect.poll(() => requests.length, { timeout: 10_000 }).toBe(5);
    expect(await load.stop(50)).toMatchObject({ sent: 5, unanswered: 5, inFlight: 0 });
  },
);

it.each([0, -1, Number.NaN, Number.POSITIVE_INFINITY])('rejects a rate of %d', (ordersPerSecond) => {
  expect(() => startLoad({ url: 'http://127.0.0.1:1', pace: { ordersPerSecond } })).toThrow('above zero');
});
