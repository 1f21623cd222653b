import type { Dependency } from '@backstitch/resilience';
import { hasCapacity, type PendingLimits, updateMailBaseline } from '../domain/capacity.ts';
import type { OrderQueries } from '../store/queries.ts';

/** Returns whether a new order with `deadlineSeconds` is accepted. If so, it counts as pending from then on. */
export type AdmitOrder = (deadlineSeconds: number, customerId: string | null) => Promise<boolean>;

const SAMPLE_INTERVAL_MS = 250;
const MAX_SAMPLE_AGE_MS = 2_000;
const THROUGHPUT_SAMPLE_COUNT = 20;

/**
 * Returns the load shedder. While orders arrive, it samples the pending count of all replicas every
 * `SAMPLE_INTERVAL_MS`.
 */
export function createAdmission(
  queries: OrderQueries,
  mailer: Dependency,
  limits: PendingLimits,
): AdmitOrder {
  let pendingCount = 0;
  let sampledAtMs = Number.NEGATIVE_INFINITY;
  let sampling: Promise<void> | undefined;
  let throughputSamples: number[] = [];
  // The backlog that a replica finds at its start may be from an outage.
  let mailBaseline = Number.POSITIVE_INFINITY;
  let wasMailerDown = false;
  let lastFailureCount = 0;
  /** How many requests of each customer were admitted since the last sample began. */
  const admittedCounts = new Map<string, number>();

  /** Returns whether the mailer is unhealthy, or has been at any time since the previous call of this function. */
  function pollMailerFailure(): boolean {
    const { health, lifetime } = mailer.snapshot();
    const failureCount = lifetime.failed + lifetime.timedOut + lifetime.opened;
    const hasFailed = health !== 'OK' || failureCount > lastFailureCount || wasMailerDown;
    lastFailureCount = failureCount;
    wasMailerDown = health === 'DOWN';
    return hasFailed;
  }

  /** Counts the unfinished orders, except those whose mail was delayed by an outage of the mailer. */
  async function countPending(): Promise<number> {
    const [undecidedCount, approvedCount] = await Promise.all([
      queries.countByStatus('APPROVAL_PENDING', 'CANCEL_PENDING'),
      queries.countByStatus('APPROVED'),
    ]);
    mailBaseline = updateMailBaseline(mailBaseline, approvedCount, pollMailerFailure());
    return undecidedCount + approvedCount - mailBaseline;
  }

  async function sampleLoad(): Promise<void> {
    const estimatedCount = pendingCount;
    admittedCounts.clear();
    const settledCount = estimatedCount - (await countPending());
    const throughput = (1_000 * settledCount) / (performance.now() - sampledAtMs);
    throughputSamples = [throughput, ...throughputSamples].slice(0, THROUGHPUT_SAMPLE_COUNT);
    pendingCount -= settledCount;
    sampledAtMs = performance.now();
  }

  /**
   * Adds an admitted request to `pendingCount`. One customer adds at most `limits.perCustomer` between two samples,
   * because the decider refuses the rest, and requests that are refused must not shed the orders of others.
   */
  function recordAdmission(customerId: string | null): void {
    if (customerId !== null) {
      const admittedCount = admittedCounts.get(customerId) ?? 0;
      if (admittedCount >= limits.perCustomer) return;
      admittedCounts.set(customerId, admittedCount + 1);
    }
    pendingCount++;
  }

  return async (deadlineSeconds, customerId) => {
    const sampleAgeMs = performance.now() - sampledAtMs;
    if (sampleAgeMs > SAMPLE_INTERVAL_MS) {
      // A database error is ignored here, because storing the order then fails too and reports it.
      sampling ??= sampleLoad()
        .catch(() => {})
        .finally(() => (sampling = undefined));
    }
    if (sampleAgeMs > MAX_SAMPLE_AGE_MS) await sampling;
    const settledPerSecond = Math.max(0, ...throughputSamples);
    const isAdmitted = hasCapacity({
      pendingCount,
      maxPendingCount: limits.total,
      settledPerSecond,
      deadlineSeconds,
    });
    if (isAdmitted) recordAdmission(customerId);
    return isAdmitted;
  };
}
