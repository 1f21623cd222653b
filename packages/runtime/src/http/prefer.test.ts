import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { parsePreferredWaitSeconds } from './prefer.ts';

it.each([
  [undefined, 0],
  ['', 0],
  ['wait=10', 10],
  ['respond-async, Wait = "7" ; unit=s', 7],
  ['wait=60', 30],
  [`wait=${'9'.repeat(400)}`, 30],
  ['wait=5, wait=9', 5],
  ['wait=soon, wait=9', 0],
  ['wait', 0],
  ['wait=-1', 0],
  ['wait=1.5', 0],
  ['wait="5', 0],
  ['no-wait=5, waiting=6', 0],
  ['return=minimal; wait=5', 0],
  ['note="a\\", wait=5", wait=2', 2],
])('reads Prefer: %s as a wait of %i s', (header, expectedSeconds) => {
  expect(parsePreferredWaitSeconds(header, 30)).toBe(expectedSeconds);
});

it('finds the wait after any other preference with a quoted value', async () => {
  const quotedValue = fc.string({ unit: fc.constantFrom('"', '\\', ',', ';', ' ', 'wait=1') });
  const property = fc.property(quotedValue, fc.nat(100), (value, seconds) => {
    const header = `note=${JSON.stringify(value)}, wait=${seconds}`;
    expect(parsePreferredWaitSeconds(header, 30)).toBe(Math.min(seconds, 30));
  });
  await fc.assert(property, { seed: 1 });
});
