import { getPublishedEvents, type SagaDefinition } from '@backstitch/saga/definition';
import { getRoutes } from '@backstitch/saga/routing';

export type MessageVariant = 'forward' | 'refusal' | 'undo' | 'command' | 'undo-command';

/** One type of event or command, with the participant that writes it and those that act on it. */
export interface MessageRoute {
  type: string;
  variant: MessageVariant;
  writer: string;
  readers: string[];
}

/** Returns the participants of `saga` in the order in which a saga first reaches them. */
export function listParticipants({ initiator, steps }: SagaDefinition): string[] {
  return [...new Set([initiator, ...steps].map(({ participant }) => participant))];
}

/** Returns the type and the variant of each message of `saga`, in causal order. */
function listMessageTypes(saga: SagaDefinition): [string | undefined, MessageVariant][] {
  const { initiator, steps, participants } = saga;
  const statusEvents = participants[initiator.participant]?.otherEvents ?? [];
  const isCancellation = (type: string): boolean => type.endsWith('.canceled');
  type Entry = [string | undefined, MessageVariant];
  return [
    [initiator.startEvent, 'forward'],
    ...steps.flatMap(({ command, success, failure }): Entry[] => [
      [command, 'command'],
      [success, 'forward'],
      [failure, 'refusal'],
    ]),
    ...statusEvents.filter((type) => !isCancellation(type)).map((type): Entry => [type, 'forward']),
    [initiator.cancelEvent, 'undo'],
    ...steps.flatMap(({ compensation }): Entry[] => [
      [compensation?.command, 'undo-command'],
      [compensation?.success, 'undo'],
    ]),
    ...statusEvents.filter(isCancellation).map((type): Entry => [type, 'undo']),
  ];
}

/** Returns the messages of the current version of `saga`, in causal order. */
export function listMessages(saga: SagaDefinition): MessageRoute[] {
  const participants = listParticipants(saga);
  return listMessageTypes(saga).flatMap(([type, variant]) => {
    if (type === undefined) return [];
    const coordination = type in saga.commands ? 'orchestration' : 'choreography';
    const publisher = participants.find((name) => getPublishedEvents(saga, name).includes(type));
    const readers = participants.filter((name) =>
      getRoutes(saga, name, { sagaVersion: saga.version, coordination }).has(type),
    );
    return { type, variant, writer: publisher ?? saga.initiator.participant, readers };
  });
}
