import { createBatcher } from '@backstitch/messaging';
import type { AuditReport, LiveAudit } from '@backstitch/operator-api';
import { applyAuditRun, computeDelayMs, INITIAL_AUDIT_STATE } from '../domain/live-audit.ts';

export interface AuditMonitor {
  /**
   * Returns the current state, and starts a run in the background if one is due. Nothing else schedules runs.
   */
  pollState(): LiveAudit;
  /** Audits all orders, whether or not a run is due. */
  auditAllOrders(): Promise<LiveAudit>;
}

const RECENT_WINDOW_MS = 15_000;
const RETRY_DELAY_MS = 5_000;

export function createAuditMonitor(runAudit: (sinceMs?: number) => Promise<AuditReport>): AuditMonitor {
  let state = INITIAL_AUDIT_STATE;
  let nextRunAtMs = 0;
  let nextFullRunAtMs = 0;

  // The batcher serializes the runs, so that an older report never replaces a newer one.
  const batcher = createBatcher(async (scopes: ('all' | 'recent')[]) => {
    nextRunAtMs = Infinity;
    const sinceMs = scopes.includes('all') ? null : Date.now() - RECENT_WINDOW_MS;
    try {
      const report = await runAudit(sinceMs ?? undefined);
      state = applyAuditRun(state, { atMs: Date.now(), sinceMs, report });
      if (sinceMs === null) nextFullRunAtMs = performance.now() + computeDelayMs(report.orders.total);
      nextRunAtMs = performance.now() + computeDelayMs(sinceMs === null ? 0 : report.orders.total);
    } catch (error) {
      state = { ...state, error: (error as Error).message };
      nextRunAtMs = performance.now() + RETRY_DELAY_MS;
    }
    return scopes.map(() => state);
  });

  return {
    pollState() {
      if (performance.now() >= nextRunAtMs)
        void batcher.submit(performance.now() >= nextFullRunAtMs ? 'all' : 'recent');
      return state;
    },
    auditAllOrders: () => batcher.submit('all'),
  };
}
