import { type AuditReport, isProvider, type Violation } from '@backstitch/operator-api';
import type { Coordination } from '@backstitch/saga/definition';
import type { PerformedStep } from './step.ts';
import type { StoredOrder } from './submissions.ts';

export type OrdersByCoordination = Partial<Record<Coordination, { total: number; completed: number }>>;

export interface Findings {
  steps: PerformedStep[];
  audit: AuditReport;
  ordersByCoordination: OrdersByCoordination;
  receiptViolations: Violation[];
  /** The units that the catalog had before the first order. Nothing restocks it. */
  stockedUnitCount: number;
}

const MIN_TRIGGERED_RATIO = 1 / 3;
const MIN_COMPLETED_RATIO = 0.2;
const MAX_LISTED_VIOLATIONS = 10;
const CATEGORY_NAMES = { kill: 'kills', crash: 'crashes', restore: 'restores', deletion: 'deletions' };

export function countByCoordination(orders: StoredOrder[]): OrdersByCoordination {
  const counts: OrdersByCoordination = {};
  for (const [mode, group] of Map.groupBy(orders, ({ coordination }) => coordination))
    counts[mode] = {
      total: group.length,
      completed: group.filter(({ status }) => status === 'COMPLETED').length,
    };
  return counts;
}

function getCategory(step: PerformedStep): string {
  if (step.type !== 'fault') return CATEGORY_NAMES[step.type];
  return isProvider(step.fault.target) ? 'provider faults' : 'service faults';
}

function formatViolations(violations: Violation[], count: number): string[] {
  const shown = violations.slice(0, MAX_LISTED_VIOLATIONS);
  return [
    ...shown.map(({ check, orderId, sku, detail }) => `${check}: ${orderId ?? sku ?? '-'}: ${detail}`),
    ...(count > shown.length ? [`... and ${count - shown.length} more.`] : []),
  ];
}

/** A restored service has to wait for `saga reconcile` if Kafka lacks some of its decisions, and only then. */
function checkRestore(step: PerformedStep): string[] {
  if (step.type !== 'restore') return [];
  const { target, wasReconciled, deletesOwnTopic, deletedRecordCount } = step;
  if (wasReconciled && !deletesOwnTopic)
    return [`The restore of ${target} ended blocked, although Kafka held every record since the dump.`];
  if (!wasReconciled && deletedRecordCount > 0)
    return [
      `The restore of ${target} was not blocked, although Kafka had deleted ${deletedRecordCount} of its events.`,
    ];
  return [];
}

/** Returns the reasons why the run failed, if any. Too few triggered faults or completed orders also fail it. */
export function findFailures({
  steps,
  audit,
  ordersByCoordination,
  receiptViolations,
  stockedUnitCount,
}: Findings): string[] {
  const { total, completed, unsettled } = audit.orders;
  const { stocked } = audit.stock;
  const failures = [
    ...formatViolations(audit.violations, audit.violationCount),
    ...formatViolations(receiptViolations, receiptViolations.length),
    ...steps.flatMap(checkRestore),
  ];
  // The audit takes Product's total as given, so it cannot see units that a restore has added.
  if (stocked !== stockedUnitCount)
    failures.push(`Product counts ${stocked} units in all, but ${stockedUnitCount} were stocked.`);
  if (audit.verdict !== 'pass') {
    const unreachable = audit.unreachable.join(', ') || 'nothing';
    failures.push(
      `Audit verdict is ${audit.verdict}: ${unsettled} orders unsettled, ${unreachable} unreachable.`,
    );
  }
  if (completed <= total * MIN_COMPLETED_RATIO)
    failures.push(`Only ${completed} of ${total} orders completed.`);
  // A mode whose orders all expire breaks no guarantee, and the other mode's orders would hide it.
  for (const [mode, counts] of Object.entries(ordersByCoordination))
    if (counts.completed <= counts.total * MIN_COMPLETED_RATIO)
      failures.push(`Only ${counts.completed} of ${counts.total} orders completed under ${mode}.`);
  for (const [category, planned] of Map.groupBy(steps, getCategory)) {
    const triggeredCount = planned.filter(({ hits }) => hits > 0).length;
    const requiredCount = Math.ceil(planned.length * MIN_TRIGGERED_RATIO);
    if (triggeredCount < requiredCount)
      failures.push(
        `Only ${triggeredCount} of ${planned.length} ${category} were triggered; the minimum is ${requiredCount}.`,
      );
  }
  return failures;
}
