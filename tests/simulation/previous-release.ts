import type { Decision, SagaState } from '@backstitch/saga/decision';
import { pickVariant } from '@backstitch/saga/variant';
import type { Order } from '../../services/order/src/domain/order.ts';
import type { Reservation } from '../../services/product/src/domain/reservation.ts';
import type { Input, Service, SimulationState } from './simulation-state.ts';
import type { MessageBody } from './wiring.ts';

/** Only a replica of this release produces these inputs, or can read them. */
const NEW_INPUT_TYPES = /^(restore|answer\.overdue|operator\..*|.*\.stalled)$/;
const NEW_EVENT_FIELDS = ['repeat', 'placedAtMs', 'request', 'mail', 'settledManually', 'coordination'];

export function isRoutedToPreviousRelease(
  simulation: SimulationState,
  service: string,
  input: MessageBody,
): boolean {
  const { isPreviousRelease, isRecovering, database } = simulation.getService(service);
  if (!isPreviousRelease || isRecovering || NEW_INPUT_TYPES.test(input.type)) return false;
  // The previous release knows no versions and would skip an added step, so it is replaced before one is added.
  if (simulation.saga.version > 1) return false;
  // The previous release of Payment charges without a command, and a recovery replays only commands, so it misses that charge.
  if (
    service === 'payment' &&
    input.coordination === 'orchestration' &&
    simulation.faultGroups.includes('restores')
  )
    return false;
  // The previous release of Order does not compensate a late success, so it is upgraded before a step is added.
  if (service === 'order' && simulation.faultGroups.includes('new-step')) return false;
  // A row that the previous release created lacks what a repeat needs, so its lost events need `saga reconcile`.
  return !simulation.faultGroups.includes('lost-events') || database.records.has(input.orderId);
}

function omitNewFields<Event extends { type: string }>(event: Event): Event {
  const omitted = event.type === 'order.approved' ? [...NEW_EVENT_FIELDS, 'totalCents'] : NEW_EVENT_FIELDS;
  return Object.fromEntries(Object.entries(event).filter(([field]) => !omitted.includes(field))) as Event;
}

/** Routes `body` as a replica that knows only choreography, and so no commands. */
export function routeAsPreviousRelease(
  { replica }: Service<SagaState>,
  body: MessageBody,
): MessageBody | undefined {
  return replica.routeMessage({ ...body, coordination: undefined });
}

function omitNewColumns(state: SagaState | Order | Reservation): SagaState | Order | Reservation {
  if ('paymentToken' in state) return { ...state, paymentToken: null };
  if (!('items' in state)) return state;
  return { ...state, reason: null, items: state.items.map(({ sku, quantity }) => ({ sku, quantity })) };
}

/** Wraps the current `decide` so that it neither reads nor writes the new fields of events, nor creates a row with new columns. */
export function decideAsPreviousRelease(
  before: SagaState | undefined,
  input: Input,
  decide: (input: Input) => Decision<SagaState>,
): Decision<SagaState> {
  const { state, events, ...effects } = decide(
    input.type === 'request.place'
      ? { ...input, request: { ...input.request, coordination: 'choreography' } }
      : omitNewFields(input),
  );
  return {
    ...effects,
    state: state && (before === undefined ? omitNewColumns(state) : { ...state, ...pickVariant(before) }),
    events: events?.map(omitNewFields),
  };
}
