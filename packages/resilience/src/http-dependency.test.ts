import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createTcpServer } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { httpDependency } from './http-dependency.ts';
import { callPolicy } from './policy.ts';

const replySchema = z.object({ outcome: z.enum(['captured', 'declined']) });
const read = ({ status, body }) => (status === 404 ? 'unknown' : replySchema.parse(body).outcome);
const charge = { method: 'POST', path: '/charges', body: { cents: 5 }, read };
const probe = { method: 'GET', path: '/charges/none', read };
const createResponder = (status, body, headers) => (_, response) =>
  response.writeHead(status, headers).end(body);
const CAPTURED = '{"outcome":"captured"}';
const PROBLEM = '{"title":"Bad Request","detail":"The charge is disputed."}';

async function createClient(server, fields, scheme = 'http') {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `${scheme}://127.0.0.1:${server.address().port}/v1/`;
  const policy = callPolicy({ timeoutMs: 20_000, connectTimeoutMs: 20_000, maxConcurrent: 8, ...fields });
  const client = httpDependency({ name: 'remote', url, policy, probe });
  onTestFinished(async () => {
    await client.close();
    server.close();
  });
  return client;
}

it('sends JSON, the headers and the time left', async () => {
  const client = await createClient(
    createServer(async (request, response) => {
      response.end(JSON.stringify({ url: request.url, body: await json(request), ...request.headers }));
    }),
  );
  const echo = {
    ...charge,
    body: { note: 'é☃' },
    headers: { 'Idempotency-Key': 'k' },
    read: ({ body }) => body,
  };
  expect((await client.request(echo)).value).toMatchObject({
    url: '/v1/charges',
    body: { note: 'é☃' },
    'content-type': 'application/json',
    'idempotency-key': 'k',
    'x-deadline-ms': '20000',
  });
  const { value } = await client.request({ ...echo, deadlineAtMs: Date.now() + 15_000 });
  expect(Number(value['x-deadline-ms'])).toBeLessThanOrEqual(15_000);
});

it('stays closed through a thousand declines in a row', async () => {
  const client = await createClient(createServer(createResponder(402, '{"outcome":"declined"}')));
  for (let call = 0; call < 1_000; call++) expect((await client.request(charge)).value).toBe('declined');
  expect(client.snapshot()).toMatchObject({ health: 'OK', lifetime: { succeeded: 1_000, opened: 0 } });
});

const sendEndlessBody = (_, response) => {
  const timer = setInterval(() => response.write(' '), 5);
  response.on('close', () => clearInterval(timer));
};

it.each([
  ['a 500', createResponder(500, CAPTURED), 'HTTP 500'],
  ['a 401', createResponder(401, PROBLEM), 'credentials rejected (HTTP 401)'],
  ['a 403', createResponder(403, PROBLEM), 'credentials rejected (HTTP 403)'],
  ['a 408', createResponder(408, PROBLEM), 'unusable reply (HTTP 408)'],
  ['a 425', createResponder(425, PROBLEM), 'unusable reply (HTTP 425)'],
  ['a 409 with Retry-After', createResponder(409, PROBLEM, { 'retry-after': '1' }), 'HTTP 409'],
  ['a 400 without an error body', createResponder(400, '<h1>Bad Request</h1>'), 'unusable reply (HTTP 400)'],
  ['a 200 of HTML', createResponder(200, '<h1>ada@example.com</h1>'), 'unusable reply (HTTP 200)'],
  ['an empty 200', createResponder(200, ''), 'unusable reply (HTTP 200)'],
  ['a 200 that reports a failure', createResponder(200, '{"error":"down"}'), 'unusable reply (HTTP 200)'],
  ['a redirect', createResponder(302, '', { location: '/elsewhere' }), 'unusable reply (HTTP 302)'],
  ['a huge reply', createResponder(200, CAPTURED.padEnd(2_000_000)), 'reply too large'],
  ['a reset', ({ socket }) => socket.resetAndDestroy(), 'connection reset'],
  [
    'half a body',
    ({ socket }) => socket.end('HTTP/1.1 200 OK\r\ncontent-length: 99\r\n\r\n{'),
    'connection closed',
  ],
  ['another protocol', ({ socket }) => socket.end('+PONG\r\n'), expect.stringContaining('transport error')],
])('counts %s as a failure, and does not send it again', async (_, handler, reason) => {
  const handlerSpy = vi.fn(handler);
  const client = await createClient(createServer(handlerSpy), { consecutiveFailures: 1 });
  expect(await client.request(charge)).toMatchObject({ kind: 'failed', reason });
  expect(client.snapshot().state).toBe('open');
  expect(handlerSpy).toHaveBeenCalledOnce();
});

it('counts a refused connection as a failure', async () => {
  const server = createServer();
  const client = await createClient(server);
  await once(server.close(), 'close');
  expect(await client.request(charge)).toMatchObject({ kind: 'failed', reason: 'connection refused' });
});

