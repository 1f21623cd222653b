import { type CancelReason, commandSchemas, type Line } from '@backstitch/contracts';
import { answerRepeat, type Decision, NO_CHANGE, type SagaState } from '@backstitch/saga/decision';
import { defineSaga, type SagaDefinition } from '@backstitch/saga/definition';
import type { AddedParticipant } from './added-participants.ts';
import { baseSaga } from './definitions.ts';

const MAX_UNIT_COUNT = 100;
const STATUSES = { ACCEPTED: 'succeeded', REFUSED: 'failed', CANCELED: 'compensated' } as const;

interface SampleState extends SagaState {
  orderId: string;
  status: keyof typeof STATUSES;
  reason?: CancelReason;
}

interface SampleMessage {
  type: string;
  orderId: string;
  repeat?: boolean;
  items?: Line[];
  reason?: CancelReason;
  event?: SampleMessage;
}

/** Returns the next version of `saga`, with a step of the participant `name` before the step of `nextCommand`. */
function addStep(saga: SagaDefinition, name: string, nextCommand: string): SagaDefinition {
  const version = saga.version + 1;
  const orderSchema = saga.commands[nextCommand] as SagaDefinition['commands'][string];
  const failureSchema = commandSchemas['stock.release'];
  const index = saga.steps.findIndex(({ command }) => command === nextCommand);
  return defineSaga({
    ...saga,
    version,
    steps: saga.steps.toSpliced(index, 0, {
      participant: name,
      kind: 'compensatable',
      description: name,
      command: `${name}.accept`,
      success: `${name}.accepted`,
      failure: `${name}.refused`,
      compensation: { description: name, command: `${name}.cancel`, success: `${name}.canceled` },
      sinceVersion: version,
    }),
    participants: { ...saga.participants, [name]: { topic: name, statuses: STATUSES } },
    commands: { ...saga.commands, [`${name}.accept`]: orderSchema, [`${name}.cancel`]: failureSchema },
    events: {
      ...saga.events,
      [`${name}.accepted`]: orderSchema,
      [`${name}.refused`]: failureSchema,
      [`${name}.canceled`]: failureSchema,
    },
  });
}

/** Returns a participant like a generated one. It refuses an order of `sku` that has more than `MAX_UNIT_COUNT` units. */
function createSampleParticipant(name: string, sku: string): AddedParticipant {
  function createOutcomeEvent(
    { orderId, status, reason }: SampleState,
    command: SampleMessage,
  ): SampleMessage {
    const type = `${name}.${status.toLowerCase()}`;
    return status === 'ACCEPTED' ? { ...command, type, repeat: undefined } : { type, orderId, reason };
  }

  function decide(state: SampleState | undefined, input: SampleMessage): Decision<SampleState> {
    const { type, orderId, items = [], reason, event } = input;
    if (event !== undefined) {
      const status = event.type.slice(name.length + 1).toUpperCase() as SampleState['status'];
      const isProgress = state === undefined || (state.status === 'ACCEPTED' && status === 'CANCELED');
      return isProgress ? { state: { orderId, status, reason: event.reason } } : NO_CHANGE;
    }
    if (type === `${name}.cancel`) {
      const canceled = { orderId, status: 'CANCELED', reason: state?.reason ?? reason } as const;
      const events = [createOutcomeEvent(canceled, input)];
      return state?.reason === undefined ? { state: canceled, events } : answerRepeat(input, events);
    }
    if (state !== undefined) return answerRepeat(input, [createOutcomeEvent(state, input)]);
    const created: SampleState = items.some((line) => line.sku === sku && line.quantity > MAX_UNIT_COUNT)
      ? { orderId, status: 'REFUSED', reason: 'customer_request' }
      : { orderId, status: 'ACCEPTED' };
    return { state: created, events: [createOutcomeEvent(created, input)] };
  }
  return { decide } as AddedParticipant;
}

/** The base saga with a step before Payment's since version 2, and one before Product's since version 3. */
export const sampleSaga = addStep(
  addStep(baseSaga, 'sample-packing', 'payment.charge'),
  'sample-screening',
  'stock.reserve',
);

export const sampleParticipants = {
  'sample-packing': createSampleParticipant('sample-packing', 'PIN'),
  'sample-screening': createSampleParticipant('sample-screening', 'PEN'),
};
