import { setMaxListeners } from 'node:events';
import { setTimeout } from 'node:timers/promises';

/** Sleeps for `durationMs`. Resolves early, without an error, if `signal` is aborted. */
export async function sleepUntilAborted(durationMs: number, signal: AbortSignal): Promise<void> {
  // Every order in flight may add a listener to the same `signal`.
  setMaxListeners(0, signal);
  await setTimeout(Math.max(durationMs, 1), undefined, { signal }).catch(() => {});
}
