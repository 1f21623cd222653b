import { correctionSchemas, orderSaga } from '@backstitch/contracts';
import { type DecisionContext, defineParticipant } from '@backstitch/saga';
import { decideReservation } from './domain/decide.ts';
import type { Reservation, ReservationDecision, StockInput } from './domain/reservation.ts';
import { moveRestoredUnits } from './domain/restore.ts';
import { moveUnits } from './domain/stock-level.ts';
import {
  describeCatalogLosses,
  type LockedStock,
  lockStock,
  reservationRepository,
  saveStock,
} from './store/stock.ts';

/**
 * Calls `decideReservation` and updates `stockLevels` in place, so that the next input of the batch sees the change.
 */
function decideAndMoveUnits(
  reservation: Reservation | undefined,
  input: StockInput,
  { nowMs }: DecisionContext,
  { stockLevels }: LockedStock,
): ReservationDecision {
  const decision = decideReservation(reservation, input, stockLevels, nowMs);
  if (decision.state === undefined) return decision;
  const applyChange = input.type === 'restore' ? moveRestoredUnits : moveUnits;
  for (const stockLevel of applyChange(stockLevels, reservation, decision.state))
    stockLevels.set(stockLevel.sku, stockLevel);
  return decision;
}

export const productParticipant = defineParticipant(orderSaga, 'product', {
  decide: decideAndMoveUnits,
  repository: reservationRepository,
  related: { load: lockStock, save: saveStock },
  recovery: { describeLosses: describeCatalogLosses },
  correctionSchema: correctionSchemas.product,
});
