import { createRetryableProblem } from '@backstitch/runtime';

const MAX_CONCURRENT_KEYS = 16;

/**
 * Wraps `run` so that at most one call is in progress for each key. Callers that arrive during a call share
 * the next call, because the current one may have read state that is older than their request. The wrapper
 * rejects with a 429 if `MAX_CONCURRENT_KEYS` other keys are in progress.
 */
export function coalesceCalls<Key, Result>(
  run: (key: Key) => Promise<Result>,
): (key: Key) => Promise<Result> {
  const running = new Map<Key, { done: Promise<unknown>; next?: Promise<Result> }>();

  function startRun(key: Key): Promise<Result> {
    const result = run(key).finally(() => {
      if (running.get(key)?.next === undefined) running.delete(key);
    });
    running.set(key, { done: Promise.allSettled([result]) });
    return result;
  }

  return async (key) => {
    const current = running.get(key);
    if (current !== undefined) {
      current.next ??= current.done.then(() => startRun(key));
      return current.next;
    }
    if (running.size >= MAX_CONCURRENT_KEYS)
      throw createRetryableProblem(429, `Too many concurrent audits: the limit is ${MAX_CONCURRENT_KEYS}.`);
    return startRun(key);
  };
}
