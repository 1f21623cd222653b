import { listGaps, loadCheckpoints, saveGap } from './consumer/checkpoint-store.ts';
import { guardAgainstCrashes } from './consumer/crash-guard.ts';
import { waitUntil, waitUntilConsumed } from './consumer/progress.ts';
import { createRecordConsumer, type ReadEvent } from './consumer/record-consumer.ts';
import {
  type Backlog,
  findKeysWithPendingWork,
  getBacklog,
  type StalledJobThresholds,
} from './database/backlog.ts';
import { adaptTransaction, type SqlDriver, toSqlExecutor } from './database/driver.ts';
import { migrateMessaging } from './database/migrations.ts';
import { pruneExpiredRows } from './database/retention.ts';
import type { RunTransaction } from './database/sql-client.ts';
import {
  type DeadLetter,
  deleteUnreadableDeadLetters,
  findDeadLetterRecord,
  listDeadLetters,
  type RedriveResult,
} from './dead-letters/dead-letter-store.ts';
import { createErrorReporter, type ReportEvent } from './events.ts';
import { type JobWorker, startJobRunner } from './jobs/job-runner.ts';
import { hasUnsentRows, markUnsentSince } from './outbox/outbox-store.ts';
import { startRelay } from './outbox/relay.ts';
import { startPeriodicTask } from './periodic-task.ts';
import { createPendingEffects, type PendingEffects } from './processor/effects.ts';
import { type BatchHandler, type BatchLoader, createProcessor } from './processor/processor.ts';
import type { RecoveryOptions } from './recovery/context.ts';
import { assertSamePrefix } from './recovery/prefix-check.ts';
import { startRecovery } from './recovery/recovery.ts';
import type { RecoveryStatus } from './recovery/state.ts';
import type { CheckpointStore, Gap, IncomingRecord, Subscription, Transport } from './transport.ts';

/**
 * The options of `createMessaging`. `Tx` is the transaction object that `load`, `handle` and the recovery hooks get.
 */
export interface MessagingOptions<Tx extends SqlDriver, Input, Result, Loaded = void> {
  /** The consumer group, and the source of the events that are published. */
  name: string;
  /** Runs statements outside transactions: a Prisma client or a `SqlClient`. */
  sql: SqlDriver;
  transaction: RunTransaction<Tx>;
  transport: Transport;
  /** The topics to consume. */
  topics: string[];
  read: ReadEvent<Input>;
  /** Returns the lock key of `input`. Inputs with the same key are never in concurrent transactions, on any replica. */
  keyOf(input: Input): string;
  /** Reads state under the locks. Its result is the third argument of `handle`. */
  load?: BatchLoader<Tx, Input, Loaded>;
  handle: BatchHandler<Tx, Input, Result, Loaded>;
  jobs?: JobWorker<Input>;
  /** How long sent events are retained for `replay`. The default is one day. */
  retentionMs?: number;
  /** Rebuilds the state after a database restore. Without it, the inputs since the backup are only handled again. */
  recovery?: RecoveryOptions<Tx, Input>;
  /** Returns the time for new events, in epoch milliseconds. The default is `Date.now`. */
  now?(): number;
  /** Receives notifications for logs and metrics. */
  onEvent?: ReportEvent;
}

/** A running outbox, inbox and job runner for one service. */
export interface Messaging<Input, Result> {
  /**
   * Handles the command `input` in the next transaction, and resolves after the commit. Rejects with `Unavailable` in
   * an outage or a recovery. A rejected command may still have been committed.
   */
  submit(input: Input, traceparent?: string, tracestate?: string): Promise<Result>;
  /** Returns whether this replica is an active member of its consumer group. */
  isConsuming(): boolean;
  /** Waits until every event that is in the outbox now has been sent. Returns false if `signal` is aborted first. */
  untilPublished(signal: AbortSignal): Promise<boolean>;
  /**
   * Waits until the group has handled every record that is in `topics` now. Returns false if `signal` is aborted first.
   */
  untilConsumed(signal: AbortSignal): Promise<boolean>;
  /** Counts the unsent events, the jobs, the jobs that exceed `thresholds` or are suspended, and the dead letters. */
  getBacklog(thresholds: StalledJobThresholds): Promise<Backlog>;
  /** Returns those of `keys` that have a job, or a dead letter that will be retried. */
  findKeysWithPendingWork(keys: string[]): Promise<string[]>;
  /** Returns up to `limit` dead letters, oldest first. */
  listDeadLetters(limit: number): Promise<DeadLetter[]>;
  /** Returns the ranges of records that Kafka deleted before they were handled, within `retentionMs`, newest first. */
  listGaps(limit: number): Promise<Gap[]>;
  /** Returns the record of the dead letter `id`, or undefined if there is none. */
  findDeadLetterRecord(id: string): Promise<IncomingRecord | undefined>;
  /** Retries the dead letter `id`, or all if `id` is omitted, and waits for the result of the oldest 200. */
  redriveDeadLetters(id?: string): Promise<RedriveResult>;
  /** Deletes the unreadable dead letter `id`, or all unreadable ones if `id` is omitted. Returns their count. */
  discardDeadLetters(id?: string): Promise<number>;
  /**
   * Sends the retained events that were sent at or after `since` again, with their original ids. Returns their count.
   */
  replay(since: Date): Promise<number>;
  /** Returns this replica's cached recovery status, which is refreshed every second. */
  getRecoveryStatus(): RecoveryStatus;
  /** Returns the recovery status after reading it from the database. */
  refreshRecoveryStatus(): Promise<RecoveryStatus>;
  /** Handles `input`, which represents a lost decision, in any phase of a recovery. */
  restore(input: Input): Promise<Result>;
  /** Ends the phase `blocked`, and clears the reported losses and gaps. Call it after the last call of `restore`. */
  acceptLosses(): Promise<void>;
  /** Stops consuming, and waits for the active jobs, transactions and sends. It does not close `transport`. */
  stop(): Promise<void>;
}

