import type { Decision, SagaInput, SagaState } from '@backstitch/saga/decision';
import type { OrderInput } from '../../services/order/src/domain/order.ts';
import type { PaymentInput } from '../../services/payment/src/domain/payment.ts';
import type { Reservation, StockInput } from '../../services/product/src/domain/reservation.ts';
import type { AddedParticipant } from './added-participants.ts';
import { flushOutbox } from './broker.ts';
import { runWithDefinition } from './definitions.ts';
import { resumeJob, scheduleJob, unscheduleJob } from './jobs.ts';
import { decideAsPreviousRelease, isRoutedToPreviousRelease } from './previous-release.ts';
import type { Input, SimulationState } from './simulation-state.ts';
import type { MessageBody } from './wiring.ts';

/** Calls the real decider of `service`, as its handler does. */
function callDecider(simulation: SimulationState, service: string, input: Input): Decision<SagaState> {
  const { rules, orders, reservations, stockLevels, payments } = simulation;
  const { orderId } = input;
  const { database, isRecovering } = simulation.getService(service);
  const nowMs = simulation.getNowMs(service);
  const context = { nowMs, canCallNow: simulation.canStartJob(service), isRecovering };
  switch (service) {
    case 'order':
      return rules.decideOrder(orders.get(orderId), input as OrderInput, nowMs);
    case 'product':
      return rules.decideReservation(reservations.get(orderId), input as StockInput, stockLevels, nowMs);
    case 'payment':
      return rules.decidePayment(payments.get(orderId), input as PaymentInput, {
        ...context,
        needsIntent: simulation.stripe !== undefined,
      });
    default:
      return (rules.addedParticipants[service] as AddedParticipant).decide(
        database.records.get(orderId),
        input,
        context,
      );
  }
}

/** Decides `input` as the current replica of `name` does. Throws `Unavailable` if only a newer replica can. */
function decideInput(simulation: SimulationState, name: string, input: Input): Decision<SagaState> {
  const { database, replica } = simulation.getService(name);
  const before = database.records.get(input.orderId);
  if (isRoutedToPreviousRelease(simulation, name, input)) {
    simulation.recordObservation(`versions: the previous release of ${name} decides`, input.orderId);
    return decideAsPreviousRelease(before, input, (knownInput) => callDecider(simulation, name, knownInput));
  }
  const { coordinateDecision, orchestrator } = simulation.rules;
  const participant = { saga: replica.saga, name, orchestrator: name === 'order' ? orchestrator : undefined };
  return runWithDefinition(replica.saga, () =>
    coordinateDecision<SagaState>(participant, before, input, callDecider(simulation, name, input)),
  );
}

function updateStockLevels(
  { rules, reservations, stockLevels }: SimulationState,
  input: Input,
  after: Reservation,
): void {
  const computeStockLevels = input.type === 'restore' ? rules.moveRestoredUnits : rules.moveUnits;
  for (const stockLevel of computeStockLevels(stockLevels, reservations.get(input.orderId), after))
    stockLevels.set(stockLevel.sku, stockLevel);
}

function describeInput(input: Input): string {
  if (input.type === 'restore') return `restore of ${input.event.type}`;
  const { type, trigger }: SagaInput = input;
  return `${'repeat' in input && input.repeat ? 'repeated ' : ''}${type}${trigger ? ` (on ${trigger})` : ''}`;
}

/** Decides `input`, and stores the decision in one transaction. */
export function submitInput(simulation: SimulationState, service: string, input: Input): void {
  const { orderId } = input;
  const { outbox, records } = simulation.getService(service).database;
  const before = records.get(orderId);
  const { state, events, schedule, unschedule, resume } = decideInput(simulation, service, input);

  const fromStatus = before?.status ?? 'none';
  const change = state && state.status !== fromStatus ? ` → ${state.status}` : '';
  simulation.recordObservation(`${service}: ${describeInput(input)} in ${fromStatus}${change}`, orderId);
  if (state !== undefined && service === 'product')
    updateStockLevels(simulation, input, state as Reservation);
  if (state !== undefined) records.set(orderId, state);
  for (const event of events ?? [])
    outbox.push({ body: event as MessageBody, occurredAtMs: simulation.getNowMs(service) });
  flushOutbox(simulation, service);
  if (schedule !== undefined)
    scheduleJob(simulation, {
      service,
      orderId,
      ...schedule,
      lease: null,
      failureCount: 0,
      isSuspended: false,
      isWaiting: false,
    });
  if (unschedule !== undefined) unscheduleJob(simulation, { service, kind: unschedule, orderId });
  if (resume !== undefined) resumeJob(simulation, { service, kind: resume, orderId });
}

/** Queues `input`, a request or a timeout. A recovering service rejects it, so it is retried until the recovery ends. */
export function queueInput(
  simulation: SimulationState,
  service: string,
  input: Input,
  submit = submitInput,
): void {
  const task = {
    orderId: input.orderId,
    run(): void {
      if (simulation.getService(service).isRecovering) simulation.delayedTasks.push(task);
      else submit(simulation, service, input);
    },
  };
  simulation.readyTasks.push(task);
}
