import type { z } from 'zod';

/** Who turns one step's outcome into the next command: each participant for itself, or the saga's initiator. */
export const coordinationModes = ['choreography', 'orchestration'] as const;

/** One of `coordinationModes`. */
export type Coordination = (typeof coordinationModes)[number];

/** How far one step of one saga has got. */
export type StepStatus = 'pending' | 'succeeded' | 'failed' | 'compensated';

/** A command, and the event that reports that it was carried out. */
export interface SagaAction {
  command: string;
  success: string;
  /** What a saga waits for meanwhile, such as `hotel booking`. */
  description: string;
}

/** One step of a saga, which one participant carries out in its own database. */
export interface SagaStep extends SagaAction {
  participant: string;
  /** Once the pivot has succeeded, the saga no longer fails: the steps after it are retried until they succeed. */
  kind: 'compensatable' | 'pivot' | 'retriable';
  /** The event by which the participant refuses the step. */
  failure?: string;
  /** Undoes the step. A participant must accept it before the step's own command too, and then ignore that command. */
  compensation?: SagaAction;
  /** The first `version` of the definition that has this step. A saga that started earlier finishes without it. */
  sinceVersion?: number;
}

/** One service of a saga. */
export interface ParticipantContract {
  /** The topic that only this participant writes. */
  topic: string;
  /** The events that it publishes in addition to the outcomes of its steps. */
  otherEvents?: readonly string[];
  /** What each status of its saga table says of its step. Tools that show or check a saga use this. */
  statuses?: Record<string, StepStatus>;
}

/** What all participants of a saga agree on. It is plain data, so a browser can import it too. */
export interface SagaDefinition {
  /** Names one saga in logs and traces, such as `trip`. */
  name: string;
  /** The field that holds a saga's id, a UUID, in every message, input and table. */
  idField: string;
  /** Increase it with each change of `steps`. Each saga records it, and finishes under it. */
  version: number;
  /** Sent as `ce_dataschema`. A message with another value becomes a dead letter. */
  dataSchema: string;
  /** The participant that starts each saga, receives every outcome, and orchestrates where that mode is chosen. */
  initiator: { participant: string; startEvent: string; cancelEvent?: string };
  participants: Record<string, ParticipantContract>;
  steps: readonly SagaStep[];
  /** The schema of each event's data, by its type. */
  events: Record<string, z.ZodType<object>>;
  /** The schema of each command's data. In choreography a command has the data of the event that triggers it. */
  commands: Record<string, z.ZodType<object>>;
  /** The statuses that end a saga. Reaching one is logged at the level `info`. */
  finalStatuses: readonly string[];
}

/** One of the messages that `Schemas` describes, as a decider takes or returns it: its data, with a `type` field. */
export type SagaMessage<Schemas extends Record<string, z.ZodType<object>>, Type = keyof Schemas> = {
  [T in Type & keyof Schemas]: { type: T } & z.infer<Schemas[T]>;
}[Type & keyof Schemas];

type StepsBy<Saga extends SagaDefinition, Name> = Extract<Saga['steps'][number], { participant: Name }>;
type Field<Value, Key extends string> = Value extends Record<Key, infer Result> ? Result : never;
type Actions<Step> = Step | Field<Step, 'compensation'>;
type OtherEvent<Contract> = Field<Contract, 'otherEvents'> extends readonly (infer Type)[] ? Type : never;

/** The commands that the participant `Name` of `Saga` carries out. */
export type ParticipantCommand<Saga extends SagaDefinition, Name> = SagaMessage<
  Saga['commands'],
  Field<Actions<StepsBy<Saga, Name>>, 'command'>
>;

/** The events that the participant `Name` of `Saga` publishes. */
export type ParticipantEvent<
  Saga extends SagaDefinition,
  Name extends keyof Saga['participants'],
> = SagaMessage<
  Saga['events'],
  | Field<Actions<StepsBy<Saga, Name>>, 'success'>
  | Field<StepsBy<Saga, Name>, 'failure'>
  | ([Field<Saga['participants'][Name], 'otherEvents'>] extends [never]
      ? never
      : OtherEvent<Saga['participants'][Name]>)
  | (Name extends Saga['initiator']['participant']
      ? Field<Saga['initiator'], 'startEvent'> | Field<Saga['initiator'], 'cancelEvent'>
      : never)
>;

/** Returns `definition` with its literal types. Throws if it names a participant, event or command that it does not declare. */
export function defineSaga<const Saga extends SagaDefinition>(definition: Saga): Saga {
  function assertDeclared(section: 'participants' | 'events' | 'commands', names: string[]): void {
    const unknownName = names.find((name) => !Object.hasOwn(definition[section], name));
    if (unknownName !== undefined)
      throw new Error(`The saga ${definition.name} names ${unknownName}, which is not in ${section}`);
  }
  const { initiator, participants, steps, version } = definition;
  assertDeclared(
    'participants',
    [initiator, ...steps].map(({ participant }) => participant),
  );
  for (const name of Object.keys(participants)) {
    assertDeclared('events', getPublishedEvents(definition, name));
    assertDeclared('commands', getCommands(definition, name));
  }
  const futureStep = steps.find(({ sinceVersion = 1 }) => sinceVersion > version);
  if (futureStep !== undefined)
    throw new Error(
      `The step ${futureStep.command} has sinceVersion ${futureStep.sinceVersion}, but version is ${version}`,
    );
  return definition;
}

/** Returns the steps of a saga that was started under `version`. */
export function getSteps(saga: SagaDefinition, version: number): SagaStep[] {
  return saga.steps.filter(({ sinceVersion = 1 }) => sinceVersion <= version);
}

/** Returns `step` and its compensation, if it has one. */
export function getActions(step: SagaStep): SagaAction[] {
  return step.compensation === undefined ? [step] : [step, step.compensation];
}

/** Returns the types of the commands that `participant` carries out. */
export function getCommands(saga: SagaDefinition, participant: string): string[] {
  const ownSteps = saga.steps.filter((step) => step.participant === participant);
  return ownSteps.flatMap(getActions).map(({ command }) => command);
}

/** Returns the types of the events that `participant` publishes. */
export function getPublishedEvents(saga: SagaDefinition, participant: string): string[] {
  const { initiator, participants, steps } = saga;
  const requests = participant === initiator.participant ? [initiator.startEvent, initiator.cancelEvent] : [];
  const outcomes = steps
    .filter((step) => step.participant === participant)
    .flatMap(({ success, failure, compensation }) => [success, failure, compensation?.success]);
  return [...requests, ...outcomes, ...(participants[participant]?.otherEvents ?? [])].filter(
    (type) => type !== undefined,
  );
}

/** Returns the topic of every participant of `saga`. */
export function getTopics(saga: SagaDefinition): string[] {
  return Object.values(saga.participants).map(({ topic }) => topic);
}

/** Returns the topics that `participant` consumes, which are those of all the others. */
export function getInputTopics(saga: SagaDefinition, participant: string): string[] {
  return getTopics(saga).filter((topic) => topic !== saga.participants[participant]?.topic);
}

/** Returns the id of the saga that `value`, an event, input or state, belongs to. */
export function getSagaId({ idField }: SagaDefinition, value: object): string {
  return (value as Record<string, string>)[idField] as string;
}

/** Returns the last six characters of `id`. Logs and traces show only those, because an id may grant access to its saga. */
export function shortenId(id: string): string {
  return id.slice(-6);
}
