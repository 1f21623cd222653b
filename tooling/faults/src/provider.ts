import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Fault, faultKindsByTarget } from '@backstitch/operator-api';
import { HttpProblem } from '@backstitch/runtime';
import type { NextFunction, Request, RequestHandler, Response } from 'express';
import type { FaultContext, FaultRegistry } from './fault-registry.ts';

type ProviderFaultKind = (typeof faultKindsByTarget.gateway)[number];
type FaultHandler = (fault: Fault, response: Response, next: NextFunction) => unknown;

export const DEFAULT_SLOW_MS = 3_000;
export const DEFAULT_LATE_REQUEST_MS = 1_000;

/** Calls `onEnd` in place of `response.end`, so that the request takes effect but its response can be replaced. */
function interceptResponse(response: Response, onEnd: (end: (body: string) => void) => void): void {
  const end = response.end.bind(response);
  response.end = () => {
    onEnd((body) => end(body));
    return response;
  };
}

const faultHandlers: Record<ProviderFaultKind, FaultHandler> = {
  down: (_fault, response) => response.socket?.resetAndDestroy(),
  error: ({ status = 503, retryAfterSeconds }) => {
    throw new HttpProblem(status, 'An injected error.', {
      headers: retryAfterSeconds === undefined ? {} : { 'Retry-After': String(retryAfterSeconds) },
    });
  },
  slow: ({ delayMs = DEFAULT_SLOW_MS }, _response, next) => sleep(delayMs).then(() => next()),
  hang: () => {},
  'lost-reply': (_fault, response, next) => {
    interceptResponse(response, () => {});
    next();
  },
  garbage: (_fault, response, next) => {
    interceptResponse(response, (end) => {
      response.statusCode = 200;
      end('{"outcome":"capt');
    });
    next();
  },
  'late-request': async ({ delayMs = DEFAULT_LATE_REQUEST_MS }, response, next) => {
    await once(response, 'close');
    await sleep(delayMs);
    next();
  },
};

/**
 * Creates the middleware that injects `faults` before a provider's routes. `getContext` returns undefined for a
 * request that is not a provider call.
 */
export function createProviderFaultMiddleware(
  faults: FaultRegistry,
  getContext: (request: Request) => FaultContext | undefined,
): RequestHandler {
  return async (request, response, next) => {
    const context = faults.isEmpty() ? undefined : getContext(request);
    for (const kind of context === undefined ? [] : faultKindsByTarget.gateway) {
      const fault = faults.triggerMatchingFault(kind, context);
      if (fault !== undefined) return void (await faultHandlers[kind](fault, response, next));
    }
    next();
  };
}
