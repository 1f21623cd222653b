import { flushOutbox, queueDelivery } from './broker.ts';
import { finishIfCaughtUp } from './catch-up.ts';
import { assertStockInvariants } from './invariants.ts';
import { releaseJob } from './jobs.ts';
import { submitInput } from './services.ts';
import type { Input } from './simulation-state.ts';
import { copyDatabase, type Message, type SimulationState } from './simulation-state.ts';

export function backUpDatabase(simulation: SimulationState, name: string): void {
  const service = simulation.getService(name);
  if (service.isRecovering) return;
  service.backup = { database: copyDatabase(service.database), topicOffset: service.topic.length };
}

/**
 * Replaces the database of `name` with its last backup, and models the phases of packages/messaging/src/recovery.
 * No other input is decided during a rebuild, so the rebuild is one step. Calls in progress continue.
 * If `isReversed`, the lost events are applied newest first.
 */
export function restoreDatabase(simulation: SimulationState, name: string, isReversed: boolean): void {
  const service = simulation.getService(name);
  const { database, topicOffset } = service.backup;
  const unpublished = service.database.outbox.filter((message) => !database.outbox.includes(message));
  for (const { body } of unpublished)
    if (body.type === 'order.approved') simulation.orderIdsWithLostApproval.add(body.orderId);
  simulation.recordObservation(
    `faults: ${name} is restored${unpublished.length > 0 ? ', and loses unpublished decisions' : ''}`,
  );
  const lostMessages = service.topic
    .slice(topicOffset)
    .filter((message) => !database.outbox.includes(message) && message.body.type in simulation.saga.events);
  const unconsumed = simulation.deliveries.filter(
    ({ to, message }) => to === name && !database.inbox.has(message),
  );

  service.database = copyDatabase(database);
  service.wasRestored = true;
  // An older replica would retry the events of a newer version, so only the newest one can finish the rebuild.
  service.replicaIndex = -1;
  service.catchUpBacklog = new Set(unconsumed.map(({ message }) => message));
  for (const job of service.database.jobs.values()) if (!job.isSuspended) releaseJob(simulation, job);
  applyLostMessages(simulation, name, isReversed ? lostMessages.toReversed() : lostMessages);
  assertStockInvariants(simulation);
  flushOutbox(simulation, name);
  for (const delivery of unconsumed) queueDelivery(simulation, delivery);
  finishIfCaughtUp(simulation, name);
}

/** Applies `lostMessages`. One that throws is tried once more after the others, and must then succeed. */
function applyLostMessages(simulation: SimulationState, name: string, lostMessages: Message[]): void {
  const failedInputs: Input[] = [];
  for (const { body: event, occurredAtMs } of lostMessages) {
    const input = { type: 'restore', orderId: event.orderId, event, occurredAtMs } as Input;
    try {
      submitInput(simulation, name, input);
    } catch {
      failedInputs.push(input);
    }
  }
  for (const input of failedInputs) submitInput(simulation, name, input);
  if (name === 'payment')
    for (const [orderId, payment] of simulation.payments)
      simulation.payments.set(orderId, simulation.rules.markPossiblySent(payment));
}
