import { setTimeout as sleep } from 'node:timers/promises';

/** Returns `initialMs` doubled `failureCount` times and capped at `maxMs`, less a random jitter of up to 50%. */
export function computeBackoffMs(failureCount: number, initialMs: number, maxMs: number): number {
  return Math.round(Math.min(maxMs, initialMs * 2 ** failureCount) * (1 - Math.random() / 2));
}

/** Calls `operation` until it resolves, and passes each failure to `onError`. Rejects only once `signal` is aborted. */
export async function retryWithBackoff<Result>(
  operation: () => PromiseLike<Result>,
  signal: AbortSignal,
  onError: (error: unknown) => void,
): Promise<Result> {
  for (let failureCount = 0; ; failureCount++) {
    try {
      return await operation();
    } catch (error) {
      onError(error);
      await sleep(computeBackoffMs(failureCount, 100, 1_000), undefined, { signal });
    }
  }
}
