import { expect, it } from 'vitest';
import { Bulkhead } from './bulkhead.ts';
import { callPolicy } from './policy.ts';

it.each([
  [{ maxConcurrent: 512 }, [16, 32, 128, 512, 512]],
  [{ maxConcurrent: 2 }, [1, 1, 1, 2, 2]],
  [{ maxConcurrent: 8, rampUpMs: 0 }, [8, 8, 8, 8, 8]],
])('ramps up to %j', (fields, limits) => {
  const bulkhead = new Bulkhead(callPolicy({ timeoutMs: 900, ...fields }));
  bulkhead.rampUp(0);
  expect([0, 399, 1_199, 2_000, 9_000].map((nowMs) => bulkhead.getLimit(nowMs))).toEqual(limits);
});
