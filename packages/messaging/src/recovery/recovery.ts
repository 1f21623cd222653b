import { createUnavailableError, Unavailable } from '../errors.ts';
import type { ReportEvent } from '../events.ts';
import { startPeriodicTask } from '../periodic-task.ts';
import type { Checkpoints, Subscription } from '../transport.ts';
import { type RecoveryContext, saveCheckpointsAtVersion, toCheckpoints } from './context.ts';
import { canHandleEvents, createFence, type Fence, type InspectedState } from './fence.ts';
import { finishIfCaughtUp, rebuildState } from './rebuild.ts';
import { type RecoveryStatus, StaleStateError, updateRecoveryState } from './state.ts';

interface RecoveryHooks {
  restore(input: unknown): Promise<unknown>;
  /** Joins the consumer group, and stores its checkpoints through `save`. */
  subscribe(save: (checkpoints: Checkpoints) => Promise<void>): Subscription;
  report: ReportEvent;
}

/** Detects a database restore, recovers from it, and owns the subscription. */
export interface Recovery {
  readonly fence: Fence;
  getStatus(): RecoveryStatus;
  isConsuming(): boolean;
  /** Moves the checkpoints of the service's own topic to its end offsets. Rejects during a recovery. */
  advanceOwnCheckpoint(): Promise<void>;
  notifyPublished(): void;
  /** Ends the phase `blocked`, or else clears the reported losses. */
  acceptLosses(): Promise<void>;
  stop(): Promise<void>;
}

const POLL_INTERVAL_MS = 1_000;
/** How long after a restore a replica may still be sending events that it committed before it. */
const LATE_SEND_WINDOW_MS = 60_000;

/** Polls the database for a restore, runs the recovery phases, and keeps a subscription whenever consuming is safe. */
export function startRecovery(context: RecoveryContext, hooks: RecoveryHooks): Recovery {
  const { restore, subscribe, report } = hooks;
  const { transaction, transport, recovery, now } = context;
  const stopping = new AbortController();
  const fence = createFence(context, stopping.signal, () => poller.wake());
  let consumer: { subscription: Subscription; recoveryId: string } | undefined;
  let reportedPhase: RecoveryStatus['phase'] = 'current';
  let hasPublished = false;
  let recoveredAtMs = Number.NEGATIVE_INFINITY;

  function getStatus(): RecoveryStatus {
    const { phase = 'loading', losses = [] } = fence.getState() ?? {};
    return { phase, losses };
  }

  /**
   * Saves `checkpoints` only if `recoveryId` is current, so that no position from before a restore is saved after it.
   */
  async function saveVerifiedCheckpoints(checkpoints: Checkpoints, recoveryId: string): Promise<void> {
    const state = fence.getState();
    if (!state?.isVerified || state.recoveryId !== recoveryId)
      throw new Unavailable(`The database may have been restored since recovery ${recoveryId}`);
    await saveCheckpointsAtVersion(context, checkpoints, state.version);
  }

  async function advanceOwnCheckpoint(): Promise<void> {
    const state = fence.getState();
    if (state?.phase !== 'current')
      throw new Unavailable(`The database is being recovered: phase is ${getStatus().phase}`);
    if (recovery === undefined) return;
    hasPublished = false;
    // A late event may be missing from the database, so this verifies each event that the checkpoint moves past.
    if (performance.now() - recoveredAtMs < LATE_SEND_WINDOW_MS) return fence.reverify();
    const endOffsets = await transport.fetchEndOffsets([recovery.topic]);
    await saveVerifiedCheckpoints(toCheckpoints(endOffsets, now()), state.recoveryId);
  }

  /**
   * Subscribes if consuming is safe. After a restore it rejoins the group, which rewinds each partition to its
   * checkpoint.
   */
  async function updateSubscription(state: InspectedState): Promise<void> {
    const { recoveryId } = state;
    if (consumer !== undefined && consumer.recoveryId !== recoveryId) {
      await consumer.subscription.stop();
      consumer = undefined;
    }
    const save = (checkpoints: Checkpoints): Promise<void> =>
      saveVerifiedCheckpoints(checkpoints, recoveryId);
    if (canHandleEvents(state)) consumer ??= { recoveryId, subscription: subscribe(save) };
  }

  async function advanceRecovery(): Promise<undefined> {
    const state = await fence.inspect();
    if (state.phase !== reportedPhase) report({ type: 'recovery', ...getStatus() });
    reportedPhase = state.phase;
    if (state.phase !== 'current' || (consumer && consumer.recoveryId !== state.recoveryId))
      recoveredAtMs = performance.now();
    await updateSubscription(state);
    if (!state.isVerified) await fence.reverify();
    else if (state.phase === 'rebuilding')
      await rebuildState(context, state, restore, stopping.signal).then(fence.inspect);
    else if (state.phase === 'catching_up' && (await finishIfCaughtUp(context, state))) await fence.inspect();
    else if (state.phase === 'current' && hasPublished) await advanceOwnCheckpoint();
  }

  const poller = startPeriodicTask(POLL_INTERVAL_MS, advanceRecovery, (error) => {
    // Logs are throttled by activity, so the consumer errors that a failed inspection causes must not share its name.
    const during = fence.getState() === undefined ? 'inspecting the database' : 'consuming';
    // A `StaleStateError` means that another replica completed the step. The next inspection reads its result.
    if (!(error instanceof StaleStateError)) report({ type: 'trouble', during, error });
  });
  poller.wake();

  return {
    fence,
    getStatus,
    isConsuming: () => consumer?.subscription.isConsuming() ?? false,
    advanceOwnCheckpoint,
    notifyPublished() {
      hasPublished = true;
    },
    async acceptLosses() {
      const state = await fence.inspect();
      if (state.phase !== 'blocked' && (state.phase !== 'current' || state.losses.length === 0)) return;
      const phase = state.phase === 'blocked' ? 'catching_up' : 'current';
      await transaction((sql) => updateRecoveryState(sql, state, { phase, losses: [] })).catch(
        (cause: unknown) => {
          throw createUnavailableError('The losses could not be accepted', cause);
        },
      );
      await fence.inspect();
    },
    async stop() {
      stopping.abort();
      await poller.stop();
      await consumer?.subscription.stop();
    },
  };
}
