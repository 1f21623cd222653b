import {
  type CancelReason,
  type EventFrom,
  type PricedLine,
  pickCustomerId,
  type SagaCommand,
  type SagaEvent,
} from '@backstitch/contracts';
import { answerRepeat, NO_CHANGE } from '@backstitch/saga/decision';
import type { Reservation, ReservationDecision, StockInput } from './reservation.ts';
import { restoreReservation } from './restore.ts';
import type { StockLevels } from './stock-level.ts';

/**
 * Product's decider. A reservation goes from HELD to COMMITTED when the payment is captured, or to RELEASED as
 * compensation. `moveUnits` then applies that change to `stockLevels`, in the same transaction.
 */
export function decideReservation(
  reservation: Reservation | undefined,
  input: StockInput,
  stockLevels: StockLevels,
  nowMs: number,
): ReservationDecision {
  const { orderId } = input;
  switch (input.type) {
    case 'stock.reserve':
      if (reservation === undefined) return reserveStock(input, stockLevels, nowMs);
      return answerRepeat(input, createOutcomeEvents(reservation, input));
    case 'stock.commit': {
      const committed = { type: 'stock.committed', orderId } as const;
      if (reservation?.status === 'COMMITTED') return answerRepeat(input, [committed]);
      if (reservation?.status !== 'HELD') return NO_CHANGE;
      return { state: { ...reservation, status: 'COMMITTED' }, events: [committed] };
    }
    case 'stock.release':
      if (reservation?.status === 'RELEASED' || reservation?.status === 'REJECTED')
        return answerRepeat(input, [
          { type: 'stock.released', orderId, reason: reservation.reason ?? input.reason },
        ]);
      // An unknown order is recorded too, so that a late `stock.reserve` holds nothing.
      return releaseStock(orderId, reservation?.items ?? [], input.reason);
    case 'restore':
      return restoreReservation(reservation, input);
  }
}

/** Reserves all lines of `order`, or rejects it and reserves none. */
function reserveStock(
  order: SagaCommand<'stock.reserve'>,
  stockLevels: StockLevels,
  nowMs: number,
): ReservationDecision {
  const { orderId, ceilingCents, deadlineAtMs, placedAtMs = nowMs } = order;
  if (nowMs >= deadlineAtMs) return rejectOrder(orderId, 'deadline_exceeded');

  const items: PricedLine[] = [];
  let isOutOfStock = false;
  let wasPriceRaised = false;
  for (const { sku, quantity } of order.items) {
    const stockLevel = stockLevels.get(sku);
    if (stockLevel === undefined) return rejectOrder(orderId, 'unknown_product');
    isOutOfStock ||= stockLevel.available < quantity;
    wasPriceRaised ||= stockLevel.priceRaisedAtMs >= placedAtMs;
    items.push({ sku, quantity, unitPriceCents: stockLevel.priceCents });
  }
  if (isOutOfStock) return rejectOrder(orderId, 'out_of_stock');

  const reserved = createReservedEvent(order, items);
  // An order without a ceiling had no quote, so its limit is the prices at `placedAtMs`.
  if (ceilingCents === null ? wasPriceRaised : reserved.totalCents > ceilingCents)
    return rejectOrder(orderId, 'price_changed');
  return { state: { orderId, status: 'HELD', items, reason: null }, events: [reserved] };
}

function createReservedEvent(
  order: SagaCommand<'stock.reserve'>,
  items: PricedLine[],
): SagaEvent<'stock.reserved'> {
  const { orderId, paymentToken, deadlineAtMs } = order;
  const totalCents = items.reduce((sum, line) => sum + line.quantity * line.unitPriceCents, 0);
  return {
    type: 'stock.reserved',
    orderId,
    items,
    totalCents,
    paymentToken,
    deadlineAtMs,
    ...pickCustomerId(order),
  };
}

function rejectOrder(orderId: string, reason: CancelReason): ReservationDecision {
  return {
    state: { orderId, status: 'REJECTED', items: [], reason },
    events: [{ type: 'stock.rejected', orderId, reason }],
  };
}

/** The compensation of the reservation. */
function releaseStock(
  orderId: string,
  items: Reservation['items'],
  reason: CancelReason,
): ReservationDecision {
  return {
    state: { orderId, status: 'RELEASED', items, reason },
    events: [{ type: 'stock.released', orderId, reason }],
  };
}

/** Returns the events that report the reservation. They include `stock.reserved`, so that the next step responds too. */
function createOutcomeEvents(
  { orderId, status, items, reason }: Reservation,
  order: SagaCommand<'stock.reserve'>,
): EventFrom<'product'>[] {
  if (status === 'REJECTED') return reason === null ? [] : [{ type: 'stock.rejected', orderId, reason }];
  if (status === 'RELEASED') return reason === null ? [] : [{ type: 'stock.released', orderId, reason }];
  const isPriced = items.every((line): line is PricedLine => line.unitPriceCents !== undefined);
  const events: EventFrom<'product'>[] = isPriced ? [createReservedEvent(order, items)] : [];
  return status === 'COMMITTED' ? [...events, { type: 'stock.committed', orderId }] : events;
}
