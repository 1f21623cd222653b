import { expect, it } from 'vitest';
import { checkStock } from './stock-checks.ts';

const stock = { sku: 'MUG', stocked: 10, available: 5, held: 2, sold: 3 };

it('reports no violation for counters that add up, with or without the sums', () => {
  expect(checkStock(stock)).toEqual([]);
  expect(checkStock({ ...stock, heldByReservations: 2, soldByReservations: 3 })).toEqual([]);
});

it.each([
  ['stock-adds-up', { available: 4 }],
  ['stock-not-negative', { available: -1, sold: 9 }],
  ['stock-matches-reservations', { heldByReservations: 0, soldByReservations: 3 }],
  ['stock-matches-reservations', { heldByReservations: 2, soldByReservations: 4 }],
])('%s names the SKU with %j', (check, changes) => {
  expect(checkStock({ ...stock, ...changes })).toMatchObject([{ check, sku: 'MUG' }]);
});
