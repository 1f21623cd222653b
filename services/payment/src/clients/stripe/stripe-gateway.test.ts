import { once } from 'node:events';
import { createServer } from 'node:http';
import { callPolicy } from '@backstitch/resilience';
import { expect, it, onTestFinished } from 'vitest';
import { createStripeClient } from './client.ts';
import { createStripeGateway } from './stripe-gateway.ts';

const call = {
  orderId: crypto.randomUUID(),
  intentId: 'pi_1',
  failureCount: 0,
  amountCents: 500,
  paymentToken: 'pm_1',
  timeLeftMs: 60_000,
};

/** Returns the adapter in front of a local server, at which `respond` answers every request. */
async function connectGateway(respond, policyFields = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    respond(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const client = createStripeClient({
    secretKey: 'sk_test_1',
    apiUrl: `http://127.0.0.1:${server.address().port}`,
    policy: callPolicy({ timeoutMs: 20_000, maxConcurrent: 8, ...policyFields }),
  });
  onTestFinished(async () => {
    await client.close();
    server.close().closeAllConnections();
  });
  return { gateway: createStripeGateway(client, { currency: 'usd', shopId: 'shop' }), client, requests };
}

const replyWith = (status, body) => (response) => response.writeHead(status).end(JSON.stringify(body));
const replyWithError = (status, fields = {}) => replyWith(status, { error: { message: 'No.', ...fields } });

it.each([
  ['a connection reset', (response) => response.socket.resetAndDestroy(), { reason: 'connection failed' }],
  ['a 500', replyWithError(500), { reason: 'HTTP 500' }],
  ['a request in progress', replyWithError(409), { reason: 'HTTP 409' }],
  ['a rate limit', replyWithError(429), { isRateLimited: true }],
  ['a lock timeout', replyWithError(429, { code: 'lock_timeout' }), { isRateLimited: false }],
  ['a wrong key', replyWithError(401), { reason: 'credentials rejected (HTTP 401)' }],
  ["a proxy's 200", replyWith(200, { status: 'succeeded' }), { reason: 'unusable reply' }],
  ["a proxy's 402", (response) => response.writeHead(402).end('<html>'), { reason: 'unusable reply' }],
])('takes %s for an unknown outcome, and does not retry', async (_title, respond, expected) => {
  const { gateway, requests } = await connectGateway(respond);
  expect(await gateway.charge(call)).toMatchObject({ ok: false, kind: 'failed', ...expected });
  expect(requests).toHaveLength(1);
  expect(requests[0].headers['idempotency-key']).toBe('pi_1-confirm-0');
});

it('quotes a refusal without its secrets', async () => {
  const { gateway } = await connectGateway(
    replyWithError(400, { message: 'Bad: sk_test_1 pi_1_secret_2 pm_1' }),
  );
  expect(await gateway.charge(call)).toMatchObject({
    kind: 'refused',
    reason: 'HTTP 400: Bad: [redacted] [redacted] [redacted]',
  });
});

it('sends no confirm after the deadline', async () => {
  const { gateway, requests } = await connectGateway(replyWithError(500));
  expect(await gateway.charge({ ...call, timeLeftMs: 0 })).toMatchObject({ kind: 'blocked' });
  expect(requests).toEqual([]);
});

it('refuses to close a captured payment that this account does not have', async () => {
  const { gateway } = await connectGateway(replyWith(200, { data: [], has_more: false }));
  const reversal = { ...call, intentId: undefined, deadlineAtMs: 0, failedRefunds: 0 };
  expect(await gateway.reverse({ ...reversal, wasCaptured: false })).toMatchObject({
    value: { status: 'reversed' },
  });
  expect(await gateway.reverse({ ...reversal, wasCaptured: true })).toMatchObject({ kind: 'refused' });
});

it('waits for its own rate limit instead of failing the call', async () => {
  const { gateway } = await connectGateway(replyWith(200, { id: 'pi_1', status: 'succeeded', amount: 500 }), {
    maxPerSecond: 10,
    maxConcurrent: 64,
  });
  const results = await Promise.all(Array.from({ length: 13 }, () => gateway.getStatus(call)));
  expect(results.map(({ value }) => value)).toEqual(Array(13).fill('captured'));
});
