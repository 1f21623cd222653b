import { expect, it } from 'vitest';
import { callPolicy, withOverrides } from './policy.ts';

const policy = callPolicy({ timeoutMs: 1_200, maxConcurrent: 64, probeSuccesses: 2 });

it('changes only what is overridden', () => {
  expect(withOverrides(policy, { maxPerSecond: 5 })).toEqual({ ...policy, maxPerSecond: 5 });
  expect(withOverrides(policy, undefined)).toEqual(policy);
});

it('lets defaults follow an overridden timeout, and keeps explicit fields', () => {
  expect(withOverrides(policy, { timeoutMs: 6_000 })).toMatchObject({
    readTimeoutMs: 6_000,
    slowCallMs: 4_000,
  });
  expect(withOverrides({ ...policy, slowCallMs: 900 }, { timeoutMs: 6_000 }).slowCallMs).toBe(900);
});

it.each([
  [{ timeoutMS: 5 }, 'timeoutMS'],
  [{ timeoutMs: '5' }, 'timeoutMs'],
  [{ timeoutMs: 2 ** 31 }, 'timeoutMs'],
  [{ maxConcurrent: 0 }, 'maxConcurrent'],
  [{ failureRate: 50 }, 'failureRate'],
  [{ firstOpenMs: 20_000 }, 'maxOpenMs: must be at least firstOpenMs'],
  [{ windowCalls: 10 }, 'windowCalls: must be at least minCalls'],
  ['fast', 'expected object'],
])('names the invalid field in %j', (overrides, cause) => {
  expect(() => withOverrides(policy, overrides)).toThrow(cause);
});
