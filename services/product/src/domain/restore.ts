import assert from 'node:assert';
import type { EventFrom } from '@backstitch/contracts';
import { NO_CHANGE, type RestoreInput } from '@backstitch/saga/decision';
import type { Reservation, ReservationDecision } from './reservation.ts';
import { moveUnits, type StockLevel, type StockLevels } from './stock-level.ts';

const EMPTY_STOCK_LEVEL = { priceRaisedAtMs: 0, available: 0, held: 0, sold: 0, inferred: 0 };

/**
 * Applies one of Product's own events that its database has lost. The status only moves forward, so events may come
 * twice and in any order, except that `stock.committed` needs its reservation: this throws, and it is then retried.
 */
export function restoreReservation(
  reservation: Reservation | undefined,
  { event }: RestoreInput<EventFrom<'product'>>,
): ReservationDecision {
  const { orderId } = event;
  switch (event.type) {
    case 'stock.reserved':
      if (reservation !== undefined) return NO_CHANGE;
      return { state: { orderId, status: 'HELD', items: event.items, reason: null } };
    case 'stock.rejected':
      if (reservation !== undefined) return NO_CHANGE;
      return { state: { orderId, status: 'REJECTED', items: [], reason: event.reason } };
    case 'stock.committed':
      assert(reservation !== undefined, 'stock.committed cannot be restored before stock.reserved');
      return reservation.status === 'HELD' ? { state: { ...reservation, status: 'COMMITTED' } } : NO_CHANGE;
    case 'stock.released':
      if (reservation?.status === 'RELEASED' || reservation?.status === 'REJECTED') return NO_CHANGE;
      return {
        state: { orderId, status: 'RELEASED', items: reservation?.items ?? [], reason: event.reason },
      };
  }
}

/**
 * Like `moveUnits`, for a restored reservation. If it takes more units than are available, the backup lacks a restock
 * or the product itself, and the shortfall is added as `inferred` units. A restored release removes those first, so
 * the result does not depend on the sequence in which orders are restored.
 */
export function moveRestoredUnits(
  stockLevels: StockLevels,
  before: Reservation | undefined,
  after: Reservation,
): StockLevel[] {
  const isNewHold = before === undefined && after.status === 'HELD';
  const adjustedLevels = new Map<string, StockLevel>();
  for (const { sku, quantity, unitPriceCents: priceCents = 0 } of after.items) {
    const stockLevel = stockLevels.get(sku) ?? { ...EMPTY_STOCK_LEVEL, sku, priceCents };
    adjustedLevels.set(sku, addInferredUnits(stockLevel, isNewHold ? quantity : 0));
  }
  return moveUnits(adjustedLevels, before, after).map((stockLevel) =>
    addInferredUnits(stockLevel, -Math.min(stockLevel.inferred, stockLevel.available)),
  );
}

function addInferredUnits(stockLevel: StockLevel, unitCount: number): StockLevel {
  const { available, inferred } = stockLevel;
  return { ...stockLevel, available: available + unitCount, inferred: inferred + unitCount };
}
