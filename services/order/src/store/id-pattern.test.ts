import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseIdPattern } from './id-pattern.ts';

it('matches exactly the ids that start with the text', () => {
  const property = fc.property(
    fc.uuid(),
    fc.uuid(),
    fc.integer({ min: 4, max: 36 }),
    (id, otherId, length) => {
      const prefix = id.slice(0, length);
      const { gte, lte } = parseIdPattern(prefix.toUpperCase()).range;
      for (const candidate of [id, otherId])
        expect(gte <= candidate && candidate <= lte).toBe(candidate.startsWith(prefix));
    },
  );
  fc.assert(property, { seed: 1 });
});

it.each(['…AB12cd', '...ab12cd', 'ab12cd'])('reads %s as the end of an id', (text) => {
  expect(parseIdPattern(text).suffix).toBe('ab12cd');
});

it.each(['abc', 'order-1', '0123456789', 'a'.repeat(40), '...'])(
  'does not read %s as a part of an id',
  (text) => {
    expect(parseIdPattern(text)).toEqual({});
  },
);
