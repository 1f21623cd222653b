import { ApiError } from '@backstitch/client';
import { UnknownOutcomeError } from './errors.ts';
import { createSessionStore } from './store.ts';

/** The idempotency key of each request that has not succeeded yet, by the request's JSON. */
const pendingKeys = createSessionStore<Record<string, string>>('pending-keys', {});

/** Returns a random key. `crypto.randomUUID` is unavailable on a remote page without TLS. */
const createKey = (): string => crypto.getRandomValues(new Uint8Array(12)).toHex();

/**
 * Calls `send` with the idempotency key of `request`. An equal request gets the same key until one of them has
 * succeeded, even after a reload, so a retry after a lost response has no second effect.
 */
export async function sendIntent<Result>(
  request: object,
  send: (key: string) => Promise<Result>,
): Promise<Result> {
  const identity = JSON.stringify(request);
  const key = pendingKeys.get()[identity] ?? createKey();
  pendingKeys.set({ ...pendingKeys.get(), [identity]: key });
  const result = await send(key).catch((cause: Error) => {
    if (cause instanceof ApiError && cause.status < 500) throw cause;
    throw new UnknownOutcomeError('The request may have taken effect. Sending it again is safe.', { cause });
  });
  const { [identity]: _usedKey, ...otherKeys } = pendingKeys.get();
  pendingKeys.set(otherKeys);
  return result;
}
