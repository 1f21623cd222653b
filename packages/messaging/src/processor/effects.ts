import { v7 as uuidV7 } from 'uuid';
import type { EventDraft } from '../cloud-event.ts';
import type { SqlExecutor } from '../database/sql-client.ts';
import { executeCombinedWrites, type Write } from '../database/writes.ts';
import type { JobRunner } from '../jobs/job-runner.ts';
import {
  createJobDelete,
  createJobResume,
  createJobUpsert,
  type JobDraft,
  type JobId,
} from '../jobs/job-store.ts';
import { createOutboxInsert } from '../outbox/outbox-store.ts';
import type { Relay } from '../outbox/relay.ts';

/** The side effects that a handler can request. They are stored in its transaction, and start only after the commit. */
export interface Effects {
  /**
   * Adds `event` to the outbox. With `canWait`, its send is delayed by up to 100 ms, to share a request with later
   * events.
   */
  publish(event: EventDraft, options?: { canWait: boolean }): void;
  /** Adds `write` to the statement that stores the other effects, which saves a round trip. */
  write(write: Write): void;
  /** Schedules `job`, and replaces any job of the same kind and key. */
  schedule(job: JobDraft): void;
  /** Deletes a job. A run that has already been leased is not interrupted. */
  unschedule(kind: string, key: string): void;
  /** Makes a job due now if it is suspended or waiting for a retry. */
  resume(kind: string, key: string): void;
  /**
   * Returns whether the next scheduled job may start immediately after the commit. After a false result that job is
   * always queued, so a handler can safely store that its request has not been sent.
   */
  canStartJob(): boolean;
}

/** The effects of one transaction, with the methods by which the processor completes them. */
export interface PendingEffects extends Effects {
  saveAll(tx: SqlExecutor): Promise<void>;
  /** Passes the events to the relay and the jobs to the runner in memory, so neither has to read them back. */
  onCommit(): void;
  /** Releases the reserved job slots. If the transaction committed despite its error, polling finds its rows. */
  onRollback(): void;
}

/** Creates the empty effects of one transaction. `nowMs` becomes the time of its events. */
export function createPendingEffects(relay: Relay, runner: JobRunner, nowMs: number): PendingEffects {
  const id = uuidV7();
  const createdAt = new Date(nowMs).toISOString();
  const events: EventDraft[] = [];
  const scheduled = new Map<string, JobDraft & { lease: string | null }>();
  const unscheduled = new Map<string, JobId>();
  const resumed = new Map<string, JobId>();
  const writes: Write[] = [];
  let reservedSlotCount = 0;
  let mayStartJob = true;
  let eventsCanWait = true;

  function publish(event: EventDraft, { canWait } = { canWait: false }): void {
    events.push(event);
    eventsCanWait &&= canWait;
  }

  // The result is retained, because a slot can become free between this call and `schedule`.
  function canStartJob(): boolean {
    mayStartJob = runner.hasFreeSlot();
    return mayStartJob;
  }

  function unschedule(kind: string, key: string): void {
    const jobName = `${kind} ${key}`;
    if (scheduled.get(jobName)?.lease) {
      runner.releaseSlots(1);
      reservedSlotCount--;
    }
    scheduled.delete(jobName);
    resumed.delete(jobName);
    unscheduled.set(jobName, { kind, key });
  }

  function schedule(job: JobDraft): void {
    const jobName = `${job.kind} ${job.key}`;
    const startsNow = mayStartJob && runner.reserveSlot();
    if (startsNow) reservedSlotCount++;
    unschedule(job.kind, job.key);
    unscheduled.delete(jobName);
    scheduled.set(jobName, { ...job, lease: startsNow ? id : null });
  }

  function resume(kind: string, key: string): void {
    const jobName = `${kind} ${key}`;
    if (!scheduled.has(jobName) && !unscheduled.has(jobName)) resumed.set(jobName, { kind, key });
  }

  function saveAll(tx: SqlExecutor): Promise<void> {
    if (events.length > 0) writes.push(createOutboxInsert({ id, createdAt, events }));
    if (scheduled.size > 0) writes.push(createJobUpsert([...scheduled.values()], runner.leaseMs));
    if (unscheduled.size > 0) writes.push(createJobDelete([...unscheduled.values()]));
    if (resumed.size > 0) writes.push(createJobResume([...resumed.values()]));
    return executeCombinedWrites(tx, writes);
  }

  function onCommit(): void {
    if (events.length > 0) relay.enqueueRow({ id, createdAt, events }, eventsCanWait);
    for (const draft of scheduled.values()) {
      if (draft.lease === null) runner.notifyJobQueued();
      else runner.startJob({ ...draft, lease: draft.lease, failures: 0, isFirstAttempt: true });
    }
  }

  const write = (statement: Write): void => void writes.push(statement);
  const onRollback = (): void => runner.releaseSlots(reservedSlotCount);
  return { publish, write, schedule, unschedule, resume, canStartJob, saveAll, onCommit, onRollback };
}
