import assert from 'node:assert';
import { startPeriodicTask } from '@backstitch/messaging';
import {
  type AbortedFault,
  describeFault,
  type Fault,
  type FaultRequest,
  getReachableStatuses,
  type Health,
} from '@backstitch/operator-api';
import type { Logger } from '@backstitch/runtime';
import {
  addMeasurement,
  findAbortReason,
  type GuardedFault,
  isMeasurable,
  matchesFault,
  type OrderStatuses,
  readCounts,
} from '../domain/abort-conditions.ts';
import type { ActionLog } from '../store/actions.ts';
import type { GuardedFaultStore } from '../store/guarded-faults.ts';
import type { FaultControl } from './faults.ts';

/** Enforces the abort conditions of faults. They are the console's state: no replica or supervisor knows them. */
export interface AbortMonitor {
  /** Starts the fault `request`, and stores its abort condition, if it has one. */
  addFault(request: FaultRequest): Promise<Fault>;
  /** Returns the health with the abort condition of each fault, and with the recently aborted faults. */
  getHealth(): Promise<Health>;
  /** Measures each condition once, and aborts the faults that exceed it. Without a condition, it does no I/O. */
  checkConditions(): Promise<undefined>;
}

interface AbortMonitorOptions {
  faults: FaultControl;
  store: GuardedFaultStore;
  actions: Pick<ActionLog, 'saveAction'>;
  checkHealth(): Promise<Health>;
}

const CHECK_INTERVAL_MS = 1_000;
/** A fault is aborted once its metric has been unavailable this long, because its harm is then unknown. */
const MAX_UNMEASURED_MS = 15_000;
/** How long an aborted fault stays in the health. The record of actions keeps it for longer. */
const ABORT_RETENTION_MS = 600_000;

function getOrderStatuses({ services }: Health): OrderStatuses {
  return getReachableStatuses(services.find(({ name }) => name === 'order')?.replicas ?? []);
}

const isBeforeEnd = ({ fault }: GuardedFault): boolean => Date.now() < (fault.endsAtMs ?? 0);

function toRecentAborts({ fault, abort }: GuardedFault): AbortedFault[] {
  if (abort === undefined || abort.atMs < Date.now() - ABORT_RETENTION_MS) return [];
  return [{ ...fault, abortedAtMs: abort.atMs, reason: abort.reason }];
}

export function createAbortMonitor(options: AbortMonitorOptions): AbortMonitor {
  const { faults, store, actions, checkHealth } = options;
  /** The `performance.now()` since which the metric of each fault has been unavailable. */
  const unmeasuredSinceMs = new WeakMap<Fault, number>();

  function findUnmeasuredReason({ fault }: GuardedFault, statuses: OrderStatuses): string | undefined {
    if (isMeasurable(fault.abortOn, statuses)) return void unmeasuredSinceMs.delete(fault);
    const sinceMs = unmeasuredSinceMs.get(fault) ?? performance.now();
    unmeasuredSinceMs.set(fault, sinceMs);
    if (performance.now() - sinceMs < MAX_UNMEASURED_MS) return undefined;
    const cause = statuses.length === 0 ? 'Order did not answer' : 'Order could not read its database';
    return `${fault.abortOn} could not be measured for ${MAX_UNMEASURED_MS / 1_000} s, because ${cause}`;
  }

  function evaluateGuard(guard: GuardedFault, health: Health): GuardedFault {
    if (guard.abort || !isBeforeEnd(guard)) return guard;
    const statuses = getOrderStatuses(health);
    const measured = addMeasurement(guard, statuses, health.atMs);
    const reason = findUnmeasuredReason(measured, statuses) ?? findAbortReason(measured, statuses);
    const activeFault = health.faults.find((fault) => matchesFault(guard, fault));
    if (reason === undefined || activeFault === undefined) return measured;
    const fault = { ...guard.fault, hits: activeFault.hits };
    return { ...measured, fault, abort: { atMs: Date.now(), reason } };
  }

  /** Ends `fault`, and records the action. A repeated call updates that record. */
  async function abortFault({ fault, abort }: GuardedFault): Promise<void> {
    assert(abort, `Fault ${fault.id} is being aborted without a reason`);
    const action = {
      id: `abort-${fault.id}-${abort.atMs}`,
      atMs: abort.atMs,
      source: 'abort condition',
      summary: `Abort the fault ${describeFault(fault)}`,
      action: `DELETE /faults/${fault.id}`,
      status: 0,
      result: abort.reason,
    };
    actions.saveAction({ ...action, outcome: 'running' });
    await faults.clearFaults(fault.id).then(
      () => actions.saveAction({ ...action, outcome: 'succeeded' }),
      ({ message }: Error) =>
        actions.saveAction({ ...action, outcome: 'failed', result: `${abort.reason}. ${message}` }),
    );
  }

  return {
    async addFault({ abortOn, abortAbove, ...request }) {
      const isGuarded = abortOn !== undefined && abortAbove !== undefined;
      // The baseline is read first, because the fault can make Order unreachable.
      const lastCounts = isGuarded ? readCounts(abortOn, getOrderStatuses(await checkHealth())) : {};
      const copies = await faults.addFault(request);
      assert(copies[0], `No replica of ${request.target} returned the fault`);
      if (!isGuarded) return copies[0];
      const fault = { ...copies[0], abortOn, abortAbove };
      const endTimesMs = copies.map(({ endsAtMs }) => endsAtMs);
      store.saveGuards([...store.listGuards(), { fault, endTimesMs, lastCounts, increases: [] }]);
      return fault;
    },

    async getHealth() {
      const health = await checkHealth();
      const guards = store.listGuards();
      const abortedFaults = guards.flatMap(toRecentAborts).sort((a, b) => b.abortedAtMs - a.abortedAtMs);
      const annotatedFaults = health.faults.map((fault) => {
        const guarded = guards.find((guard) => matchesFault(guard, fault))?.fault;
        return guarded ? { ...fault, abortOn: guarded.abortOn, abortAbove: guarded.abortAbove } : fault;
      });
      return { ...health, faults: annotatedFaults, ...(abortedFaults.length > 0 && { abortedFaults }) };
    },

    // A guard stays until its fault's end time, since a replica that missed the abort can become reachable again.
    async checkConditions() {
      store.saveGuards(store.listGuards().filter((guard) => isBeforeEnd(guard) || toRecentAborts(guard)[0]));
      const guards = store.listGuards();
      if (!guards.some(isBeforeEnd)) return;
      const health = await checkHealth();
      // A guard that was added during the check has a baseline that may be newer than `health`.
      const evaluated = store
        .listGuards()
        .map((guard) => (guards.includes(guard) ? evaluateGuard(guard, health) : guard));
      store.saveGuards(evaluated);
      const isStillActive = (guard: GuardedFault): boolean =>
        health.faults.some((fault) => matchesFault(guard, fault));
      await Promise.all(evaluated.filter((guard) => guard.abort && isStillActive(guard)).map(abortFault));
    },
  };
}

/** Checks the conditions of `monitor` every `CHECK_INTERVAL_MS`. Returns a function that stops the checks. */
export function startAbortChecks(monitor: AbortMonitor, log: Logger): () => Promise<void> {
  const logFailure = (error: unknown): void =>
    log.warn({ err: error }, 'could not check the abort conditions');
  return startPeriodicTask(CHECK_INTERVAL_MS, monitor.checkConditions, logFailure).stop;
}
