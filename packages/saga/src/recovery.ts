import { setTimeout as sleep } from 'node:timers/promises';
import type { Messaging, RecoveryStatus } from '@backstitch/messaging';
import { createRetryableProblem } from '@backstitch/runtime';
import type { RequestHandler } from 'express';

type AnyMessaging = Messaging<never, unknown>;

const REFRESH_TIMEOUT_MS = 500;
const LISTED_GAP_COUNT = 5;
const PROBE_PATHS = new Set(['/healthz', '/readyz']);

/** Returns why a service in this `phase` is not ready, or undefined if it is. */
export function describeRecovery({ phase, losses }: RecoveryStatus): string | undefined {
  switch (phase) {
    case 'current':
      return undefined;
    case 'loading':
      return 'The database is being checked for a restore, or a dump is being loaded into it. If the dump is from an older release, restart the service to migrate it.';
    case 'rebuilding':
      return 'The database was restored from a backup. The decisions since then are being rebuilt from Kafka.';
    case 'catching_up':
      return 'The database was restored from a backup. The events since then are being consumed again.';
    case 'blocked':
      return `The database was restored from a backup, and Kafka no longer holds all that it lacks. ${losses.join(' ')} Run \`saga reconcile\`.`;
  }
}

/** Returns a sentence for each of the latest `limit` ranges of records that Kafka deleted before they were consumed. */
export async function describeGaps(messaging: AnyMessaging, limit: number): Promise<string[]> {
  return (await messaging.listGaps(limit)).map(
    ({ topicPartition, fromOffset, toOffset }) =>
      `Kafka deleted offsets ${fromOffset} to ${toOffset - 1} of ${topicPartition} before they were consumed.`,
  );
}

/** Returns a sentence for each loss of the last recovery, and for each gap. */
export async function listLossWarnings(messaging: AnyMessaging): Promise<string[]> {
  const { phase, losses } = messaging.getRecoveryStatus();
  const gaps = await describeGaps(messaging, LISTED_GAP_COUNT).catch(() => []);
  return [...(phase === 'current' ? losses : []), ...gaps].map(
    (loss) => `${loss} \`saga reconcile\` clears this warning.`,
  );
}

/** Returns whether no recovery is under way. If the database or Kafka hangs, it uses the last known status. */
export async function checkRecovered(messaging: AnyMessaging): Promise<boolean> {
  const timeout = sleep(REFRESH_TIMEOUT_MS, undefined, { ref: false });
  await Promise.race([messaging.refreshRecoveryStatus(), timeout]);
  return messaging.getRecoveryStatus().phase === 'current';
}

/**
 * Answers 503 during a recovery, so that no client reads stale state. A GET queries the database, because nothing
 * else would notice a restore in the last second. A command's own transaction does.
 */
export function requireCurrentState(messaging: AnyMessaging): RequestHandler {
  return async (request, _response, next) => {
    if (PROBE_PATHS.has(request.path)) return next();
    const lastStatus = messaging.getRecoveryStatus();
    const isRefreshNeeded = request.method === 'GET' || lastStatus.phase !== 'current';
    const reason = describeRecovery(isRefreshNeeded ? await messaging.refreshRecoveryStatus() : lastStatus);
    next(reason === undefined ? undefined : createRetryableProblem(503, reason));
  };
}
