import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createTokenProvider } from './access-token.ts';

const fetchMock = vi.fn();
let getToken: () => Promise<string>;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['performance'] });
  vi.stubGlobal('fetch', fetchMock);
  fetchMock.mockReset().mockImplementation(async () =>
    Response.json({
      access_token: `token-${fetchMock.mock.calls.length}`,
      token_type: 'Bearer',
      expires_in: 100,
    }),
  );
  getToken = createTokenProvider({
    tokenUrl: 'https://login.example.com/token',
    clientId: 'order',
    clientSecret: 'hunter2',
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('shares one token until half of its lifetime has passed', async () => {
  expect(await Promise.all([getToken(), getToken()])).toEqual(['token-1', 'token-1']);
  vi.advanceTimersByTime(49_999);
  expect(await getToken()).toBe('token-1');
  vi.advanceTimersByTime(1);
  expect(await getToken()).toBe('token-2');
});

it('returns the last token during an outage until shortly before its expiry, and a new one after the outage', async () => {
  await getToken();
  const failure = new TypeError('fetch failed', { cause: new Error('connect ECONNREFUSED') });
  fetchMock.mockRejectedValueOnce(failure).mockRejectedValueOnce(failure);
  vi.advanceTimersByTime(80_000);
  expect(await getToken()).toBe('token-1');
  vi.advanceTimersByTime(10_000);
  await expect(getToken()).rejects.toThrow('connect ECONNREFUSED');
  expect(await getToken()).toBe('token-4');
});

it.each([
  [
    Response.json({ error: 'invalid_scope', error_description: 'hunter2' }, { status: 400 }),
    'status 400, invalid_scope',
  ],
  [new Response('hunter2', { status: 502 }), 'status 502'],
  [new Response('hunter2', { headers: { 'Content-Type': 'application/json' } }), 'JSON'],
  [Response.json({ access_token: 'hunter2' }), 'token_type'],
])('names the cause of a failure without the text of the response (%#)', async (response, expectedCause) => {
  fetchMock.mockResolvedValue(response);
  const error = await getToken().catch((error) => error);
  expect(error.message).toContain(expectedCause);
  expect(error.message).not.toContain('hunter2');
  expect(error.cause).toBeUndefined();
});
