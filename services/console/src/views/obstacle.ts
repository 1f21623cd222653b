import { type OrderView, orderSaga, type ParticipantName } from '@backstitch/contracts';
import { formatSentence } from '@backstitch/contracts/format';
import {
  describeFault,
  type Fault,
  type Health,
  isReplicaReady,
  type TimelineStep,
} from '@backstitch/operator-api';
import { getActions, type SagaDefinition } from '@backstitch/saga/definition';
import { getStepStatus } from './step-descriptions.ts';
import { capitalizeText } from './text.ts';

/** What is known of an unfinished order, and of the system. */
interface Evidence {
  order: OrderView;
  steps: TimelineStep[];
  health: Health;
}

type FaultEffects = Partial<Record<Fault['kind'], string>>;

const saga: SagaDefinition = orderSaga;
/** The faults that keep a service from handling a message, and those that keep its messages from arriving. */
const RECEIVER_FAULTS: FaultEffects = {
  pause: 'is paused',
  slow: 'is slowed down',
  error: 'fails to handle its messages',
};
const SENDER_FAULTS: FaultEffects = { 'lose-events': 'loses the events that it sends' };

function listFaults({ order, health }: Evidence, target: string): Fault[] {
  return health.faults.filter((fault) => fault.target === target && (fault.orderId ?? order.id) === order.id);
}

/** Returns why `service` cannot do its part: an outage of all its replicas, or one of the faults in `effects`. */
function describeService(evidence: Evidence, service: string, effects: FaultEffects): string | undefined {
  const { replicas = [], cause } = evidence.health.services.find(({ name }) => name === service) ?? {};
  if (cause && !replicas.some(isReplicaReady)) return cause;
  const effect = listFaults(evidence, service)
    .map(({ kind }) => effects[kind])
    .find(Boolean);
  return effect && `${capitalizeText(service)} ${effect}.`;
}

/** Returns why a message from `sender` does not reach `receiver`. */
function describeDelivery(evidence: Evidence, sender: string, receiver: string): string | undefined {
  if (evidence.health.postgres === 'DOWN') return 'PostgreSQL is down.';
  if (evidence.health.kafka === 'DOWN') return 'Kafka is down, so messages wait in the outboxes.';
  return (
    describeService(evidence, receiver, RECEIVER_FAULTS) ?? describeService(evidence, sender, SENDER_FAULTS)
  );
}

/** Returns why the pending call of `service` to one of its dependencies, or only to `callee`, has no result. */
function describeCall(evidence: Evidence, service: ParticipantName, callee?: string): string | undefined {
  const outage = describeService(evidence, service, {});
  if (outage) return outage;
  const breakers = evidence.health.breakers.filter(
    (breaker) => breaker.service === service && breaker.name === (callee ?? breaker.name),
  );
  for (const { name, state, mode, lastFailureReason } of breakers) {
    if (mode === 'open') return `The ${name} breaker is forced open, so the ${name} is not called.`;
    if (state !== 'closed')
      return formatSentence(`The ${name} breaker is open, because the ${name} fails: ${lastFailureReason}`);
  }
  const lastCall = evidence.steps.findLast(
    (step) => step.service === service && (step.callMs !== undefined || step.on.endsWith('.pending')),
  );
  if (lastCall?.detail && lastCall.to === undefined)
    return formatSentence(`${lastCall.summary} (${lastCall.detail})`);
  const [fault] = breakers.flatMap(({ name }) => listFaults(evidence, name));
  return fault && `A fault is active: ${describeFault(fault)}.`;
}

/** Returns why Order has no outcome of `command` yet. */
function describeAwaitedCommand(evidence: Evidence, command: string): string | undefined {
  const index = saga.steps.findIndex((step) => getActions(step).some((action) => action.command === command));
  const step = saga.steps[index];
  if (step === undefined) return describeCall(evidence, 'order', 'mailer');
  const service = step.participant as ParticipantName;
  const isCompensation = command !== step.command;
  const outcomes = [isCompensation ? step.compensation?.success : step.success, step.failure];
  const ownSteps = evidence.steps.filter((candidate) => candidate.service === service);

  if (ownSteps.some(({ emits }) => emits?.some((type) => outcomes.includes(type)))) {
    const cause = describeDelivery(evidence, service, 'order');
    return cause && `${cause} ${capitalizeText(service)} has answered, but Order has not handled the answer.`;
  }
  const isTriggeredByOrder = isCompensation || evidence.order.coordination === 'orchestration';
  const sender = (isTriggeredByOrder ? undefined : saga.steps[index - 1]?.participant) ?? 'order';
  const isCalling = getStepStatus(service, ownSteps.findLast(({ to }) => to)?.to) === 'pending';
  return (
    (isCalling ? describeCall(evidence, service) : undefined) ?? describeDelivery(evidence, sender, service)
  );
}

/**
 * Returns what keeps `order` from advancing, or null if nothing is known to. Order itself knows only which answer it
 * lacks, so this compares that with what the other services did in `steps`, and with their `health`.
 */
export function findObstacle(order: OrderView | null, steps: TimelineStep[], health: Health): string | null {
  if (order === null)
    return health.services.find(({ name }) => name === 'order')?.cause ?? 'Order does not answer.';
  if (order.stallCause !== null) return `${formatSentence(order.stallCause)} The step waits for an operator.`;
  const causes = order.awaitedSteps.flatMap(
    (command) => describeAwaitedCommand({ order, steps, health }, command) ?? [],
  );
  return [...new Set(causes)].join(' ') || null;
}
