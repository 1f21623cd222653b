import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitByRequestSize } from './request-size.ts';

it('keeps the order of records, and each chunk of several records under 1,000,000 bytes', async () => {
  const text = fc
    .tuple(fc.constantFrom('a', '€', '😀'), fc.nat(300_000))
    .map(([unit, count]) => unit.repeat(count));
  const record = fc.record({
    topic: fc.constant('topic'),
    key: fc.constant(null),
    value: text,
    headers: fc.record({ note: text }),
  });
  await fc.assert(
    fc.property(fc.array(record, { minLength: 1 }), (records) => {
      const chunks = splitByRequestSize(records);
      expect(chunks.flat().map((chunkRecord) => records.indexOf(chunkRecord))).toEqual([...records.keys()]);
      for (const chunk of chunks.filter(({ length }) => length !== 1)) {
        const sizes = chunk.map(({ value, headers }) => Buffer.byteLength(value + headers.note));
        expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_000_000);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

it('leaves 1,000 ordinary records in one chunk', () => {
  const records = Array(1_000).fill({
    topic: 'orders',
    key: 'key',
    value: 'x'.repeat(600),
    headers: { a: '1' },
  });
  expect(splitByRequestSize(records)).toHaveLength(1);
});
