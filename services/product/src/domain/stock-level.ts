import assert from 'node:assert';
import type { Reservation } from './reservation.ts';

export interface StockLevel {
  sku: string;
  priceCents: number;
  /** When the price last rose, or 0. */
  priceRaisedAtMs: number;
  available: number;
  held: number;
  sold: number;
  /** During a recovery: the units that restored reservations prove were stocked, although the backup lacks them. */
  inferred: number;
}

export type StockLevels = ReadonlyMap<string, StockLevel>;

function getStockCounterName(reservation: Reservation | undefined): 'available' | 'held' | 'sold' {
  if (reservation?.status === 'HELD') return 'held';
  return reservation?.status === 'COMMITTED' ? 'sold' : 'available';
}

/**
 * Returns the stock levels that change when a reservation goes from `before` to `after`, with their new values. Units
 * only move from one counter to another, so their sum is constant.
 */
export function moveUnits(
  stockLevels: StockLevels,
  before: Reservation | undefined,
  after: Reservation,
): StockLevel[] {
  const from = getStockCounterName(before);
  const to = getStockCounterName(after);
  if (from === to) return [];
  return after.items.map(({ sku, quantity }) => {
    const stockLevel = stockLevels.get(sku);
    if (stockLevel === undefined || stockLevel[from] < quantity)
      assert.fail(
        `Cannot move ${quantity} units of SKU ${sku} from ${from} to ${to}: ${from} is ${stockLevel?.[from]}`,
      );
    return { ...stockLevel, [from]: stockLevel[from] - quantity, [to]: stockLevel[to] + quantity };
  });
}
