import { getEventListeners } from 'node:events';
import { expect, it, vi } from 'vitest';
import { waitUntil } from './progress.ts';

it('polls past a rejection, and leaves no listener on signal', async () => {
  const { signal } = new AbortController();
  const condition = vi.fn(async () => true).mockRejectedValueOnce(new Error('unavailable'));
  expect(await waitUntil(condition, signal)).toBe(true);
  expect(condition).toHaveBeenCalledTimes(2);
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

it('returns false when signal is aborted while condition is pending', async () => {
  expect(await waitUntil(() => new Promise(() => {}), AbortSignal.timeout(10))).toBe(false);
});
