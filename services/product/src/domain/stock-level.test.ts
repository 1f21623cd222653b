import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { decideReservation } from './decide.ts';
import { moveUnits } from './stock-level.ts';

const STOCKED = 6;
const createStockLevelEntry = (sku) => [
  sku,
  { sku, priceCents: 100, priceRaisedAtMs: -1, available: STOCKED, held: 0, sold: 0 },
];

it('throws if a reservation exceeds the available units', () => {
  const held = { orderId: 'a', status: 'HELD', items: [{ sku: 'MUG', quantity: STOCKED + 1 }] };
  expect(() => moveUnits(new Map([createStockLevelEntry('MUG')]), undefined, held)).toThrow(
    'Cannot move 7 units of SKU MUG from available to held: available is 6',
  );
});

it('conserves units, and keeps the counters equal to the reservations, for any event sequence', async () => {
  const events = fc.record({
    type: fc.constantFrom('stock.reserve', 'stock.reserve', 'stock.commit', 'stock.release', 'stock.release'),
    orderId: fc.constantFrom('a', 'b', 'c', 'd', 'e'),
    items: fc.uniqueArray(
      fc.record({ sku: fc.constantFrom('MUG', 'CAP'), quantity: fc.integer({ min: 1, max: 4 }) }),
      { minLength: 1, maxLength: 2, selector: ({ sku }) => sku },
    ),
  });
  const property = fc.property(fc.array(events, { maxLength: 30, size: 'max' }), (history) => {
    const stockLevels = new Map(['MUG', 'CAP'].map(createStockLevelEntry));
    const reservations = new Map();
    const countUnits = (sku, status) =>
      [...reservations.values()]
        .flatMap((reservation) => (reservation.status === status ? reservation.items : []))
        .reduce((sum, line) => sum + (line.sku === sku ? line.quantity : 0), 0);

    for (const event of history) {
      const before = reservations.get(event.orderId);
      const { state } = decideReservation(
        before,
        { ...event, ceilingCents: null, deadlineAtMs: 1 },
        stockLevels,
        0,
      );
      if (state === undefined) continue;
      reservations.set(event.orderId, state);
      for (const stockLevel of moveUnits(stockLevels, before, state))
        stockLevels.set(stockLevel.sku, stockLevel);
      for (const { sku, available, held, sold } of stockLevels.values()) {
        expect([held, sold]).toEqual([countUnits(sku, 'HELD'), countUnits(sku, 'COMMITTED')]);
        expect(available).toBe(STOCKED - held - sold);
        expect(available).toBeGreaterThanOrEqual(0);
      }
    }
  });
  await fc.assert(property, { seed: 1 });
});
