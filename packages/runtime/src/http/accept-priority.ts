import type { Server } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import type { RequestHandler } from 'express';

const MAX_REQUEST_DELAY_MS = 100;

/**
 * Returns a middleware that delays requests, by up to `MAX_REQUEST_DELAY_MS`, while `server` has connections to accept.
 *
 * Node accepts one connection in each iteration of the event loop. Under load an iteration takes tens of milliseconds,
 * so a burst of new connections would wait in the kernel until their clients time out, without even a 429. While
 * requests are delayed, the iterations are short.
 */
export function prioritizeAccepts(server: Server): RequestHandler {
  let acceptedCount = 0;
  let accepting: Promise<void> | undefined;

  async function waitUntilBacklogIsEmpty(): Promise<void> {
    const deadlineMs = performance.now() + MAX_REQUEST_DELAY_MS;
    // This ends the current iteration, which has already accepted its connection.
    await setImmediate();
    for (let lastCount = 0; lastCount < acceptedCount && performance.now() < deadlineMs; await setImmediate())
      lastCount = acceptedCount;
    accepting = undefined;
  }

  server.on('connection', () => {
    acceptedCount++;
    accepting ??= waitUntilBacklogIsEmpty();
  });
  return (_request, _response, next) => (accepting ? void accepting.then(() => next()) : next());
}
