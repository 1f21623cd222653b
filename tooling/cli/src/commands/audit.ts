import { formatCount } from '@backstitch/contracts/format';
import type { Command } from 'commander';
import pWaitFor from 'p-wait-for';
import { parsePastTime, parseWholeNumber } from '../arguments.ts';
import { describeAudit } from '../audit-text.ts';
import { callConsole } from '../console-client.ts';
import { printResult, startProgress } from '../terminal.ts';

interface Options {
  wait: number;
  since?: Date;
  json?: boolean;
}

async function runAudit({ wait, since, json }: Options): Promise<void> {
  const deadlineMs = performance.now() + wait * 1_000;
  let progressLabel = 'Auditing';
  using _progress = startProgress(() => progressLabel);

  async function pollAudit() {
    const report = await callConsole((client) => client.runAudit({ since: since?.toISOString() }));
    progressLabel = `Waiting for ${report.unreachable.join(', ') || formatCount(report.orders.unsettled, 'unsettled order')}`;
    const isDone = report.verdict !== 'unsettled' || performance.now() >= deadlineMs;
    return isDone && pWaitFor.resolveWith(report);
  }
  const report = await pWaitFor(pollAudit, { interval: 500 });
  printResult(json, report, describeAudit(report));
  if (report.verdict !== 'pass') process.exitCode = 1;
}

export function registerCommand(command: Command): void {
  command
    .description('check that no money and no stock is missing; exits with 0 only if the audit passes')
    .option('--wait <seconds>', 'audit again while it is unsettled, for up to this long', parseWholeNumber, 0)
    .option(
      '--since <time>',
      'only orders created since this ISO time, or a duration such as 10m',
      parsePastTime,
    )
    .option('--json', 'print the report as JSON')
    .action(runAudit);
}
