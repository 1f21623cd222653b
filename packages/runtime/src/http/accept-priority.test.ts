import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { prioritizeAccepts } from './accept-priority.ts';

const CONNECTION_COUNT = 100;

/** Opens a burst of connections, each of which takes `acceptMs`. Returns how many precede the first request's handler. */
async function countAcceptsBeforeFirstRequest(acceptMs) {
  vi.useFakeTimers({ toFake: ['performance'] });
  const server = createServer();
  const middleware = prioritizeAccepts(server);
  const { promise, resolve } = Promise.withResolvers();
  let acceptedCount = 0;
  server.on('connection', () => {
    acceptedCount++;
    vi.advanceTimersByTime(acceptMs);
  });
  server.on('request', (request, response) => middleware(request, response, () => resolve(acceptedCount)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const sockets = Array.from({ length: CONNECTION_COUNT }, () => connect(server.address().port, '127.0.0.1'));
  onTestFinished(() => {
    vi.useRealTimers();
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  sockets[0].write('GET / HTTP/1.1\r\nHost: localhost\r\n\r\n');
  return promise;
}

it('accepts a burst of connections before it handles a request', async () => {
  expect(await countAcceptsBeforeFirstRequest(0)).toBe(CONNECTION_COUNT);
});

it('handles a request after 100 ms, although connections keep arriving', async () => {
  expect(await countAcceptsBeforeFirstRequest(10)).toBeLessThan(15);
});
