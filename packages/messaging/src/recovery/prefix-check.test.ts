import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { findOtherPrefix } from './prefix-check.ts';

const TOPICS = ['backorders', 'orders', 'stock'];
const prefixArbitrary = fc.string({ unit: fc.constantFrom('a', 'back', '.'), maxLength: 3 });

it('returns the stored prefix exactly if it differs from the current one', () => {
  const property = fc.property(prefixArbitrary, prefixArbitrary, (storedPrefix, prefix) => {
    const keys = TOPICS.flatMap((topic) => [0, 1].map((partition) => `${storedPrefix}${topic}/${partition}`));
    expect(findOtherPrefix(keys, TOPICS, prefix)).toBe(storedPrefix === prefix ? undefined : storedPrefix);
  });
  fc.assert(property, { seed: 1, numRuns: 1_000 });
});

it('accepts a database without checkpoints, and the checkpoints of topics that are no longer consumed', () => {
  expect(findOtherPrefix([], ['orders'], 'a.')).toBeUndefined();
  expect(findOtherPrefix(['loyalty/0'], ['orders'], '')).toBeUndefined();
  expect(findOtherPrefix(['backorders/0', 'orders/0'], ['orders'], '')).toBeUndefined();
});