const DAY_MS = 86_400_000;
const DEAD_LETTER_POLL_INTERVAL_MS = 2_000;
const MAX_PRUNE_INTERVAL_MS = 60_000;
const IDLE_WORKER: JobWorker<never> = { run: async () => ({}), concurrency: () => 0, leaseMs: 0 };

/**
 * Migrates the schema `messaging`, and starts consuming, publishing and running jobs. The broker may still be down.
 * Rejects with a `PrefixChangedError` if the database was used with another prefix than `transport` has.
 */
export async function createMessaging<Tx extends SqlDriver, Input, Result, Loaded = void>(
  options: MessagingOptions<Tx, Input, Result, Loaded>,
): Promise<Messaging<Input, Result>> {
  const { name, transport, topics, read, keyOf, handle, load = async () => undefined as Loaded } = options;
  const { jobs = IDLE_WORKER, retentionMs = DAY_MS, now = Date.now, onEvent: report = () => {} } = options;
  const sql = toSqlExecutor(options.sql);
  const transaction = adaptTransaction(options.transaction);
  await migrateMessaging(options.transaction);

  const context = { name, topics, sql, transaction, transport, recovery: options.recovery, retentionMs, now };
  await assertSamePrefix(context);
  const recovery = startRecovery(context, { restore, subscribe, report });
  const { fence } = recovery;
  const createEffects = (): PendingEffects => createPendingEffects(relay, runner, now());
  const { submit, waitUntilIdle } = createProcessor({
    transaction,
    load,
    handle,
    fence,
    createEffects,
    report,
  });
  const relay = startRelay(name, sql, transport, (event) => {
    if (event.type === 'published') recovery.notifyPublished();
    report(event);
  });
  const worker: JobWorker<Input> = {
    run: (job) => jobs.run(job),
    // A restored job may have run already, or have been replaced by a decision that is not yet recovered.
    concurrency: () => (fence.getState()?.phase === 'current' ? jobs.concurrency() : 0),
    leaseMs: jobs.leaseMs,
    kinds: jobs.kinds,
  };
  const runner = startJobRunner(sql, worker, submit, report);
  const consumer = createRecordConsumer({ sql, transport, read, keyOf, submit, report });
  const onRetryError = createErrorReporter(report, 'retrying dead letters');
  const retryTask = startPeriodicTask(DEAD_LETTER_POLL_INTERVAL_MS, consumer.retryDeadLetters, onRetryError);
  const pruneTask = startPeriodicTask(
    Math.min(retentionMs, MAX_PRUNE_INTERVAL_MS),
    // The checkpoint advances first, because an event beyond it without an outbox row counts as a lost decision.
    () => recovery.advanceOwnCheckpoint().then(() => pruneExpiredRows(sql, retentionMs)),
    createErrorReporter(report, 'pruning'),
  );

  function restore(input: Input): Promise<Result> {
    return submit({ key: keyOf(input), input, isRestore: true }) as Promise<Result>;
  }

  function subscribe(save: CheckpointStore['save']): Subscription {
    return transport.subscribe({
      group: name,
      topics,
      checkpoints: {
        deduplicationWindowMs: retentionMs,
        load: () => loadCheckpoints(sql),
        save,
        saveGap: (gap) => saveGap(sql, gap).then(() => report({ type: 'gap', ...gap })),
      },
      onBatch: guardAgainstCrashes(sql, consumer.consumeRecords, report),
      onChange: (consuming) => report({ type: 'consuming', consuming }),
      onError: createErrorReporter(report, 'consuming'),
    });
  }

  return {
    // A command has no event id and no lease, so it is always delivered, and its result is defined.
    submit: (input, traceparent, tracestate) =>
      submit({ key: keyOf(input), input, traceparent, tracestate }) as Promise<Result>,
    isConsuming: recovery.isConsuming,
    untilPublished(signal) {
      const calledAt = new Date(now());
      return waitUntil(async () => !(await hasUnsentRows(sql, calledAt)), signal);
    },
    untilConsumed: (signal) => waitUntilConsumed(transport, name, topics, signal),
    getBacklog: (thresholds) => getBacklog(sql, thresholds),
    findKeysWithPendingWork: (keys) => findKeysWithPendingWork(sql, keys),
    listDeadLetters: (limit) => listDeadLetters(sql, limit),
    listGaps: (limit) => listGaps(sql, limit),
    findDeadLetterRecord: (id) => findDeadLetterRecord(sql, id),
    redriveDeadLetters: (id) => consumer.redriveDeadLetters(id).finally(retryTask.wake),
    discardDeadLetters: (id) => deleteUnreadableDeadLetters(sql, id),
    replay: (since) => markUnsentSince(sql, since, retentionMs).finally(relay.pollNow),
    getRecoveryStatus: recovery.getStatus,
    refreshRecoveryStatus: () => fence.inspect().then(recovery.getStatus, recovery.getStatus),
    restore,
    async acceptLosses() {
      await recovery.acceptLosses();
      await sql.execute`DELETE FROM messaging.gaps`;
    },
    async stop() {
      await Promise.all([recovery.stop(), retryTask.stop(), pruneTask.stop(), runner.stop()]);
      await waitUntilIdle();
      await relay.stop();
    },
  };
}
