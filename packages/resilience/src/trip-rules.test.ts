import { expect, it } from 'vitest';
import { callPolicy } from './policy.ts';
import { TripRules } from './trip-rules.ts';

// Lower case is a quick call, upper case a slow one.
const CLASSIFICATIONS = { s: 'succeeded', f: 'failed', a: 'abandoned' };

function findFirstTripReason(calls, { gapMs = 1, ...fields } = {}) {
  const rules = new TripRules(callPolicy({ timeoutMs: 900, maxConcurrent: 1, ...fields }));
  return [...calls]
    .map((call, index) =>
      rules.record(CLASSIFICATIONS[call.toLowerCase()], call < 'a' ? 600 : 599, index * gapMs),
    )
    .find(Boolean);
}

it.each([
  ['five failures in a row', 'sfffff', {}, '5 failures in a row'],
  ['half of fifty calls failing', 'sf'.repeat(25), {}, '25 of 50 calls failed'],
  ['slow failures, counted once', 'sF'.repeat(25), {}, '25 of 50 calls failed'],
  ['slow successes', 'sS'.repeat(25), {}, '25 of 50 calls were slow'],
  ['calls abandoned when already slow', 'A'.repeat(50), {}, '50 of 50 calls were slow'],
  ['a run of failures with an abandoned call inside', 'ffafff', {}, '5 failures in a row'],
  [
    'sparse failures in a count window',
    'sf'.repeat(25),
    { gapMs: 1_000, windowCalls: 50 },
    '25 of 50 calls failed',
  ],
  [
    'the newest calls of a count window',
    `${'s'.repeat(500)}${'sf'.repeat(25)}`,
    { windowCalls: 50 },
    '25 of 50 calls failed',
  ],
])('opens on %s', (_, calls, fields, reason) => {
  expect(findFirstTripReason(calls, fields)).toBe(reason);
});

it.each([
  ['a first failure, which opens opossum with its defaults', 'f', {}],
  ['runs of failures that a success breaks', 'ffffsffff', {}],
  ['fewer calls than the minimum', `${'fs'.repeat(24)}f`, {}],
  ['a rate just under the threshold', `s${'sf'.repeat(100)}`, {}],
  ['failures that have left the time window', 'sf'.repeat(100), { gapMs: 1_000 }],
  ['calls abandoned early', 'a'.repeat(100), {}],
])('stays closed on %s', (_, calls, fields) => {
  expect(findFirstTripReason(calls, fields)).toBeUndefined();
});
