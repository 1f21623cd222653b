import { setTimeout as sleep } from 'node:timers/promises';
import type { LedgerRepair } from '@backstitch/contracts';
import type { AuditReport, Fault, RepairReport } from '@backstitch/operator-api';
import { runAudit } from './audit.ts';
import { STUCK_ORDER_CHECK } from './order-checks.ts';
import { getCreationTimeMs } from './order-ids.ts';
import type { AuditSources } from './sources.ts';
import { waitForBarriers } from './stuck.ts';

export interface RepairActions {
  endSabotage(): Promise<Fault[]>;
  /** Republishes every service's retained events from `since` on, and returns their count. */
  replayEvents(since: Date): Promise<number>;
  /** Moves each order's charge to the order's own idempotency key, so that a later reversal refunds it. */
  restoreChargeKeys(): Promise<void>;
  /** Refunds every charge of the order, except one of `chargedCents`. */
  correctLedger(repair: LedgerRepair): Promise<void>;
}

interface RepairPlan {
  report: AuditReport;
  /** The creation time of the oldest order that is unsettled or has a violation. */
  sinceMs: number;
  hasStuckOrder: boolean;
  corrections: LedgerRepair[];
}

const MONEY_CHECKS = ['2-charged-once', '3-costs-nothing'];
const MAX_CORRECTIONS_PER_ROUND = 10_000;
const CONCURRENT_CORRECTIONS = 8;
const MAX_ROUNDS = 20;
const ROUND_INTERVAL_MS = 500;

async function planRepair(sources: AuditSources): Promise<RepairPlan> {
  const plan = { sinceMs: Infinity, hasStuckOrder: false, corrections: [] as LedgerRepair[] };
  const report = await runAudit(sources, {
    onSuspectOrder({ orderId, order }, violations) {
      if (order === undefined) return;
      plan.sinceMs = Math.min(plan.sinceMs, getCreationTimeMs(orderId));
      plan.hasStuckOrder ||= violations.some(({ check }) => check === STUCK_ORDER_CHECK);
      const hasMoneyViolation = violations.some(({ check }) => MONEY_CHECKS.includes(check));
      const chargedCents = order.status === 'COMPLETED' ? order.totalCents : null;
      if (hasMoneyViolation && plan.corrections.length < MAX_CORRECTIONS_PER_ROUND)
        plan.corrections.push({ orderId, chargedCents });
    },
  });
  return { ...plan, report };
}

/**
 * Ends all sabotage faults, replays lost events and refunds wrong charges. It never edits a service's records,
 * because the sagas finish once their events arrive. It stops early if `report.unreachable` names a service.
 */
export async function repairSabotage(
  sources: AuditSources,
  actions: RepairActions,
  roundIntervalMs = ROUND_INTERVAL_MS,
): Promise<RepairReport> {
  const endedFaults = await actions.endSabotage();
  const endedAtMs = Date.now();
  // An order that was charged once under a fresh key shows no violation, so this does not depend on the audit.
  await actions.restoreChargeKeys();
  let replayedEvents = 0;
  const correctedOrderIds = new Set<string>();

  for (let round = 1; ; round++) {
    const { report, sinceMs, hasStuckOrder, corrections } = await planRepair(sources);
    // An unsettled order created before `endedAtMs` may have lost an event without showing a violation yet.
    const needsRepair = sinceMs <= endedAtMs || hasStuckOrder || corrections.length > 0;
    if (!needsRepair || report.unreachable.length > 0 || round === MAX_ROUNDS)
      return { endedFaults, replayedEvents, correctedOrders: correctedOrderIds.size, report };

    if (round === 1 || hasStuckOrder) {
      // `replayEvents` republishes only the outbox rows that are marked as sent.
      await waitForBarriers(sources, 'published');
      replayedEvents += await actions.replayEvents(new Date(sinceMs));
    }
    for (const { orderId } of corrections) correctedOrderIds.add(orderId);
    while (corrections.length > 0)
      await Promise.all(corrections.splice(0, CONCURRENT_CORRECTIONS).map(actions.correctLedger));
    await sleep(roundIntervalMs);
  }
}
