import type { CancelReason, CommandFor, EventFrom, Line, ReservationStatus } from '@backstitch/contracts';
import type { Decision, RestoreInput } from '@backstitch/saga/decision';

export interface Reservation {
  orderId: string;
  status: ReservationStatus;
  /** A reservation that was stored in format 1 or 2 has no prices, and no `reason`. */
  items: (Line & { unitPriceCents?: number })[];
  /** Why it was rejected or released. */
  reason: CancelReason | null;
}

export type StockInput = CommandFor<'product'> | (RestoreInput<EventFrom<'product'>> & { orderId: string });

export type ReservationDecision = Decision<Reservation, EventFrom<'product'>>;
