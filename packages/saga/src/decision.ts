import type { HistoryEntry } from './history-entry.ts';
import type { SagaVariant } from './variant.ts';

/** One participant's record of one saga. It also holds the saga's id, in the definition's `idField`. */
export interface SagaState extends SagaVariant {
  status: string;
}

/** Anything that asks for a decision: a command, an event, a request, a timeout or the result of a job. It holds the id too. */
export interface SagaInput extends SagaVariant {
  type: string;
  /** Under choreography, the type of the event that was turned into this command. */
  trigger?: string;
  /** Added to the saga's history entry. No decision depends on it. */
  historyMetadata?: Pick<HistoryEntry, 'note' | 'detail' | 'callMs'>;
}

/** One of the participant's own past events, which its database has lost. Applying it must publish nothing. */
export interface RestoreInput<Event> extends SagaInput {
  type: 'restore';
  event: Event;
  occurredAtMs: number;
}

/** An operator's resolution of a stalled step: retry it, or record that it was settled by other means. */
export interface ResolveInput extends SagaInput {
  type: 'operator.retry' | 'operator.settle';
}

/** The context that a decider receives with the state and the input. */
export interface DecisionContext {
  /** The time by the database's clock. */
  nowMs: number;
  /** Whether a job that this decision schedules would start right after the commit. */
  canCallNow: boolean;
  /** The database was restored, so this input may have been handled before, with effects that the state has lost. */
  isRecovering: boolean;
}

/** What a decider returns. It is stored in one transaction. `Job` is the union of its kinds of job. */
export interface Decision<
  State,
  Event extends { type: string } = { type: string },
  Job extends { kind: string; payload: object } = { kind: string; payload: object },
> {
  /** The new state, if it changed. */
  state?: State;
  events?: Event[];
  /** A job to run after the commit. It replaces the saga's job of the same kind. */
  schedule?: Job;
  /** The kind of a job that is no longer needed. */
  unschedule?: Job['kind'];
  /** The kind of a job that is to run now, if it is suspended or waiting for a retry. */
  resume?: Job['kind'];
}

/** The decision that changes nothing. */
export const NO_CHANGE: Record<never, never> = {};

/** A step needs attention once it has failed this often, or has taken this long. */
export const stallThresholds = { failures: 5, ageMs: 60_000 } as const;

/** Returns whether the unfinished `step` has reached one of the `stallThresholds`, or was permanently refused. */
export function needsAttention(step: {
  failureCount: number;
  ageMs: number;
  stallCause: string | null;
}): boolean {
  const { failures, ageMs } = stallThresholds;
  return step.stallCause !== null || step.failureCount >= failures || step.ageMs > ageMs;
}

/** Republishes `outcome` if `command` is a repeat, because the first event may have been lost. Otherwise nothing changes. */
export function answerRepeat<Event>(command: { repeat?: boolean }, outcome: Event[]): { events?: Event[] } {
  return command.repeat ? { events: outcome.map((event) => ({ ...event, repeat: true })) } : NO_CHANGE;
}
