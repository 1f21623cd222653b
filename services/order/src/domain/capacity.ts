/** The most orders that may be pending: of all callers together, and of one customer. */
export interface PendingLimits {
  total: number;
  perCustomer: number;
}

export interface Load {
  /** The number of unfinished orders. */
  pendingCount: number;
  maxPendingCount: number;
  /** The highest recent throughput, in orders per second. */
  settledPerSecond: number;
  deadlineSeconds: number;
}

/**
 * The drain time is estimated only if `pendingCount` and `settledPerSecond` reach these minimums. A lower value means
 * a short queue or an outage, not saturation.
 */
const MIN_PENDING_FOR_ESTIMATE = 1_000;
const MIN_THROUGHPUT_FOR_ESTIMATE = 100;

/**
 * Returns how many of the `approvedCount` orders that wait for their mail do not count as load: those that were
 * waiting when the mailer last failed, until they have drained.
 */
export function updateMailBaseline(
  baseline: number,
  approvedCount: number,
  hasMailerFailed: boolean,
): number {
  return hasMailerFailed ? approvedCount : Math.min(baseline, approvedCount);
}

/**
 * Returns whether to accept a new order. It sheds an order that would spend half of `deadlineSeconds` in the queue,
 * because that order would probably expire and need compensation.
 */
export function hasCapacity({
  pendingCount,
  maxPendingCount,
  settledPerSecond,
  deadlineSeconds,
}: Load): boolean {
  if (pendingCount >= maxPendingCount) return false;
  if (pendingCount < MIN_PENDING_FOR_ESTIMATE || settledPerSecond < MIN_THROUGHPUT_FOR_ESTIMATE) return true;
  return pendingCount / settledPerSecond < deadlineSeconds / 2;
}
