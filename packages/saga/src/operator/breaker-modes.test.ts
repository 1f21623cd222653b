import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { syncBreakerModes } from './breaker-modes.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function startSync(query) {
  const dependency = { name: 'gateway', force: vi.fn() };
  const service = { database: { sql: { query, execute: async () => 1 } }, log: { debug() {} }, onStop() {} };
  const setBreakerMode = await syncBreakerModes(service, [dependency]);
  return {
    getMode: () => dependency.force.mock.lastCall[0],
    setMode: (mode) => setBreakerMode(dependency, mode),
  };
}

it('applies the stored mode at the start, keeps it in an outage, and follows a change by another replica', async () => {
  const query = vi
    .fn()
    .mockResolvedValueOnce([{ name: 'gateway', mode: 'open' }])
    .mockRejectedValueOnce(new Error('down'));
  const { getMode } = await startSync(query.mockResolvedValue([]));
  expect(getMode()).toBe('open');
  await vi.advanceTimersByTimeAsync(1_000);
  expect([query.mock.calls.length, getMode()]).toEqual([2, 'open']);
  await vi.advanceTimersByTimeAsync(1_000);
  expect(getMode()).toBe('auto');
});

it('does not let a read that began before a write undo it', async () => {
  const slowRead = Promise.withResolvers();
  const { getMode, setMode } = await startSync(
    vi.fn().mockResolvedValueOnce([]).mockReturnValueOnce(slowRead.promise),
  );
  await vi.advanceTimersByTimeAsync(1_000);
  await setMode('open');
  slowRead.resolve([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(getMode()).toBe('open');
});
