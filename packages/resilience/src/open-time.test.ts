import { afterEach, expect, it, vi } from 'vitest';
import { OpenTime } from './open-time.ts';
import { callPolicy } from './policy.ts';

afterEach(() => vi.restoreAllMocks());

function createOpenTime(random) {
  vi.spyOn(Math, 'random').mockReturnValue(random);
  return new OpenTime(callPolicy({ timeoutMs: 900, maxConcurrent: 1 }));
}

it.each([
  [0, [2_000, 4_000, 8_000, 15_000, 15_000]],
  [1, [1_600, 3_200, 6_400, 12_000, 12_000]],
])('doubles up to the cap, with a jitter draw of %d', (random, timesMs) => {
  const openTime = createOpenTime(random);
  expect(timesMs.map(() => openTime.takeNextMs(0))).toEqual(timesMs);
});

it('keeps growing after a brief closing, and resets after a long one', () => {
  const openTime = createOpenTime(0);
  openTime.takeNextMs(0);
  openTime.recordClosing(2_000);
  expect(openTime.takeNextMs(11_999)).toBe(4_000);
  expect(openTime.takeNextMs(16_000)).toBe(8_000);
  openTime.recordClosing(30_000);
  expect(openTime.takeNextMs(40_000)).toBe(2_000);
});
