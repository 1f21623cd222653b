import type { Decision, RestoreInput, SagaMessage } from '@backstitch/saga';
import { createSagaRepository, defineParticipant, NO_CHANGE } from '@backstitch/saga';
import type { z } from 'zod';
import { tripSaga, type tripSchema } from './saga.ts';

const STATUS_BY_EVENT = {
  'trip.requested': 'REQUESTED',
  'hotel.booked': 'BOOKED',
  'hotel.canceled': 'CANCELED',
  'flight.booked': 'TICKETED',
  'flight.refused': 'REFUSED',
} as const;
const SERVED_DESTINATIONS = ['LIS', 'OSL'];

type Trip = z.infer<typeof tripSchema>;
type TripEvent = SagaMessage<typeof tripSaga.events>;
type TripCommand = SagaMessage<typeof tripSaga.commands> | (Trip & { type: 'request.book' });
type TripInput = TripCommand | TripEvent | RestoreInput<TripEvent>;
type Booking = Trip & { status: (typeof STATUS_BY_EVENT)[TripEvent['type']] };

/** Returns the decision that stores the booking as it is after `event`. */
function recordEvent({ type, tripId, destination }: TripEvent): Decision<Booking> {
  return { state: { tripId, destination, status: STATUS_BY_EVENT[type] } };
}

/** Returns the decision that also publishes an event of this `type`, in the same transaction. */
function publishEvent(type: TripEvent['type'], { tripId, destination }: Trip): Decision<Booking> {
  const event = { type, tripId, destination };
  return { ...recordEvent(event), events: [event] };
}

function decideTrip(trip: Booking | undefined, input: TripInput): Decision<Booking> {
  if (input.type === 'flight.booked' || input.type === 'hotel.canceled') return recordEvent(input);
  if (trip) return NO_CHANGE;
  if (input.type === 'restore') return recordEvent(input.event);
  return input.type === 'request.book' ? publishEvent('trip.requested', input) : NO_CHANGE;
}

function decideHotel(booking: Booking | undefined, input: TripInput): Decision<Booking> {
  if (booking?.status === 'CANCELED') return NO_CHANGE;
  if (input.type === 'restore') return recordEvent(input.event);
  if (input.type === 'hotel.cancel') return publishEvent('hotel.canceled', input);
  return booking ? NO_CHANGE : publishEvent('hotel.booked', input);
}

function decideFlight(booking: Booking | undefined, input: TripInput): Decision<Booking> {
  if (booking) return NO_CHANGE;
  if (input.type === 'restore') return recordEvent(input.event);
  return publishEvent(
    SERVED_DESTINATIONS.includes(input.destination) ? 'flight.booked' : 'flight.refused',
    input,
  );
}

const repository = createSagaRepository<Booking>(tripSaga, 'bookings', ['tripId', 'destination', 'status']);
export const participants = {
  agency: defineParticipant(tripSaga, 'agency', { decide: decideTrip, repository }),
  hotel: defineParticipant(tripSaga, 'hotel', { decide: decideHotel, repository }),
  airline: defineParticipant(tripSaga, 'airline', { decide: decideFlight, repository }),
};
