import { defineSaga, type ParticipantCommand, type ParticipantEvent } from '@backstitch/saga/definition';
import { z } from 'zod';
import { commandSchemas, EVENT_DATA_SCHEMA, eventSchemas } from './events.ts';

/** The order saga. Topics, subscriptions, the orchestrator and what an order waits for are all derived from this. */
export const orderSaga = defineSaga({
  name: 'order',
  idField: 'orderId',
  version: 1,
  initiator: { participant: 'order', startEvent: 'order.placed', cancelEvent: 'order.cancel_requested' },
  steps: [
    {
      participant: 'product',
      kind: 'compensatable',
      description: 'stock reservation',
      command: 'stock.reserve',
      success: 'stock.reserved',
      failure: 'stock.rejected',
      compensation: { description: 'stock release', command: 'stock.release', success: 'stock.released' },
    },
    {
      participant: 'payment',
      kind: 'pivot',
      description: 'payment',
      command: 'payment.charge',
      success: 'payment.captured',
      failure: 'payment.declined',
      compensation: {
        description: 'payment reversal',
        command: 'payment.reverse',
        success: 'payment.reversed',
      },
    },
    {
      participant: 'product',
      kind: 'retriable',
      description: 'stock commit',
      command: 'stock.commit',
      success: 'stock.committed',
    },
  ],
  participants: {
    order: { topic: 'orders', otherEvents: ['order.approved', 'order.completed', 'order.canceled'] },
    product: {
      topic: 'stock',
      statuses: { HELD: 'succeeded', COMMITTED: 'succeeded', REJECTED: 'failed', RELEASED: 'compensated' },
    },
    payment: {
      topic: 'payments',
      otherEvents: ['payment.stalled'],
      statuses: {
        CHARGING: 'pending',
        CAPTURED: 'succeeded',
        DECLINED: 'failed',
        REVERSING: 'pending',
        REVERSED: 'compensated',
      },
    },
  },
  dataSchema: EVENT_DATA_SCHEMA,
  events: eventSchemas,
  commands: commandSchemas,
  finalStatuses: ['COMPLETED', 'CANCELED'],
});

export type ParticipantName = keyof typeof orderSaga.participants;
/** In the order in which they were added to the saga. */
export const participantNames = Object.keys(orderSaga.participants) as [
  ParticipantName,
  ...ParticipantName[],
];
export const participantNameSchema = z.enum(participantNames);

/** The commands that the service `Name` carries out. */
export type CommandFor<Name extends ParticipantName> = ParticipantCommand<typeof orderSaga, Name>;

/** The events that the service `Name` publishes. They are the log from which it recovers after a restore. */
export type EventFrom<Name extends ParticipantName> = Name extends unknown
  ? ParticipantEvent<typeof orderSaga, Name>
  : never;

/** The events that report a step to Order. */
export type OutcomeEvent = EventFrom<Exclude<ParticipantName, 'order'>>;
