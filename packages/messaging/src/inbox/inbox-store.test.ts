import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { getIdRanges, toEventIds, toInboxRows } from './inbox-store.ts';

const [rowId, otherRowId] = ['0194f1c2-0000-7000-8000-000000000001', '0194f1c2-0000-7000-8000-000000000002'];
const eventId = fc
  .tuple(
    fc.constantFrom('order', 'other source'),
    fc.constantFrom(`${rowId}.`, `${otherRowId}.`, rowId, 'event.', ''),
    fc.oneof(
      fc.nat(12).map(String),
      fc.constantFrom('', '00', '07', '999', '1000', '1e1', '-1', '1.2', '1\n'),
    ),
  )
  .map(([source, prefix, suffix]) => `${source} ${prefix}${suffix}`);

it('finds exactly the stored event ids, however they were batched', () => {
  const history = fc.uniqueArray(fc.tuple(eventId, fc.nat(3)), { selector: ([id]) => id, size: 'medium' });
  fc.assert(
    fc.property(history, fc.array(eventId, { size: 'medium' }), (storedEvents, queriedIds) => {
      const batches = Map.groupBy(storedEvents, ([, batch]) => batch).values();
      const stored = [...batches].flatMap((batch) => toInboxRows(batch.map(([id]) => id)));
      const ranges = getIdRanges(queriedIds);
      const foundIds = toEventIds(
        stored.filter(({ id }) => ranges.some(({ low, high }) => low <= id && id <= high)),
      );
      expect(queriedIds.filter((id) => foundIds.includes(id))).toEqual(
        queriedIds.filter((id) => storedEvents.some(([storedId]) => storedId === id)),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('needs one row for the events of one outbox row, and one each for any others', () => {
  expect(
    toInboxRows([`a ${rowId}.2`, 'a event.1', `a ${rowId}.0`, 'a event.2', `b ${rowId}.1`, `a ${rowId}.15`]),
  ).toEqual([
    { id: `a ${rowId}.2`, siblings: [0, 15] },
    { id: 'a event.1', siblings: null },
    { id: 'a event.2', siblings: null },
    { id: `b ${rowId}.1`, siblings: null },
  ]);
});
