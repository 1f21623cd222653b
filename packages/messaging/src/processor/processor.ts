import { setTimeout as sleep } from 'node:timers/promises';
import { type Batcher, createBatcher } from '../batcher.ts';
import type { RunSqlTransaction } from '../database/driver.ts';
import { runStatementsInOrder } from '../database/sql-client.ts';
import { isDatabaseOutage } from '../database-outage.ts';
import { createUnavailableError, getErrorMessage, Unavailable } from '../errors.ts';
import type { ReportEvent } from '../events.ts';
import { canHandleEvents, type Fence, type InspectedState } from '../recovery/fence.ts';
import { assertVersion, StaleStateError } from '../recovery/state.ts';
import { lockAndClaim } from './claims.ts';
import type { Effects, PendingEffects } from './effects.ts';
import type { Delivery, WorkItem } from './work-item.ts';

/** The inputs of one transaction, and the effects that its handler can request. */
export interface Batch<Input> extends Effects {
  /** The inputs to handle. Their keys are locked, and the inputs of one key are in arrival order. */
  readonly deliveries: Delivery<Input>[];
  /** Events that the inbox already holds. They are provided for logging, and must have no effect. */
  readonly duplicates: Delivery<Input>[];
  /** True after a database restore: these inputs may have been handled before, with effects that the state has lost. */
  readonly isRecovering: boolean;
  /** Calls `callback` after the transaction has committed, and never if it fails. */
  afterCommit(callback: () => void): void;
}

/**
 * Handles `batch` in `tx`, and returns one result for each delivery. It must make no network call, and may be called
 * again for the same input if the transaction fails.
 */
export type BatchHandler<Tx, Input, Result, Loaded = void> = (
  tx: Tx,
  batch: Batch<Input>,
  loaded: Loaded,
) => Promise<Result[]>;

/**
 * Reads the state for `inputs` under their locks. `inputs` includes duplicates, so that the read can share the round
 * trip that detects them.
 */
export type BatchLoader<Tx, Input, Loaded> = (tx: Tx, inputs: Input[]) => Promise<Loaded>;

/** Commits work items. The result is undefined for a duplicate event, and for a job that has lost its lease. */
export type Processor<Input, Result> = Batcher<WorkItem<Input>, Result | undefined>;

interface ProcessorOptions<Tx, Input, Result, Loaded> {
  transaction: RunSqlTransaction<Tx>;
  load: BatchLoader<Tx, Input, Loaded>;
  handle: BatchHandler<Tx, Input, Result, Loaded>;
  fence: Pick<Fence, 'getState' | 'inspect'>;
  createEffects: () => PendingEffects;
  report: ReportEvent;
}

type Outcome<Result> = Result | undefined | Error;

const RETRY_DELAY_MS = 5;

/**
 * Returns whether `item` may be handled in `state`. A recovery admits only the inputs that it needs.
 */
function isAdmitted(state: InspectedState, { isRestore, eventId }: WorkItem): boolean {
  return isRestore || (eventId === undefined ? state.phase === 'current' : canHandleEvents(state));
}

/**
 * Creates the processor. Events, commands and job outcomes share its queue, so one transaction commits all that are
 * queued.
 */
export function createProcessor<Tx, Input, Result, Loaded>(
  options: ProcessorOptions<Tx, Input, Result, Loaded>,
): Processor<Input, Result> {
  const { transaction, load, handle, fence, createEffects, report } = options;

  async function commitBatch(
    items: WorkItem<Input>[],
    state: InspectedState,
  ): Promise<(Result | undefined)[]> {
    const startedAtMs = performance.now();
    const effects = createEffects();
    const deliveries: Delivery<Input>[] = [];
    const duplicates: Delivery<Input>[] = [];
    const callbacks: (() => void)[] = [effects.onCommit];
    const afterCommit = (callback: () => void): void => void callbacks.push(callback);

    const itemResults = await transaction(async (sql, tx) => {
      const inputs = items.map(({ input }) => input).filter((input) => input !== undefined);
      const [, isGranted, loaded] = await runStatementsInOrder(
        sql,
        () => assertVersion(sql, state.version),
        () => lockAndClaim(sql, items, effects),
        () => load(tx, inputs),
      );
      const deliveryIndexes = items.map(({ input, traceparent, tracestate, eventId }, index) => {
        if (input === undefined) return -1;
        if (isGranted[index]) return deliveries.push({ input, traceparent, tracestate }) - 1;
        if (eventId !== undefined) duplicates.push({ input, traceparent, tracestate });
        return -1;
      });
      const isRecovering = state.phase !== 'current';
      const batch = { ...effects, deliveries, duplicates, isRecovering, afterCommit };
      const results = await handle(tx, batch, loaded);
      await effects.saveAll(sql);
      return deliveryIndexes.map((index) => results[index]);
    }).catch((error: unknown) => {
      effects.onRollback();
      throw error;
    });

    for (const callback of callbacks) callback();
    const durationMs = performance.now() - startedAtMs;
    report({ type: 'committed', inputs: deliveries.length, duplicates: duplicates.length, durationMs });
    return itemResults;
  }

  /** Throws `Unavailable` if `cause` is an outage, or if an empty batch fails too: then no input caused the failure. */
  async function assertDatabaseAvailable(cause: unknown, state: InspectedState): Promise<void> {
    if (isDatabaseOutage(cause) || !(await commitBatch([], state).catch(() => undefined)))
      throw createUnavailableError('The database cannot be used', cause);
  }

  /**
   * Commits `items`, and bisects them on failure. An item's outcome is an error once it has failed twice on its own.
   */
  async function commitWithBisection(
    items: WorkItem<Input>[],
    state: InspectedState,
    isLastAttempt = false,
  ): Promise<Outcome<Result>[]> {
    try {
      return await commitBatch(items, state);
    } catch (error) {
      if (error instanceof StaleStateError) return commitAdmitted(items, await fence.inspect());
      await assertDatabaseAvailable(error, state);
      if (isLastAttempt) return [error instanceof Error ? error : new Error(getErrorMessage(error))];
      if (items.length === 1)
        return sleep(RETRY_DELAY_MS).then(() => commitWithBisection(items, state, true));
      const middleIndex = Math.ceil(items.length / 2);
      const firstOutcomes = await commitWithBisection(items.slice(0, middleIndex), state);
      return [...firstOutcomes, ...(await commitWithBisection(items.slice(middleIndex), state))];
    }
  }

  /** Commits those of `items` that `state` admits. The outcome of each other item is an `Unavailable` error. */
  async function commitAdmitted(items: WorkItem<Input>[], state: InspectedState): Promise<Outcome<Result>[]> {
    const admitted = items.filter((item) => isAdmitted(state, item));
    if (admitted.length === items.length) return commitWithBisection(items, state);
    const outcomes = (admitted.length > 0 ? await commitWithBisection(admitted, state) : []).values();
    const rejection = new Unavailable(
      `The database may have been restored: its recovery phase is ${state.phase}`,
    );
    return items.map((item) => (isAdmitted(state, item) ? outcomes.next().value : rejection));
  }

  // Inputs with the same key in one batch share one lock, one read and one write.
  return createBatcher(
    async (items: WorkItem<Input>[]) => commitAdmitted(items, fence.getState() ?? (await fence.inspect())),
    // A caller waits for each command, so under overload a command overtakes the backlog of events and job outcomes.
    { getKey: ({ key }) => key, isUrgent: ({ eventId, completion }) => !eventId && !completion },
  );
}
