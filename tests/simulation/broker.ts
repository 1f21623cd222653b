import { finishIfCaughtUp } from './catch-up.ts';
import { isRoutedToPreviousRelease, routeAsPreviousRelease } from './previous-release.ts';
import type { Delivery, Input, Message, SimulationState } from './simulation-state.ts';
import type { MessageBody } from './wiring.ts';

/** Publishes the committed messages of the service `name`, unless its relay is paused. */
export function flushOutbox(simulation: SimulationState, name: string): void {
  const { database, topic, isRelayPaused } = simulation.getService(name);
  if (isRelayPaused) return;
  for (const message of database.outbox.splice(0)) {
    topic.push(message);
    publishMessage(simulation, name, message);
  }
}

/** Queues `message` for each service other than `from` of which some replica could act on it. */
export function publishMessage(simulation: SimulationState, from: string, message: Message): void {
  const hasPreviousRelease = simulation.faultGroups.includes('mixed-versions');
  for (const [to, service] of simulation.services) {
    const isConsumer =
      to !== from &&
      (service.replicas.some(({ routeMessage }) => routeMessage(message.body)) ||
        (hasPreviousRelease && routeAsPreviousRelease(service, message.body)));
    if (!isConsumer) continue;
    const delivery = { to, message };
    simulation.deliveries.push(delivery);
    queueDelivery(simulation, delivery);
  }
}

export function queueDelivery(simulation: SimulationState, delivery: Delivery): void {
  simulation.readyTasks.push({
    orderId: delivery.message.body.orderId,
    delivery,
    run: () => consumeDelivery(simulation, delivery),
  });
}

function readMessage(simulation: SimulationState, name: string, body: MessageBody): MessageBody | undefined {
  const service = simulation.getService(name);
  if (!isRoutedToPreviousRelease(simulation, name, body)) return service.replica.readMessage(body);
  // The previous release makes a dead letter of a command. No operator redrives it here.
  return routeAsPreviousRelease(service, body);
}

function consumeDelivery(simulation: SimulationState, { to, message }: Delivery): void {
  const { database, catchUpBacklog } = simulation.getService(to);
  if (database.inbox.has(message)) {
    simulation.recordObservation('messaging: the inbox drops a copy', message.body.orderId);
  } else {
    const input = readMessage(simulation, to, message.body);
    if (input !== undefined) simulation.submitInput(to, input as Input);
  }
  database.inbox.add(message);
  if (catchUpBacklog?.delete(message)) finishIfCaughtUp(simulation, to);
}
