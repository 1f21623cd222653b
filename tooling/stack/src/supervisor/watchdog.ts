import type { ChildProcess } from 'node:child_process';
import type { Heartbeat } from './heartbeat.ts';
import { type ProcessActivity, readActivity } from './processes.ts';

export const FREEZE_TIMEOUT_MS = 10_000;
export const CHECK_INTERVAL_MS = 1_000;

/**
 * Returns how much of one check interval without a heartbeat counts towards FREEZE_TIMEOUT_MS.
 * For a stopped or blocked process the whole interval counts, and for any other only the CPU time that it used.
 * Time spent waiting for a core or a disk does not count, because a restart would only add to that load.
 */
export function measureFrozenMs(previous: ProcessActivity, current: ProcessActivity): number {
  if (current.state === 'stopped' || current.state === 'sleeping') return CHECK_INTERVAL_MS;
  return Math.min(current.cpuMs - previous.cpuMs, CHECK_INTERVAL_MS);
}

/**
 * Calls `onFrozen` once if the event loop of `child` is frozen for FREEZE_TIMEOUT_MS. It counts checks and
 * reads no clock, so a pause of the whole machine or container counts as one interval at most.
 */
export function watchHeartbeat(child: ChildProcess, onFrozen: () => void): Disposable {
  let heartbeatReceived = false;
  let inspectorOpen = false;
  let frozenMs = 0;
  let previous: ProcessActivity | undefined;

  child.on('message', (heartbeat: Heartbeat) => {
    heartbeatReceived = true;
    inspectorOpen = heartbeat.inspectorOpen;
  });

  const timer = setInterval(() => {
    if (heartbeatReceived || inspectorOpen || child.pid === undefined) {
      heartbeatReceived = false;
      frozenMs = 0;
      previous = undefined;
      return;
    }
    const current = readActivity(child.pid);
    if (current) frozenMs += measureFrozenMs(previous ?? current, current);
    previous = current;
    if (frozenMs < FREEZE_TIMEOUT_MS) return;
    clearInterval(timer);
    onFrozen();
  }, CHECK_INTERVAL_MS);
  return { [Symbol.dispose]: () => clearInterval(timer) };
}
