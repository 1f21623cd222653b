import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { computeBackoffMs, retryWithBackoff } from './backoff.ts';

it('returns between half and all of the exponential delay, capped at maxMs', async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.nat(8), fc.nat()), (failureCount) => {
      const maxExpectedMs = [200, 400, 800, 1_600][failureCount] ?? 3_000;
      const backoffMs = computeBackoffMs(failureCount, 200, 3_000);
      return Number.isInteger(backoffMs) && backoffMs >= maxExpectedMs / 2 && backoffMs <= maxExpectedMs;
    }),
    { seed: 1 },
  );
});

it('adds jitter', () => {
  expect(new Set(Array.from({ length: 100 }, () => computeBackoffMs(3, 200, 3_000))).size).toBeGreaterThan(
    10,
  );
});

it('retries until the operation succeeds, and reports each failure', async () => {
  const operation = vi
    .fn()
    .mockRejectedValueOnce('first')
    .mockRejectedValueOnce('second')
    .mockResolvedValue(7);
  const onError = vi.fn();
  expect(await retryWithBackoff(operation, new AbortController().signal, onError)).toBe(7);
  expect(onError.mock.calls).toEqual([['first'], ['second']]);
});

it('rejects when signal is aborted', async () => {
  const stopping = new AbortController();
  const operation = vi.fn().mockRejectedValue('down');
  await expect(retryWithBackoff(operation, stopping.signal, () => stopping.abort())).rejects.toThrow(
    'aborted',
  );
  expect(operation).toHaveBeenCalledOnce();
});
