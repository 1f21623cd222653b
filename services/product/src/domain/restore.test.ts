import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { decideReservation } from './decide.ts';
import { moveRestoredUnits } from './restore.ts';

const EVENT_TYPES_BY_STATUS = {
  HELD: ['stock.reserved'],
  COMMITTED: ['stock.reserved', 'stock.committed'],
  RELEASED: ['stock.reserved', 'stock.committed', 'stock.released'],
  REJECTED: ['stock.rejected'],
};

function createEvents(orderId, { status, quantity }) {
  const items = [{ sku: 'MUG', quantity, unitPriceCents: 1_200 }];
  return EVENT_TYPES_BY_STATUS[status].map((type) => ({ type, orderId, items, reason: 'out_of_stock' }));
}

function createStockLevels(available) {
  return new Map([
    ['MUG', { sku: 'MUG', priceCents: 1_200, priceRaisedAtMs: 0, available, held: 0, sold: 0, inferred: 0 }],
  ]);
}

/** Applies `events` to `stockLevels` as a rebuild does, with one retry of those that throw. Returns the reservations. */
function restoreEvents(stockLevels, events) {
  const reservations = new Map();
  function restoreEvent(event) {
    const { orderId } = event;
    const before = reservations.get(orderId);
    const { state, ...effects } = decideReservation(
      before,
      { type: 'restore', orderId, event },
      stockLevels,
      0,
    );
    expect(effects).toEqual({});
    if (state === undefined) return;
    for (const stockLevel of moveRestoredUnits(stockLevels, before, state))
      stockLevels.set(stockLevel.sku, stockLevel);
    reservations.set(orderId, state);
  }
  const failedEvents = [];
  for (const event of events) {
    try {
      restoreEvent(event);
    } catch (error) {
      expect(error.message).toBe('stock.committed cannot be restored before stock.reserved');
      failedEvents.push(event);
    }
  }
  for (const event of failedEvents) restoreEvent(event);
  return reservations;
}

it('rebuilds the same reservations and counters from events in any order and any number of times', async () => {
  const outcome = fc.record({
    status: fc.constantFrom(...Object.keys(EVENT_TYPES_BY_STATUS)),
    quantity: fc.integer({ min: 1, max: 4 }),
  });
  const histories = fc.array(outcome, { minLength: 1, maxLength: 6 }).chain((outcomes) => {
    const events = outcomes.flatMap((outcome, index) => createEvents(`order-${index}`, outcome));
    return fc.tuple(
      fc.constant(outcomes),
      fc.shuffledSubarray([...events, ...events], { minLength: events.length * 2 }),
    );
  });
  const property = fc.property(fc.nat(10), histories, (backupUnitCount, [outcomes, events]) => {
    const stockLevels = createStockLevels(backupUnitCount);
    const reservations = restoreEvents(stockLevels, events);
    expect(outcomes.map((_, index) => reservations.get(`order-${index}`).status)).toEqual(
      outcomes.map(({ status }) => status),
    );
    const countUnits = (status) =>
      outcomes.reduce((sum, outcome) => sum + (outcome.status === status ? outcome.quantity : 0), 0);
    const [held, sold] = [countUnits('HELD'), countUnits('COMMITTED')];
    expect(stockLevels.get('MUG')).toMatchObject({
      held,
      sold,
      available: Math.max(0, backupUnitCount - held - sold),
      inferred: Math.max(0, held + sold - backupUnitCount),
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it('recreates a product that the backup lacks, with only the units that were reserved', () => {
  const stockLevels = new Map();
  restoreEvents(stockLevels, createEvents('order-1', { status: 'COMMITTED', quantity: 3 }));
  expect(stockLevels.get('MUG')).toMatchObject({
    priceCents: 1_200,
    available: 0,
    held: 0,
    sold: 3,
    inferred: 3,
  });
});

it('does not reject a rebuilt reservation when its order.placed is consumed again past the deadline', () => {
  const stockLevels = createStockLevels(3);
  const reservation = restoreEvents(
    stockLevels,
    createEvents('order-1', { status: 'HELD', quantity: 3 }),
  ).get('order-1');
  const placed = {
    type: 'stock.reserve',
    orderId: 'order-1',
    items: [{ sku: 'MUG', quantity: 3 }],
    deadlineAtMs: 1,
  };
  expect(decideReservation(reservation, placed, stockLevels, 2)).toEqual({});
});
