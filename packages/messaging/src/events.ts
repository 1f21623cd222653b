import type { RecoveryStatus } from './recovery/state.ts';
import type { Gap } from './transport.ts';

/**
 * Why a record is a dead letter. Every cause but `unreadable` means a valid event, which is retried automatically and
 * cannot be discarded.
 */
export type DeadLetterCause = 'unreadable' | 'failed' | 'crashed' | 'unsendable';

/** A notification for logs and metrics. The package logs nothing itself. */
export type MessagingEvent =
  | { type: 'committed'; inputs: number; duplicates: number; durationMs: number }
  | { type: 'published'; eventTypes: string[] }
  /** A record was stored as a dead letter. */
  | { type: 'parked'; cause: DeadLetterCause; topic: string; error: string }
  | { type: 'consuming'; consuming: boolean }
  /** Kafka deleted these records before they were handled. */
  | ({ type: 'gap' } & Gap)
  /** The database was restored, and its recovery has entered this phase. */
  | ({ type: 'recovery' } & RecoveryStatus)
  /** The background activity `during` failed with `error`, and will be retried. */
  | { type: 'trouble'; during: string; error: unknown };

/** Receives each `MessagingEvent`. */
export type ReportEvent = (event: MessagingEvent) => void;

/** Returns a function that reports its argument as an error of the background activity `during`. */
export function createErrorReporter(report: ReportEvent, during: string): (error: unknown) => void {
  return (error) => report({ type: 'trouble', during, error });
}
