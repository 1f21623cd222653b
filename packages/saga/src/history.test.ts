import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { appendHistoryEntry, createHistoryEntry } from './history.ts';

describe('createHistoryEntry', () => {
  const bookedState = { tripId: 'a', status: 'BOOKED' };
  const context = { atMs: 5, isMessage: true };
  const input = { type: 'trip.requested', tripId: 'a' };

  it('names its cause, the new status and the events', () => {
    const decision = { state: bookedState, events: [{ type: 'hotel.booked' }] };
    expect(createHistoryEntry(undefined, input, decision, context)).toEqual({
      atMs: 5,
      on: 'trip.requested',
      to: 'BOOKED',
      emits: ['hotel.booked'],
    });
  });

  it('names no status if that stayed the same', () => {
    expect(createHistoryEntry(bookedState, input, { state: { ...bookedState } }, context)).toEqual({
      atMs: 5,
      on: 'trip.requested',
    });
  });

  it('records an event that had no effect, but not such a timeout', () => {
    expect(createHistoryEntry(bookedState, input, {}, context)).toEqual({
      atMs: 5,
      on: 'trip.requested',
      note: 'ignored',
    });
    expect(
      createHistoryEntry(
        bookedState,
        { ...input, type: 'deadline.passed' },
        {},
        { ...context, isMessage: false },
      ),
    ).toBeUndefined();
  });

  it('records no repeat if the decision sent none', () => {
    const overdue = { ...input, type: 'answer.overdue', historyMetadata: { note: 'repeated' } };
    expect(createHistoryEntry(bookedState, overdue, {}, { ...context, isMessage: false })).toBeUndefined();
  });
});

describe('appendHistoryEntry', () => {
  const failed = { on: 'airline.failed', note: 'unknown' };
  const statusChange = { on: 'flight.refused', to: 'CANCELING' };
  const buildHistory = (entries) =>
    entries.map((entry, atMs) => ({ ...entry, atMs })).reduce(appendHistoryEntry, []);

  it('counts repeats, with the first time and the latest detail', () => {
    expect(buildHistory([failed, failed, { ...failed, detail: 'reset' }])).toEqual([
      { ...failed, atMs: 0, lastAtMs: 2, times: 3, detail: 'reset' },
    ]);
  });

  it('does not merge entries across a change of status', () => {
    expect(buildHistory([failed, statusChange, failed])).toHaveLength(3);
  });

  it('counts every entry, and grows only with the changes of status', async () => {
    const repeats = [failed, { ...failed, note: 'blocked' }, { on: 'hotel.booked', note: 'duplicate' }];
    const property = fc.property(
      fc.array(fc.constantFrom(...repeats, ...repeats, statusChange), { maxLength: 80, size: 'max' }),
      (entries) => {
        const history = buildHistory(entries);
        const changes = entries.filter(({ to }) => to).length;
        expect(history.reduce((sum, { times = 1 }) => sum + times, 0)).toBe(entries.length);
        expect(history.filter(({ to }) => to)).toHaveLength(changes);
        expect(history.length).toBeLessThanOrEqual(changes + (changes + 1) * repeats.length);
        expect(history).toEqual(history.toSorted((a, b) => a.atMs - b.atMs));
      },
    );
    await fc.assert(property, { seed: 1 });
  });
});
