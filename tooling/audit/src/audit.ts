import { isFinal } from '@backstitch/contracts';
import { type AuditReport, MAX_IDS_PER_EXPORT, type Violation } from '@backstitch/operator-api';
import { checkOrder, createStuckOrderViolation } from './order-checks.ts';
import { rereadOrders, scanOrders } from './order-reader.ts';
import { AuditReportBuilder } from './report-builder.ts';
import { type AuditSources, awaitAllSources, type OrderRecords, SourcesUnavailableError } from './sources.ts';
import { checkStock } from './stock-checks.ts';
import { findStuckOrders, getStallCause, mayBeStuck } from './stuck.ts';

export interface AuditOptions {
  /** Checks only the orders created at or after `sinceMs`, and skips the sums over all reservations. */
  sinceMs?: number;
  rowsPerPage?: number;
  /** Called for every order that is unsettled or has `violations`. Unlike the report's list, it has no limit. */
  onSuspectOrder?(records: OrderRecords, violations: Violation[]): void;
}

async function auditOrders(
  sources: AuditSources,
  report: AuditReportBuilder,
  options: AuditOptions,
): Promise<void> {
  const { sinceMs = 0, rowsPerPage = 5_000, onSuspectOrder } = options;
  const stuckCandidateIds: string[] = [];

  function recordViolations(records: OrderRecords, violations: Violation[]): void {
    report.addViolations(violations);
    onSuspectOrder?.(records, violations);
  }

  function countOrder(records: OrderRecords, isStable: boolean): void {
    const { orderId, order } = records;
    if (order === undefined) return;
    if (isStable && isFinal(order.status)) {
      report.addFinalOrder(records);
      return;
    }
    const isStalled = getStallCause(records) !== null;
    report.addUnsettledOrder({ isStalled });
    onSuspectOrder?.(records, []);
    if (!isStalled && mayBeStuck(records) && stuckCandidateIds.length < MAX_IDS_PER_EXPORT)
      stuckCandidateIds.push(orderId);
  }

  for await (const page of scanOrders(sources, sinceMs, rowsPerPage)) {
    // The databases share no snapshot, so a violation in `page` may be read skew. `rereadOrders` confirms it.
    const suspectIds: string[] = [];
    for (const records of page) {
      if (checkOrder(records).length > 0) suspectIds.push(records.orderId);
      else countOrder(records, true);
    }
    while (suspectIds.length > 0) {
      const snapshots = await rereadOrders(sources, suspectIds.splice(0, MAX_IDS_PER_EXPORT));
      for (const { records, isStable } of snapshots) {
        countOrder(records, isStable);
        const violations = isStable ? checkOrder(records, sources.currency) : [];
        if (violations.length > 0) recordViolations(records, violations);
      }
    }
  }
  for (const records of await findStuckOrders(sources, stuckCandidateIds))
    recordViolations(records, [createStuckOrderViolation(records)]);
}

/**
 * Checks every order and SKU of `sources`. The verdict is `fail` only for a confirmed violation, and `pass` only if
 * every source was read and every order is final, so it is safe to run under load.
 */
export async function runAudit(sources: AuditSources, options: AuditOptions = {}): Promise<AuditReport> {
  const report = new AuditReportBuilder(sources.currency);

  async function auditStock(): Promise<void> {
    for (const stock of await sources.exportStock({ withReservations: options.sinceMs === undefined })) {
      report.addStock(stock);
      report.addViolations(checkStock(stock));
    }
  }

  try {
    await awaitAllSources([auditOrders(sources, report, options), auditStock()]);
    return report.build([]);
  } catch (error) {
    if (!(error instanceof SourcesUnavailableError)) throw error;
    return report.build([...new Set(error.services)]);
  }
}
