import { formatCount } from '@backstitch/contracts/format';
import type { Finding, ReconcileReport } from '@backstitch/operator-api';
import type { Command } from 'commander';
import { callConsole } from '../console-client.ts';
import { colorizeText, printResult, sanitizeText } from '../terminal.ts';

function formatSection(heading: string, findings: Finding[], totalCount = findings.length): string[] {
  if (totalCount === 0) return [];
  const lines = findings.map(({ service, orderId, sku, detail }) =>
    sanitizeText(`  ${[orderId ?? sku, service, detail].filter(Boolean).join('  ')}`),
  );
  if (totalCount > findings.length) lines.push(`  and ${totalCount - findings.length} more`);
  return [colorizeText('bold', heading), ...lines];
}

function formatReport(result: ReconcileReport): string[] {
  const { verdict, dryRun, changes, changeCount, unresolved, unresolvedCount, losses } = result;
  const changeSummary = `${formatCount(changeCount, 'change')} ${dryRun ? 'to make' : 'made'}`;
  return [
    ...formatSection(dryRun ? 'Would change:' : 'Changed:', changes, changeCount),
    ...formatSection(dryRun ? 'Cannot correct:' : 'Could not correct:', unresolved, unresolvedCount),
    ...formatSection('Lost:', losses),
    verdict === 'consistent'
      ? `${colorizeText('green', 'CONSISTENT')}: ${changeSummary}, and nothing is left to correct.`
      : `${colorizeText('red', 'INCONSISTENT')}: ${changeSummary}, and ${formatCount(unresolvedCount, 'problem')} for an operator.`,
  ];
}

async function runReconcile({ dryRun, json }: { dryRun?: boolean; json?: boolean }): Promise<void> {
  const result = await callConsole((client) => client.reconcileServices({ dryRun }), 'Reconciling');
  printResult(json, result, formatReport(result));
  if (result.verdict !== 'consistent') process.exitCode = 1;
}

export function registerCommand(command: Command): void {
  command
    .description(
      "correct the services against the gateway's records; exits 0 when nothing is left to correct",
    )
    .option('--dry-run', 'list the changes, and make none')
    .option('--json', 'print the report as JSON')
    .action(runReconcile);
}
