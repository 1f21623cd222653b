import { expect, it } from 'vitest';
import { Admission } from './admission.ts';
import { callPolicy } from './policy.ts';

const createAdmission = (fields) =>
  new Admission(callPolicy({ timeoutMs: 900, maxConcurrent: 10, ...fields }));

/** Makes `calls` sequential calls, and returns how many were admitted. */
function countAdmitted(
  admission,
  calls,
  { isRetry = false, isSuccess = false, nowMs = 0, group = undefined } = {},
) {
  let count = 0;
  for (let call = 0; call < calls; call++) {
    if (admission.acquire(isRetry, nowMs, group)) continue;
    admission.release(isRetry, isSuccess, group);
    count++;
  }
  return count;
}

it('limits calls in flight, and a blocked call takes no token', () => {
  const admission = createAdmission({ maxConcurrent: 1, maxPerSecond: 2 });
  expect(admission.acquire(false, 0)).toBeUndefined();
  expect(admission.acquire(true, 0)).toMatchObject({ kind: 'blocked', reason: 'bulkhead full' });
  admission.release(false, true);
  expect(admission.acquire(true, 0)).toBeUndefined();
});

it('limits the rate, and counts it into the capacity', () => {
  const admission = createAdmission({ maxPerSecond: 4 });
  admission.acquire(false, 0);
  expect(countAdmitted(admission, 9)).toBe(3);
  expect(admission.acquire(false, 0)).toMatchObject({ reason: 'rate limit reached', retryAfterMs: 250 });
  expect([admission.getCapacity(0), admission.getCapacity(500), admission.getCapacity(9_000)]).toEqual([
    1, 3, 5,
  ]);
});

it('allows a rate below one call a second', () => {
  const admission = createAdmission({ maxPerSecond: 0.5 });
  expect([0, 1_000, 2_000].map((nowMs) => countAdmitted(admission, 5, { nowMs }))).toEqual([1, 0, 1]);
});

it('limits failing retries to the budget, which first calls, time and a recovery refill', () => {
  const admission = createAdmission({ retriesPerCall: 0.25 });
  expect(countAdmitted(admission, 99, { isRetry: true })).toBe(10);
  expect(admission.acquire(true, 0)).toMatchObject({ reason: 'retry budget spent', retryAfterMs: 100 });
  expect(countAdmitted(admission, 8)).toBe(8);
  expect(countAdmitted(admission, 99, { isRetry: true })).toBe(2);
  expect(countAdmitted(admission, 99, { isRetry: true, nowMs: 500 })).toBe(5);
  admission.startRecovery(500);
  expect(countAdmitted(admission, 99, { isRetry: true, nowMs: 500 })).toBe(10);
});

it('keeps half of the retry budget from a group whose retries keep failing', () => {
  const admission = createAdmission({ retryBurst: 100 });
  expect(countAdmitted(admission, 999, { isRetry: true, group: 'bad' })).toBe(50);
  expect(countAdmitted(admission, 999, { isRetry: true, group: 'bad', nowMs: 1_000 })).toBe(10);
  expect(countAdmitted(admission, 999, { isRetry: true, group: 'good', nowMs: 1_000 })).toBe(20);
});

it('admits any number of successful retries', () => {
  expect(countAdmitted(createAdmission({ retryBurst: 1 }), 1_000, { isRetry: true, isSuccess: true })).toBe(
    1_000,
  );
});

it('pauses for the longest Retry-After, up to the cap', () => {
  const admission = createAdmission({});
  expect(admission.pause(Infinity, 0)).toBe(15_000);
  admission.pause(1_000, 0);
  expect(admission.acquire(false, 5_000)).toMatchObject({
    reason: 'paused by Retry-After',
    retryAfterMs: 10_000,
  });
  expect([admission.getCapacity(14_999), admission.getCapacity(15_000)]).toEqual([0, 1]);
  expect(admission.getCapacity(17_000)).toBe(10);
});
