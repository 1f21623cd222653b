import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { chooseStartPosition } from './start-position.ts';

it.each([
  // groupOffset, checkpointOffset, offset, gapFromOffset, for a log from 10 to 20
  [15, 15, 15, undefined],
  [15, undefined, 15, undefined],
  [15, 12, 12, undefined],
  [12, 15, 12, undefined],
  [undefined, undefined, 10, undefined],
  [undefined, 15, 10, undefined],
  [5, 15, 10, undefined],
  [5, undefined, 10, 5],
  [15, 5, 10, 5],
  [undefined, 5, 10, 5],
  [2, 5, 10, 5],
  [5, 30, 10, 5],
  [30, 30, 10, 0],
])(
  'with group offset %s and checkpoint %s starts at %s, with a gap from %s',
  (groupOffset, checkpointOffset, offset, gapFromOffset) => {
    expect(
      chooseStartPosition({ groupOffset, checkpointOffset, logStartOffset: 10, logEndOffset: 20 }),
    ).toEqual({ offset, gapFromOffset });
  },
);

it('starts within the log, and passes the checkpoint only with a gap from it', async () => {
  const optionalOffset = fc.option(fc.nat(12), { nil: undefined });
  await fc.assert(
    fc.property(
      optionalOffset,
      fc.nat(12),
      fc.nat(6),
      fc.nat(6),
      (groupOffset, checkpointOffset, logStartOffset, length) => {
        const logEndOffset = logStartOffset + length;
        const { offset, gapFromOffset } = chooseStartPosition({
          groupOffset,
          checkpointOffset,
          logStartOffset,
          logEndOffset,
        });
        expect(offset).toBeGreaterThanOrEqual(logStartOffset);
        expect(offset).toBeLessThanOrEqual(logEndOffset);
        if (offset > checkpointOffset)
          expect([gapFromOffset, offset]).toEqual([checkpointOffset, logStartOffset]);
      },
    ),
    { seed: 1, numRuns: 1_000 },
  );
});
