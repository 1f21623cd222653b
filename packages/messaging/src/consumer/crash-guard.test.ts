import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { guardAgainstCrashes } from './crash-guard.ts';

const firstBatch = { resumed: true, signal: new AbortController().signal };

const createRecords = (length) =>
  Array.from({ length }, (_, offset) => ({
    topic: 'notes',
    position: `0@${offset}`,
    key: Buffer.from(String(offset)),
    value: null,
    headers: {},
  }));

/** Implements the guard's three statements on in-memory tables. */
function createDatabase() {
  const markers = new Set();
  const deadLetterOffsets = new Set();
  async function execute([text], value) {
    if (text.includes('dead_letters')) return deadLetterOffsets.add(Number(JSON.parse(value)[0].key)).size;
    if (text.startsWith('DELETE')) return Number(markers.delete(value));
    if (markers.has(value)) return 0;
    markers.add(value);
    return 1;
  }
  return { execute, markers, deadLetterOffsets };
}

/** Delivers `records` to a new guard. A call for which `isFatal` holds never returns, like a crashed process. */
function runProcess(database, records, isFatal = (_offsets) => false) {
  const calls = [];
  return new Promise((resolve) => {
    async function consumeRecords(consumed) {
      const offsets = consumed.map(({ key }) => Number(key));
      if (isFatal(offsets)) await new Promise(() => resolve({ hasCrashed: true, calls }));
      calls.push(offsets);
    }
    const onBatch = guardAgainstCrashes(database, consumeRecords, () => {});
    onBatch(records, firstBatch).then(() => resolve({ hasCrashed: false, calls }));
  });
}

it('handles an unmarked batch in one call, and leaves no marker', async () => {
  const database = createDatabase();
  expect((await runProcess(database, createRecords(200))).calls).toHaveLength(1);
  expect(database.markers.size).toBe(0);
});

it('handles a batch that another replica has marked in chunks, and creates no dead letter', async () => {
  const database = createDatabase();
  const records = createRecords(3_200);
  await runProcess(database, records, () => true);
  const { calls } = await runProcess(database, records);
  expect(calls).toHaveLength(50);
  expect(calls.flat()).toEqual([...records.keys()]);
  expect([...database.markers, ...database.deadLetterOffsets]).toEqual([]);
});

it('dead-letters exactly the fatal records, with one crash for the batch, each affected chunk and each record', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 300 }),
      fc.array(fc.nat(), { maxLength: 5 }),
      async (length, seeds) => {
        const fatalOffsets = new Set(seeds.map((seed) => seed % length));
        const isFatal = (offsets) => offsets.some((offset) => fatalOffsets.has(offset));
        const chunkCount =
          length > 64 ? new Set([...fatalOffsets].map((offset) => Math.floor(offset / 64))).size : 0;
        const expectedCrashCount = fatalOffsets.size > 0 ? 1 + chunkCount + fatalOffsets.size : 0;
        const database = createDatabase();
        const records = createRecords(length);
        for (let crashCount = 0; crashCount < expectedCrashCount; crashCount++)
          expect((await runProcess(database, records, isFatal)).hasCrashed).toBe(true);

        const { hasCrashed, calls } = await runProcess(database, records, isFatal);
        expect(hasCrashed).toBe(false);
        expect(calls.flat()).toEqual([...records.keys()].filter((offset) => !fatalOffsets.has(offset)));
        expect(database.deadLetterOffsets).toEqual(fatalOffsets);
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});
