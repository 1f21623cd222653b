import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { hasCapacity, updateMailBaseline } from './capacity.ts';

const defaultLoad = { maxPendingCount: 20_000, deadlineSeconds: 30 };

it.each([
  [
    'accepts orders while the queue is short',
    { pendingCount: 999, settledPerSecond: 100, deadlineSeconds: 1 },
    true,
  ],
  ['accepts thousands while a service is down', { pendingCount: 19_999, settledPerSecond: 0 }, true],
  ['rejects at its limit', { pendingCount: 20_000, settledPerSecond: 0 }, false],
  [
    'accepts an order that will wait less than half its deadline',
    { pendingCount: 2_999, settledPerSecond: 200 },
    true,
  ],
  ['rejects one that would wait longer', { pendingCount: 3_000, settledPerSecond: 200 }, false],
])('%s', (_title, load, expected) => {
  expect(hasCapacity({ ...defaultLoad, ...load })).toBe(expected);
});

it.each([
  ['excludes a backlog that grows while the mailer fails', 100, 9_000, true, 9_000],
  ['follows the backlog down after the outage', 9_000, 6_000, false, 6_000],
  ['counts growth while the mailer works', 6_000, 6_500, false, 6_000],
  ['excludes the backlog that a new replica finds', Infinity, 9_000, false, 9_000],
])('the mail baseline %s', (_title, baseline, approvedCount, hasMailerFailed, expected) => {
  expect(updateMailBaseline(baseline, approvedCount, hasMailerFailed)).toBe(expected);
});

it('never rejects because the queue is shorter or the deadline longer', async () => {
  const loads = fc.record({
    pendingCount: fc.nat(25_000),
    settledPerSecond: fc.nat(2_000),
    deadlineSeconds: fc.integer({ min: 1, max: 60 }),
  });
  const property = fc.property(loads, fc.nat(5_000), fc.nat(60), (load, countDecrease, extraSeconds) => {
    const lighterLoad = {
      ...load,
      pendingCount: Math.max(0, load.pendingCount - countDecrease),
      deadlineSeconds: load.deadlineSeconds + extraSeconds,
    };
    return !hasCapacity({ ...defaultLoad, ...load }) || hasCapacity({ ...defaultLoad, ...lighterLoad });
  });
  await fc.assert(property, { seed: 1 });
});
