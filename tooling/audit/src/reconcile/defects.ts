import { isFinal } from '@backstitch/contracts';
import { formatSentence } from '@backstitch/contracts/format';
import { type Finding, MAX_IDS_PER_EXPORT } from '@backstitch/operator-api';
import { runAudit } from '../audit.ts';
import { STUCK_ORDER_CHECK } from '../order-checks.ts';
import { type AuditSources, SourcesUnavailableError } from '../sources.ts';
import { checkStock } from '../stock-checks.ts';
import { findIdleOrders, getStallCause } from '../stuck.ts';
import type { Correction } from './correction.ts';
import { planCorrections, planResumption, planStuckOrderCorrections } from './correction-plan.ts';

/** What is wrong with one order or SKU, and the corrections for it, if there are any. */
export interface Defect {
  finding: Finding;
  corrections: Correction[];
}

export interface DefectReport {
  defects: Defect[];
  /** The orders that are unfinished. Under load most of them are merely in progress. */
  unfinishedIds: Set<string>;
}

/** Runs the audit, and returns what it proves wrong, each stalled order, and each order that waits for a lost event. */
export async function findDefects(sources: AuditSources): Promise<DefectReport> {
  const defects = new Map<string, Defect>();
  const unfinishedIds = new Set<string>();
  const { unreachable } = await runAudit(sources, {
    onSuspectOrder(records, violations) {
      const { orderId, order } = records;
      const stallCause = getStallCause(records);
      if (stallCause !== null) {
        const sentences = [...violations.map((violation) => violation.detail), stallCause].map(
          formatSentence,
        );
        const detail = `${sentences.join(' ')} The step waits for \`saga resolve\`.`;
        defects.set(orderId, { finding: { orderId, detail }, corrections: [] });
      } else if (violations.length > 0) {
        const detail = violations.map((violation) => violation.detail).join('; ');
        const isStuck = violations.some(({ check }) => check === STUCK_ORDER_CHECK);
        const corrections = isStuck
          ? planStuckOrderCorrections(records, Date.now())
          : planCorrections(records, Date.now(), sources.currency);
        defects.set(orderId, { finding: { orderId, detail }, corrections });
      } else if (order !== undefined && !isFinal(order.status)) unfinishedIds.add(orderId);
    },
  });
  if (unreachable.length > 0)
    throw new SourcesUnavailableError(unreachable as SourcesUnavailableError['services']);

  const waitingIds = [...unfinishedIds].filter((orderId) => !defects.has(orderId));
  while (waitingIds.length > 0) {
    for (const records of await findIdleOrders(sources, waitingIds.splice(0, MAX_IDS_PER_EXPORT))) {
      const { orderId, order } = records;
      const finding = { orderId, detail: `${order?.status}, and its request has no answer` };
      defects.set(orderId, { finding, corrections: planResumption(records) });
    }
  }
  // The audit's report lists only its first violations, so the stock is read again.
  const stockDefects = (await sources.exportStock({ withReservations: true }))
    .flatMap(checkStock)
    .map(({ sku, detail }) => ({ finding: { sku, detail }, corrections: [] }));
  return { defects: [...defects.values(), ...stockDefects], unfinishedIds };
}
