import { styleText } from 'node:util';
import { formatMoney } from '@backstitch/contracts/format';
import type { AuditReport, RepairReport } from '@backstitch/operator-api';
import { cliName } from './target.ts';

const VERDICT_COLORS = { pass: 'green', fail: 'red', unsettled: 'yellow' } as const;
const formatNumber = new Intl.NumberFormat('en').format;

function formatHeadline({ verdict, violationCount, unreachable }: AuditReport): string {
  if (verdict === 'pass') return 'no money and no stock is missing';
  if (verdict === 'fail') return `${formatNumber(violationCount)} violation(s)`;
  return `no violation so far, but ${unreachable.length > 0 ? 'some services are unreachable' : 'some orders are unfinished'}`;
}

export function describeAudit(report: AuditReport): string[] {
  const { verdict, orders, money, stock, violations, violationCount, unreachable, durationMs } = report;
  const { stalledOrders, settlements, currency } = report;
  const unlistedCount = violationCount - violations.length;
  return [
    `${styleText(['bold', VERDICT_COLORS[verdict]], verdict.toUpperCase())}: ${formatHeadline(report)} (${formatNumber(durationMs)} ms)`,
    `  orders  ${formatNumber(orders.total)}: ${formatNumber(orders.completed)} completed, ${formatNumber(orders.canceled)} canceled, ${formatNumber(orders.unsettled)} unsettled`,
    `  money   ${formatMoney(money.completedCents, currency)} in completed orders, ${formatMoney(money.gatewayNetCents, currency)} kept by the gateway`,
    `  stock   ${formatNumber(stock.stocked)} stocked: ${formatNumber(stock.available)} available, ${formatNumber(stock.held)} held, ${formatNumber(stock.sold)} sold`,
    settlements.manualRefunds > 0 &&
      `  manual  ${formatNumber(settlements.manualRefunds)} refund(s) settled by other means, for which the gateway keeps ${formatMoney(settlements.manualRefundCents, currency)}`,
    settlements.skippedMails > 0 &&
      `  mail    ${formatNumber(settlements.skippedMails)} completed order(s) without a confirmation from the mailer`,
    settlements.smtpMails > 0 &&
      `  mail    ${formatNumber(settlements.smtpMails)} confirmation(s) went through SMTP, for which the audit has only Order's record`,
    stalledOrders > 0 &&
      `  stalled ${formatNumber(stalledOrders)} order(s) need attention, and wait for \`${cliName} resolve\``,
    unreachable.length > 0 &&
      `  no answer from ${unreachable.join(', ')} (down, or recovering from a restore)`,
    ...violations.map(({ check, orderId, sku, detail }) => `${orderId ?? sku}  ${check}: ${detail}`),
    unlistedCount > 0 && `and ${formatNumber(unlistedCount)} more`,
    verdict === 'fail' &&
      `Run \`${cliName} reconcile\` to correct the services, or \`${cliName} fault repair\` after sabotage.`,
    verdict === 'unsettled' && 'Add --wait SECONDS to wait for it to settle.',
  ].filter((line) => line !== false);
}

export function describeRepair({ endedFaults, replayedEvents, correctedOrders }: RepairReport): string {
  return `Ended ${endedFaults.length} sabotage fault(s), replayed ${formatNumber(replayedEvents)} event(s) and corrected the charges of ${formatNumber(correctedOrders)} order(s).`;
}
