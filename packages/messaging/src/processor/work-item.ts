import type { JobId } from '../jobs/job-store.ts';
import type { TraceContext } from '../trace-context.ts';

/** An input for the handler, with the trace context of its sender. */
export interface Delivery<Input> extends Partial<TraceContext> {
  input: Input;
}

/** The end of one run of a job. Without `retryInMs`, the job is deleted. */
export interface JobCompletion extends JobId {
  lease: string;
  retryInMs?: number;
  /** The job is not due until it is resumed. */
  suspend?: boolean;
  /** Set if the run counts as a failure. */
  error?: string;
}

/** A command, event or job outcome for the processor. `input` is optional, because a job may end without one. */
export interface WorkItem<Input = unknown> extends Partial<Delivery<Input>> {
  /** The key to lock. */
  key: string;
  /** For an event: `input` is delivered only if the inbox does not hold this id. */
  eventId?: string;
  /** For a job outcome: `input` is delivered only if the job's lease is still held. */
  completion?: JobCompletion;
  /** `input` restores a lost decision, so it is admitted during a recovery. */
  isRestore?: boolean;
}