it.each([
  ['no response', () => {}, { readTimeoutMs: 50 }, 'read timeout'],
  ['a stalled body', (_, response) => response.write('{'), { readTimeoutMs: 50 }, 'read timeout'],
  ['an endless body', sendEndlessBody, { timeoutMs: 500, readTimeoutMs: 20_000 }, 'total timeout'],
])('times out on %s, and closes the connection', async (_, handler, fields, reason) => {
  const server = createServer(handler);
  const socketClosed = new Promise((resolve) =>
    server.once('connection', (socket) => socket.on('close', resolve)),
  );
  const client = await createClient(server, fields);
  expect(await client.request(charge)).toMatchObject({ kind: 'timeout', reason });
  await socketClosed;
});

it('times out on a handshake that is never answered', async () => {
  const client = await createClient(
    createTcpServer((socket) => socket.resume()),
    { connectTimeoutMs: 50 },
    'https',
  );
  expect(await client.request(charge)).toMatchObject({ kind: 'timeout', reason: 'connect timeout' });
});

it('never sends a call that timed out while connecting', async () => {
  const server = createTcpServer();
  const client = await createClient(server, { connectTimeoutMs: 50 });
  // Time passes within this tick, so the call is over before its connection is made.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const result = client.request(charge);
  vi.advanceTimersByTime(50);
  vi.useRealTimers();
  const [socket] = await once(server, 'connection');
  await Promise.race([once(socket, 'data'), once(socket, 'end')]);
  expect(socket.bytesRead).toBe(0);
  expect(await result).toMatchObject({ reason: 'connect timeout' });
});

it('returns the cause of a refusal, which never counts against the breaker', async () => {
  const client = await createClient(createServer(createResponder(400, PROBLEM)), { consecutiveFailures: 1 });
  expect(await client.request(charge)).toMatchObject({
    kind: 'refused',
    reason: 'HTTP 400: The charge is disputed.',
  });
  expect(client.snapshot()).toMatchObject({ health: 'OK', lifetime: { failed: 1, opened: 0 } });
});

it('returns the capped Retry-After of a 503, and pauses no other call', async () => {
  const client = await createClient(createServer(createResponder(503, '', { 'retry-after': '86400' })));
  expect(await client.request(charge)).toMatchObject({ kind: 'failed', retryAfterMs: 15_000 });
  expect(client.capacity()).toBe(8);
});

it('pauses for a second after a 429 without Retry-After', async () => {
  const client = await createClient(createServer(createResponder(429, '')));
  expect(await client.request(charge)).toMatchObject({ isRateLimited: true, retryAfterMs: 1_000 });
});

it('pauses all calls for the capped Retry-After of a 429, and stays closed', async () => {
  const client = await createClient(createServer(createResponder(429, '', { 'retry-after': '86400' })), {
    consecutiveFailures: 1,
  });
  expect(await client.request(charge)).toMatchObject({ kind: 'failed', retryAfterMs: 15_000 });
  expect(await client.request(charge)).toMatchObject({ kind: 'blocked', reason: 'paused by Retry-After' });
  expect(client.capacity()).toBe(0);
  expect(client.snapshot().state).toBe('closed');
});

it.each([{ path: '/a b' }, { path: '/☃' }, { headers: { key: 'a\r\nb: c' } }, { body: 1n }])(
  'blocks a request that cannot be written, and counts no failure (%#)',
  async (invalidFields) => {
    const client = await createClient(createServer(createResponder(200, CAPTURED)));
    expect(await client.request({ ...charge, ...invalidFields })).toMatchObject({
      kind: 'blocked',
      reason: 'invalid request',
    });
    expect(client.snapshot()).toMatchObject({ health: 'OK', lifetime: { allowed: 0, blocked: 1 } });
  },
);

it('recovers by its probe, never by a real call', async () => {
  const requestMethods = [];
  const server = createServer(({ method }, response) => {
    requestMethods.push(method);
    response.writeHead(method === 'POST' ? 500 : 404).end();
  });
  const client = await createClient(server, { consecutiveFailures: 1, firstOpenMs: 10 });
  await client.request(charge);
  await expect.poll(() => client.snapshot().state, { timeout: 20_000 }).toBe('closed');
  expect(requestMethods).toEqual(['POST', 'GET', 'GET', 'GET']);
});

it('lets a call in flight finish when it closes', async () => {
  const server = createServer();
  const client = await createClient(server);
  const result = client.request(charge);
  const [, response] = await once(server, 'request');
  const closed = client.close();
  response.end(CAPTURED);
  await closed;
  expect(await result).toMatchObject({ value: 'captured' });
});

it('rejects a URL that is not HTTP', () => {
  const policy = callPolicy({ timeoutMs: 1, maxConcurrent: 1 });
  expect(() => httpDependency({ name: 'remote', url: 'localhost:1', policy, probe })).toThrow(
    'URL of remote',
  );
});
