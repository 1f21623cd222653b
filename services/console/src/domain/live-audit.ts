import type { AuditRun, LiveAudit } from '@backstitch/operator-api';

export const INITIAL_AUDIT_STATE: LiveAudit = { full: null, latest: null, failed: null, error: null };

const MIN_DELAY_MS = 2_000;
const DELAY_PER_ORDER_MS = 3;

/** Returns the delay after a run. It is proportional to `orderCount`, which limits the audit's CPU usage. */
export function computeDelayMs(orderCount: number): number {
  return Math.max(MIN_DELAY_MS, orderCount * DELAY_PER_ORDER_MS);
}

/**
 * Adds `run` to `state`. A run that covered only some orders or services can set `failed`, but cannot clear
 * it.
 */
export function applyAuditRun(state: LiveAudit, run: AuditRun): LiveAudit {
  const isComplete = run.sinceMs === null && run.report.unreachable.length === 0;
  const failedRun = run.report.violationCount > 0 ? run : null;
  return {
    full: isComplete ? run : state.full,
    latest: run,
    failed: isComplete ? failedRun : (state.failed ?? failedRun),
    error: null,
  };
}
