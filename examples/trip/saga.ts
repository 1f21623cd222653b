import { defineSaga } from '@backstitch/saga';
import { z } from 'zod';

export const tripSchema = z.object({ tripId: z.uuid(), destination: z.string().regex(/^[A-Z]{3}$/) });

export const tripSaga = defineSaga({
  name: 'trip',
  idField: 'tripId',
  version: 1,
  initiator: { participant: 'agency', startEvent: 'trip.requested' },
  steps: [
    {
      participant: 'hotel',
      kind: 'compensatable',
      description: 'hotel booking',
      command: 'hotel.book',
      success: 'hotel.booked',
      compensation: { description: 'hotel cancellation', command: 'hotel.cancel', success: 'hotel.canceled' },
    },
    {
      participant: 'airline',
      kind: 'pivot',
      description: 'ticket',
      command: 'flight.book',
      success: 'flight.booked',
      failure: 'flight.refused',
    },
  ],
  participants: { agency: { topic: 'trips' }, hotel: { topic: 'hotels' }, airline: { topic: 'flights' } },
  commands: { 'hotel.book': tripSchema, 'hotel.cancel': tripSchema, 'flight.book': tripSchema },
  events: {
    'trip.requested': tripSchema,
    'hotel.booked': tripSchema,
    'hotel.canceled': tripSchema,
    'flight.booked': tripSchema,
    'flight.refused': tripSchema,
  },
  dataSchema: 'urn:example:trip:v1',
  finalStatuses: ['CANCELED', 'TICKETED', 'REFUSED'],
});
