import type { Job, JobOutcome } from '@backstitch/messaging';
import type { CallFailure, Dependency } from '@backstitch/resilience';
import type { Clock } from '@backstitch/runtime';
import type { z } from 'zod';
import type { SagaInput } from './decision.ts';

/** A saga's state before and after one input. Both are the same object if the input changed nothing. */
export interface Transition<State> {
  before: State | undefined;
  after: State | undefined;
}

/** Decides `input` in the next transaction, and resolves after the commit. It rejects with a retriable error in an outage. */
export type Submit<State, Input> = (
  input: Input,
  traceparent?: string,
  tracestate?: string,
) => Promise<Transition<State>>;

/** The dependencies that a job receives. */
export interface JobContext<State, Input, Client> {
  /** The client of the system that the participant's jobs call. */
  client: Client;
  /** The breaker and bulkhead in front of `client`. */
  dependency: Dependency;
  submit: Submit<State, Input>;
  clock: Clock;
}

/** One kind of job: a call that a decision schedules, and that runs outside any transaction. */
export interface JobDefinition<State, Input, Client, Payload = unknown> {
  /** A stored payload that does not match fails the attempt. */
  payloadSchema: z.ZodType<Payload>;
  /** Runs at least once. `job.key` is the saga's id. The outcome's `input` goes to the decider. */
  run(
    job: Omit<Job, 'payload'> & { payload: Payload },
    context: JobContext<State, Input, Client>,
  ): Promise<JobOutcome<Input>>;
}

/** Returns `definition`, having checked that `run` takes what `payloadSchema` gives. */
export function defineJob<State, Input, Client, Payload>(
  definition: JobDefinition<State, Input, Client, Payload>,
): JobDefinition<State, Input, Client, Payload> {
  return definition;
}

/** The input that reports a failed or permanently refused call to `Callee`. */
export type CallFailureInput<Callee extends string> = SagaInput &
  ({ type: `${Callee}.failed`; wasSent: boolean } | { type: `${Callee}.stalled`; cause: string });

/**
 * Returns the outcome of a job whose call to `callee` failed. The job is kept: it is retried or,
 * after a permanent refusal, suspended. `idFields`, such as `{ tripId }`, is added to the input.
 */
export function createFailureOutcome<Callee extends string, IdFields extends object>(
  callee: Callee,
  idFields: IdFields,
  { kind, reason, durationMs, retryAfterMs }: CallFailure,
): JobOutcome<IdFields & CallFailureInput<Callee>> {
  const call = { detail: reason, callMs: Math.round(durationMs) };
  if (kind === 'refused') {
    const cause = `The ${callee} refused the call with ${reason}`;
    return {
      input: { ...idFields, type: `${callee}.stalled`, cause, historyMetadata: { ...call, note: 'refused' } },
      retry: { error: reason, suspend: true },
    };
  }
  const wasSent = kind !== 'blocked';
  const historyMetadata = { ...call, note: wasSent ? 'unknown' : 'blocked' } as const;
  return {
    input: { ...idFields, type: `${callee}.failed`, wasSent, historyMetadata },
    retry: { error: wasSent ? reason : undefined, notBeforeMs: retryAfterMs },
  };
}
