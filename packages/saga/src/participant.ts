import type { RecoveryOptions, Write } from '@backstitch/messaging';
import type { SqlClient } from '@backstitch/runtime';
import type { z } from 'zod';
import type { Decision, DecisionContext, RestoreInput, SagaInput, SagaState } from './decision.ts';
import type {
  ParticipantCommand,
  ParticipantContract,
  ParticipantEvent,
  SagaDefinition,
} from './definition.ts';
import type { JobDefinition } from './jobs.ts';
import type { OrchestratorOptions } from './orchestrator.ts';
import type { SagaRepository } from './repository.ts';

/** The inputs that Kafka gives the decider of `Name`, which is not the initiator: its commands, and its own events after a restore. */
export type ParticipantInput<Saga extends SagaDefinition, Name extends keyof Saga['participants']> =
  ParticipantCommand<Saga, Name> | RestoreInput<ParticipantEvent<Saga, Name>>;

/** What a service declares about its part in a saga. */
export interface ParticipantOptions<State, Input, Client, Related> {
  /**
   * The decider. It does no I/O, and is given every input of the participant: its commands or, for the initiator, the
   * others' events, and submitted requests, job results and `restore` inputs. `state` is undefined until a decision returns one.
   */
  decide(state: State | undefined, input: Input, context: DecisionContext, related: Related): Decision<State>;
  repository: SagaRepository<State>;
  /** By kind. A job of any other kind is left for a replica that knows it. */
  jobs?: Record<string, JobDefinition<State, Input, Client>>;
  /** Rows that several sagas share, such as a count of free seats. `decide` may change the loaded value in place. */
  related?: {
    /** Runs once for each batch, under its locks. */
    load(tx: SqlClient, inputs: Input[]): Promise<Related>;
    /** Returns writes that are committed with the batch. */
    save?(related: Related): Write[];
  };
  /** Lets the initiator run sagas whose `coordination` is `orchestration`. */
  orchestrator?: OrchestratorOptions<State>;
  /** Returns what to lock for `input`, if not its saga's id. */
  getLockKey?(input: Input): string;
  /** Returns whether `input` has a new id, for which no row needs to be looked up. */
  isNewSaga?(input: Input): boolean;
  /** Hooks into the recovery from a restored database. */
  recovery?: Pick<RecoveryOptions<SqlClient, Input>, 'onRebuilt' | 'describeLosses'>;
  /** The inputs that an operator may submit to `POST /corrections`. Without it there is no such route. */
  correctionSchema?: z.ZodType<SagaInput>;
}

/** A participant of a saga, ready for `startParticipant`. */
export interface ParticipantDefinition<State, Input, Client = never, Related = unknown>
  extends ParticipantOptions<State, Input, Client, Related> {
  saga: SagaDefinition;
  name: string;
  contract: ParticipantContract;
}

/** Declares how the participant `name` of `saga` decides, stores its state and runs its jobs. */
export function defineParticipant<
  Saga extends SagaDefinition,
  State extends SagaState,
  Input extends SagaInput,
  Client = never,
  Related = unknown,
>(
  saga: Saga,
  name: keyof Saga['participants'] & string,
  options: ParticipantOptions<State, Input, Client, Related>,
): ParticipantDefinition<State, Input, Client, Related> {
  const contract = saga.participants[name];
  if (contract === undefined) throw new Error(`The saga ${saga.name} has no participant ${name}`);
  return { ...options, saga, name, contract };
}
