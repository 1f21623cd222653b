import { computeBackoffMs } from '../backoff.ts';
import { type SqlExecutor, sanitizeText } from '../database/sql-client.ts';
import { getErrorMessage, Unavailable } from '../errors.ts';
import { createErrorReporter, type ReportEvent } from '../events.ts';
import { startPeriodicTask } from '../periodic-task.ts';
import type { JobCompletion, WorkItem } from '../processor/work-item.ts';
import { type Job, leaseDueJobs } from './job-store.ts';

/** The result of one run of a job. Without `retry`, the job is deleted. */
export interface JobOutcome<Input> {
  /** Handled in the transaction that ends this run, and only if the lease is still held. */
  input?: Input;
  /** Keeps the job for another run. With `error`, this run counts as a failure, and the backoff increases. */
  retry?: {
    error?: string;
    /** The minimum delay before the next run. */
    notBeforeMs?: number;
    /** Defers the next run until a handler calls `resume`, because retrying cannot fix `error`. */
    suspend?: boolean;
  };
}

/** Runs a service's jobs, which is where its network calls belong. */
export interface JobWorker<Input> {
  /** Runs `job`, at least once, and concurrently with itself if it exceeds `leaseMs`. A rejection causes a retry. */
  run(job: Job): Promise<JobOutcome<Input>>;
  /** Returns how many jobs may run concurrently now. At 0, jobs stay in the database, which is not polled. */
  concurrency(): number;
  /** How long a run holds its lease. The lease is not renewed. */
  leaseMs: number;
  /** The job kinds that `run` supports. Other kinds are left for other replicas. By default all kinds are run. */
  kinds?: readonly string[];
}

/** Runs jobs in a limited number of slots. */
export interface JobRunner {
  readonly leaseMs: number;
  hasFreeSlot(): boolean;
  /** Reserves a slot for `startJob`, and returns whether one was free. */
  reserveSlot(): boolean;
  releaseSlots(slotCount: number): void;
  /** Runs `job` in a slot that `reserveSlot` has reserved. */
  startJob(job: Job): void;
  /** Tells the runner that a due job was stored without a lease. */
  notifyJobQueued(): void;
  /** Stops starting jobs, and waits until the outcomes of the active ones are saved. */
  stop(): Promise<void>;
}

const POLL_INTERVAL_MS = 500;
const MAX_JOBS_PER_POLL = 500;

function toJobCompletion({ kind, key, lease, failures }: Job, { retry }: JobOutcome<unknown>): JobCompletion {
  if (retry === undefined) return { kind, key, lease };
  const retryInMs = Math.ceil(Math.max(retry.notBeforeMs ?? 0, computeBackoffMs(failures, 200, 10_000)));
  const error = retry.error && sanitizeText(retry.error, 500);
  return { kind, key, lease, retryInMs, suspend: retry.suspend, error };
}

/**
 * Starts to run jobs with `worker`, and saves each outcome through `submit`. Only the runner retries, so the clients
 * that a job calls must not.
 */
export function startJobRunner<Input>(
  sql: SqlExecutor,
  worker: JobWorker<Input>,
  submit: (item: WorkItem<Input>) => Promise<unknown>,
  report: ReportEvent,
): JobRunner {
  const activeRuns = new Set<Promise<void>>();
  let usedSlotCount = 0;
  let hasQueuedJobs = false;
  let isStopped = false;
  const getFreeSlotCount = (): number => (isStopped ? 0 : worker.concurrency() - usedSlotCount);
  const onError = createErrorReporter(report, 'running jobs');

  function handleFailure(error: unknown): JobOutcome<Input> {
    onError(error);
    return { retry: error instanceof Unavailable ? {} : { error: getErrorMessage(error) } };
  }

  function saveOutcome(job: Job, outcome: JobOutcome<Input>): Promise<unknown> {
    const { key, traceparent, tracestate } = job;
    return submit({
      key,
      input: outcome.input,
      traceparent,
      tracestate,
      completion: toJobCompletion(job, outcome),
    });
  }

  async function runJob(job: Job): Promise<void> {
    const outcome = await worker.run(job).catch(handleFailure);
    usedSlotCount--;
    if (hasQueuedJobs) poller.wake();
    // If the failure cannot be saved either, the lease expires, and the job becomes due again.
    await saveOutcome(job, outcome)
      .catch((error: unknown) => saveOutcome(job, handleFailure(error)))
      .catch(onError);
  }

  function startJob(job: Job): void {
    const running = runJob(job).then(() => void activeRuns.delete(running));
    activeRuns.add(running);
  }

  async function pollDueJobs(): Promise<boolean> {
    const limit = Math.min(getFreeSlotCount(), MAX_JOBS_PER_POLL);
    if (limit <= 0) return false;
    usedSlotCount += limit;
    let jobs: Job[] = [];
    try {
      jobs = await leaseDueJobs(sql, { limit: limit, leaseMs: worker.leaseMs, kinds: worker.kinds });
    } finally {
      usedSlotCount -= limit - jobs.length;
    }
    jobs.forEach(startJob);
    hasQueuedJobs = jobs.length === limit;
    return hasQueuedJobs;
  }

  const poller = startPeriodicTask(POLL_INTERVAL_MS, pollDueJobs, onError);
  // Queued jobs have priority over new ones.
  const hasFreeSlot = (): boolean => !hasQueuedJobs && getFreeSlotCount() > 0;

  return {
    leaseMs: worker.leaseMs,
    hasFreeSlot,
    reserveSlot() {
      const isFree = hasFreeSlot();
      if (isFree) usedSlotCount++;
      return isFree;
    },
    releaseSlots(slotCount) {
      usedSlotCount -= slotCount;
    },
    startJob,
    notifyJobQueued() {
      hasQueuedJobs = true;
      poller.wake();
    },
    async stop() {
      isStopped = true;
      await poller.stop();
      while (activeRuns.size > 0) await Promise.all(activeRuns);
    },
  };
}
