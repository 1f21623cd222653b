import type { Payment } from './payment.ts';

export interface ChargePlan {
  /** An earlier attempt may have reached the gateway, so look up its outcome first. */
  shouldLookUp: boolean;
  /**
   * Send the charge, unless the lookup finds an outcome. The charge's fixed name, not the lookup, prevents a double
   * charge.
   */
  shouldSend: boolean;
}

/** Returns the calls that a charge job may make, given the payment `before` and `after` its `charge.due` input. */
export function planCharge(
  before: Payment | undefined,
  after: Payment | undefined,
  nowMs: number,
): ChargePlan {
  if (before === undefined || after?.status !== 'CHARGING') return { shouldLookUp: false, shouldSend: false };
  // No charge is sent after the deadline. Order then publishes a cancel request, which ends the payment.
  return { shouldLookUp: before.possiblySent, shouldSend: after.possiblySent && nowMs < after.deadlineAtMs };
}

/**
 * Returns the calls that a charge job without an intent may make. A payment that is `possiblySent` and has no intent
 * was restored from a backup, so it may have lost the id of one that was charged.
 */
export function planPreparation(payment: Payment | undefined, nowMs: number): ChargePlan {
  if (payment?.status !== 'CHARGING' || payment.intentId !== null)
    return { shouldLookUp: false, shouldSend: false };
  return { shouldLookUp: payment.possiblySent, shouldSend: nowMs < payment.deadlineAtMs };
}
