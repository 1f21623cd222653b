import type { CloudEvent } from '@backstitch/messaging';
import { getCommands, type SagaDefinition } from '@backstitch/saga/definition';
import { getSubscribedEvents } from '@backstitch/saga/routing';
import type { SagaVariant } from '@backstitch/saga/variant';
import { getDefinitionAt } from './definitions.ts';
import type { Rules } from './rules.ts';

/** An event or a command. */
export type MessageBody = { type: string; orderId: string } & SagaVariant;

/** One participant, as built from one version of the definition. */
export interface Replica {
  saga: SagaDefinition;
  /** Returns the decider's input for `body`, or undefined if the participant ignores it. */
  routeMessage(body: MessageBody): MessageBody | undefined;
  /** Like `routeMessage`, but parses `body` first, as the consumer does. Throws `Unavailable` if it must be retried. */
  readMessage(body: MessageBody): MessageBody | undefined;
}

/** What every run of one simulation shares. */
export interface Wiring {
  rules: Rules;
  saga: SagaDefinition;
  /** By participant: a replica of each version that has the participant, oldest first. */
  replicas: Map<string, Replica[]>;
}

function createReplica(rules: Rules, saga: SagaDefinition, name: string): Replica {
  const types = [...getSubscribedEvents(saga, name), ...getCommands(saga, name)];
  const parseMessage = rules.createMessageParser(saga, types);
  const routeMessage = rules.createMessageRouter(saga, name);
  function readMessage(body: MessageBody): MessageBody | undefined {
    const parsed = parseMessage({ type: body.type, data: () => body } as CloudEvent);
    return parsed && routeMessage(parsed as MessageBody);
  }
  return { saga, routeMessage, readMessage };
}

/** Derives the participants of `saga`, and the messages that each version of each one acts on. */
export function createWiring(rules: Rules, saga: SagaDefinition): Wiring {
  const definitions = Array.from({ length: saga.version }, (_, index) => getDefinitionAt(saga, index + 1));
  const createReplicas = (name: string): Replica[] =>
    definitions
      .filter(({ participants }) => name in participants)
      .map((definition) => createReplica(rules, definition, name));
  const replicas = new Map(Object.keys(saga.participants).map((name) => [name, createReplicas(name)]));
  return { rules, saga, replicas };
}
