import { Router } from 'express';
import { sendJson } from './server.ts';

/** Whether each readiness check passes, by name. */
export type ReadinessChecks = Record<string, boolean>;

/**
 * Serves `/healthz` and `/readyz`. Liveness needs only the event loop, since a restart ends no outage. Readiness needs
 * every check of `runChecks`; the `reason` of its 503 comes from `getUnreadyReason`, or else lists the failed checks.
 * With `?exclude=NAME`, which can be repeated, that check is reported but need not pass.
 */
export function createHealthRouter(
  runChecks: () => Promise<ReadinessChecks>,
  getUnreadyReason?: () => string | undefined,
): Router {
  return Router()
    .get('/healthz', (_request, response) => sendJson(response, 200, { alive: true }))
    .get('/readyz', async (request, response) => {
      const excludedChecks = [request.query.exclude].flat();
      const checks = await runChecks();
      const failedChecks = Object.keys(checks).filter(
        (name) => !checks[name] && !excludedChecks.includes(name),
      );
      const ready = failedChecks.length === 0;
      const reason = ready
        ? undefined
        : (getUnreadyReason?.() ?? `These readiness checks fail: ${failedChecks.join(', ')}.`);
      sendJson(response, ready ? 200 : 503, { ready, checks, reason });
    });
}
