import type { StockExport, Violation } from '@backstitch/operator-api';

/** Returns the violated invariants of `stock`. Its counters come from one snapshot, so no second read is needed. */
export function checkStock(stock: StockExport): Violation[] {
  const { sku, stocked, available, held, sold } = stock;
  const { heldByReservations = held, soldByReservations = sold } = stock;
  const counters = `${available} available, ${held} held and ${sold} sold`;
  const findings = {
    'stock-adds-up': available + held + sold !== stocked && `${counters}, but ${stocked} stocked`,
    'stock-not-negative': Math.min(available, held, sold) < 0 && counters,
    'stock-matches-reservations':
      (held !== heldByReservations || sold !== soldByReservations) &&
      `${counters}, but its reservations hold ${heldByReservations} and have sold ${soldByReservations}`,
  };
  return Object.entries(findings).flatMap(([check, detail]) => (detail ? [{ check, sku, detail }] : []));
}
