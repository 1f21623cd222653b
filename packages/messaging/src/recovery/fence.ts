import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDatabaseOutage } from '../database-outage.ts';
import { createUnavailableError } from '../errors.ts';
import type { RecoveryContext } from './context.ts';
import { isBehindKafka } from './detection.ts';
import { assertSamePrefix } from './prefix-check.ts';
import {
  isDumpLoading,
  type RecoveryState,
  readRecoveryState,
  StaleStateError,
  updateRecoveryState,
} from './state.ts';

/** A recovery state, and whether it has been compared with Kafka. */
export interface InspectedState extends RecoveryState {
  /** False while Kafka is unreachable. Commands and jobs are handled meanwhile, but events are not. */
  isVerified: boolean;
}

/** Returns whether events may be handled in the given state. */
export function canHandleEvents({ phase, isVerified }: InspectedState): boolean {
  return isVerified && (phase === 'current' || phase === 'catching_up');
}

/** Prevents a replica from handling inputs on a database that it has not checked for a restore. */
export interface Fence {
  /** The result of the last inspection. It is undefined before the first, and while a dump is being loaded. */
  getState(): InspectedState | undefined;
  /**
   * Reads the recovery state and, if its version is new, checks for a restore and starts the recovery from it. Rejects
   * with `Unavailable` if the state cannot be read. Concurrent calls share one inspection.
   */
  inspect(): Promise<InspectedState>;
  /** Compares the database with Kafka although its version has not changed, and starts a recovery if it is behind. */
  reverify(): Promise<void>;
}

const KAFKA_PROBE_TIMEOUT_MS = 2_000;
const VERIFICATION_TIMEOUT_MS = 30_000;

/** Creates a fence that calls `onChange` when its state changes. `stopping` aborts a verification. */
export function createFence(context: RecoveryContext, stopping: AbortSignal, onChange: () => void): Fence {
  const { sql, transaction, transport } = context;
  let currentState: InspectedState | undefined;
  let inspection: Promise<InspectedState> | undefined;

  function setState<State extends InspectedState | undefined>(state: State): State {
    if (state !== currentState) onChange();
    currentState = state;
    return state;
  }

  /** Sets the phase to `rebuilding`. Does nothing if another replica has changed `state` first. */
  async function startRecovery(state: RecoveryState): Promise<void> {
    const changes = { phase: 'rebuilding' as const, recoveryId: randomUUID(), losses: [] };
    await transaction((sql) => updateRecoveryState(sql, state, changes)).catch((error: unknown) => {
      if (!(error instanceof StaleStateError)) throw error;
    });
  }

  /** Returns whether the database is up to date. If it is not, the recovery is started. */
  async function verifyState(state: RecoveryState): Promise<boolean> {
    const signal = AbortSignal.any([stopping, AbortSignal.timeout(VERIFICATION_TIMEOUT_MS)]);
    if (!(await isBehindKafka(context, state, signal))) return true;
    await startRecovery(state);
    return false;
  }

  function isKafkaReachable(): Promise<boolean> {
    const probe = transport.createTopics().then(() => true);
    return Promise.race([probe, sleep(KAFKA_PROBE_TIMEOUT_MS, false, { ref: false })]).catch(() => false);
  }

  async function runInspection(): Promise<InspectedState> {
    const state = await readRecoveryState(sql);
    if (state !== undefined && state.version === currentState?.version) return currentState;
    if (state === undefined || (state.isCopy && (await isDumpLoading(sql))))
      throw new Error('a dump is being loaded');
    // A restored backup may predate a change of the prefix.
    await assertSamePrefix(context);
    if (state.isCopy) return startRecovery(state).then(runInspection);
    if (state.phase !== 'current') return setState({ ...state, isVerified: true });
    const isUpToDate = (await isKafkaReachable())
      ? await verifyState(state).catch(() => undefined)
      : undefined;
    return isUpToDate === false ? runInspection() : setState({ ...state, isVerified: isUpToDate === true });
  }

  function inspect(): Promise<InspectedState> {
    inspection ??= runInspection()
      .catch((cause: unknown) => {
        // An outage does not invalidate the state. Any other error means that its table is being replaced.
        if (!isDatabaseOutage(cause)) setState(undefined);
        throw createUnavailableError('The database cannot be used', cause);
      })
      .finally(() => {
        inspection = undefined;
      });
    return inspection;
  }

  async function reverify(): Promise<void> {
    const state = currentState;
    if (state?.phase !== 'current') return;
    if ((await verifyState(state)) && currentState === state && !state.isVerified)
      setState({ ...state, isVerified: true });
    await inspect();
  }

  return { getState: () => currentState, inspect, reverify };
}
