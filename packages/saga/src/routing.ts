import { getActions, getPublishedEvents, getSteps, type SagaDefinition } from './definition.ts';
import type { SagaVariant } from './variant.ts';

/** The type of the input that a participant's decider gets, by the type of the message that causes it. */
export type Routes = Map<string, string>;

/**
 * Choreography: a step starts on the success of the step before it. It is compensated on a cancel request, and on the
 * failure of any later step.
 */
function getChoreographyRoutes(saga: SagaDefinition, participant: string, version: number): Routes {
  const { startEvent, cancelEvent } = saga.initiator;
  const steps = getSteps(saga, version);
  const routes: Routes = new Map();
  for (const [index, step] of steps.entries()) {
    if (step.participant !== participant) continue;
    routes.set(steps[index - 1]?.success ?? startEvent, step.command);
    if (step.compensation === undefined) continue;
    for (const trigger of [cancelEvent, ...steps.slice(index + 1).map(({ failure }) => failure)])
      if (trigger !== undefined) routes.set(trigger, step.compensation.command);
  }
  return routes;
}

/**
 * Returns the messages that `participant` acts on in a saga of the given variant. It ignores all others. The initiator
 * receives every event of the others as it is. Under orchestration, they receive nothing but their commands.
 */
export function getRoutes(
  saga: SagaDefinition,
  participant: string,
  { sagaVersion, coordination }: SagaVariant = {},
): Routes {
  const version = sagaVersion ?? 1;
  let types: string[];
  if (participant === saga.initiator.participant) {
    types = Object.keys(saga.participants).flatMap((name) =>
      name === participant ? [] : getPublishedEvents(saga, name),
    );
  } else if (coordination === 'orchestration') {
    const ownSteps = getSteps(saga, version).filter((step) => step.participant === participant);
    types = ownSteps.flatMap(getActions).map(({ command }) => command);
  } else {
    return getChoreographyRoutes(saga, participant, version);
  }
  return new Map(types.map((type) => [type, type]));
}

/** Returns the types of the events that `participant` acts on under choreography, in any version of `saga`. */
export function getSubscribedEvents(saga: SagaDefinition, participant: string): string[] {
  const versions = Array.from({ length: saga.version }, (_, index) => index + 1);
  return [
    ...new Set(versions.flatMap((sagaVersion) => [...getRoutes(saga, participant, { sagaVersion }).keys()])),
  ];
}

/**
 * Returns a function that converts a message to the input of the decider of `participant`, or to undefined if that
 * participant ignores it. An input that an event triggered names the event in `trigger`.
 */
export function createMessageRouter(
  saga: SagaDefinition,
  participant: string,
): <Message extends { type: string } & SagaVariant>(
  message: Message,
) => (Message & { trigger?: string }) | undefined {
  const routesByVariant = new Map<string, Routes>();
  return (message) => {
    const variantKey = `${message.sagaVersion} ${message.coordination}`;
    const routes = routesByVariant.get(variantKey) ?? getRoutes(saga, participant, message);
    routesByVariant.set(variantKey, routes);
    const type = routes.get(message.type);
    if (type === undefined) return undefined;
    return type === message.type ? message : { ...message, type, trigger: message.type };
  };
}
