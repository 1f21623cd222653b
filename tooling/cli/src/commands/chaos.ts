import { randomInt } from 'node:crypto';
import { styleText } from 'node:util';
import { type ChaosOptions, type ChaosReport, describeStep, runChaos } from '@backstitch/chaos';
import { formatCount, formatMoney } from '@backstitch/contracts/format';
import { loadCoordinations } from '@backstitch/load';
import type { Command } from 'commander';
import { createIntegerParser, createNumberParser } from '../arguments.ts';
import { createChoiceOption, createGatewayOption } from '../shared-options.ts';
import { assertOnHost, cliName } from '../target.ts';

interface Options extends Pick<ChaosOptions, 'coordination' | 'gateway'> {
  seed?: number;
  seconds: number;
  rate?: number;
  runs: number;
  json?: boolean;
}

/** A run keeps a record of each submitted order in memory. */
const MAX_ORDERS = 1_000_000;
/** Orders per second. An order through Stripe's API costs two SDK calls and a webhook. */
const DEFAULT_RATES = { keyed: 260, stripe: 25 };
const MAX_SEED = 2 ** 32 - 1;

function describeDataLosses({ steps, losses }: ChaosReport): string[] {
  const lines = steps.flatMap((step) => {
    if (step.type === 'deletion')
      return `${describeStep(step)}: ${formatCount(step.hits, 'record')} deleted unread`;
    if (step.type !== 'restore') return [];
    const outcome = step.wasReconciled
      ? `it was blocked, so chaos ran \`${cliName} reconcile\``
      : 'it recovered by itself';
    return `${describeStep(step)}: at least ${formatCount(step.hits, 'transaction')} rolled back; ${outcome}`;
  });
  return [
    ...lines.map((line, index) => `  ${index === 0 ? 'Data' : '    '}      ${line}`),
    `  Lost      by design: ${formatCount(losses.unpublishedOrderCount, 'order')} and ${formatCount(losses.unpublishedCancelCount, 'cancel request')} that Order had not published,`,
    `            and the address of ${formatCount(losses.addressCount, 'order')} (${formatCount(losses.skippedMailCount, 'confirmation')} skipped)`,
  ];
}

function formatSummary(report: ChaosReport): string {
  const { seed, audit, load, steps } = report;
  const missedSteps = steps.filter(({ hits }) => hits === 0);
  const verdict = styleText(report.verdict === 'pass' ? 'green' : 'red', report.verdict.toUpperCase());
  return [
    `Seed ${seed}: ${verdict}`,
    `  Orders    ${audit.orders.total}: ${audit.orders.completed} completed, ${audit.orders.canceled} canceled; ${load.retries} retries, ${report.cancels} cancels sent`,
    `  Modes     ${Object.entries(report.ordersByCoordination)
      .map(([mode, { completed, total }]) => `${mode}: ${completed} of ${total} completed`)
      .join('; ')}`,
    `  Kills     ${report.processKills} processes killed, ${report.unexpectedExits} ended otherwise`,
    `  Steps     ${steps.length - missedSteps.length} of ${steps.length} triggered`,
    ...missedSteps
      .filter(({ type }) => type !== 'fault')
      .map((step) => `            missed: ${describeStep(step)}`),
    ...describeDataLosses(report),
    `  Money     ${formatMoney(audit.money.completedCents, audit.currency)} for completed orders, ${formatMoney(audit.money.gatewayNetCents, audit.currency)} kept by the gateway`,
    `  Drained   ${report.drainSeconds.toFixed(1)} s after the last fault`,
    ...report.failures.map((failure) => `  ✗ ${failure}`),
    ...(report.diagnosticsDirectory ? [`  Logs and timelines are in ${report.diagnosticsDirectory}`] : []),
  ].join('\n');
}

async function runChaosSeeds(options: Options): Promise<void> {
  const { seed = randomInt(1_000_000), seconds, runs, json, coordination, gateway } = options;
  const rate = options.rate ?? DEFAULT_RATES[gateway ?? 'keyed'];
  assertOnHost('./saga chaos');
  if (seconds * rate > MAX_ORDERS)
    throw new Error(`--seconds × --rate must be at most ${MAX_ORDERS} orders.`);
  if (seed + runs - 1 > MAX_SEED) throw new Error(`A seed must be at most ${MAX_SEED}.`);
  const reports: ChaosReport[] = [];
  for (let run = 0; run < runs; run++) {
    console.error(`Seed ${seed + run}: ${rate} orders per second for ${seconds} s`);
    const startMs = performance.now();
    const onProgress = (message: string): void =>
      console.error(`${((performance.now() - startMs) / 1_000).toFixed(1).padStart(7)} s  ${message}`);
    const report = await runChaos({
      seed: seed + run,
      seconds,
      ordersPerSecond: rate,
      coordination,
      gateway,
      onProgress,
    });
    reports.push(report);
    if (!json) console.log(formatSummary(report));
  }

  const failedSeeds = reports.filter(({ verdict }) => verdict === 'fail').map((report) => report.seed);
  const orders = reports.reduce((sum, { audit }) => sum + audit.orders.total, 0);
  const processKills = reports.reduce((sum, report) => sum + report.processKills, 0);
  const verdict = failedSeeds.length === 0 ? 'pass' : 'fail';
  const totals = `${orders} orders, ${processKills} process kills`;
  if (json) console.log(JSON.stringify({ verdict, orders, processKills, runs: reports }));
  else if (runs > 1) console.log(`${runs - failedSeeds.length} of ${runs} seeds passed: ${totals}.`);
  const modeFlags = `--coordination ${reports[0]?.coordination} --gateway ${reports[0]?.gateway}`;
  const command = `${cliName} chaos --seed ${failedSeeds[0]} --seconds ${seconds} --rate ${rate} ${modeFlags}`;
  if (verdict === 'fail') throw new Error(`Reproduce a failure with \`${command}\`.`);
}

export function registerCommand(command: Command): void {
  command
    .description('inject faults into a temporary stack under load, and check that nothing was lost')
    .option('--seed <n>', 'for faults and orders (default: random)', createIntegerParser(0, MAX_SEED))
    .option('--seconds <n>', 'the minimum duration of orders and faults', createNumberParser(5, 3_600), 20)
    .option(
      '--rate <n>',
      `orders per second (default: ${DEFAULT_RATES.keyed}, or ${DEFAULT_RATES.stripe} with Stripe)`,
      createNumberParser(20, 10_000),
    )
    .option('--runs <n>', 'the number of consecutive seeds to run', createIntegerParser(1, 1_000), 1)
    .addOption(createChoiceOption('--coordination <mode>', loadCoordinations, 'mixed'))
    .addOption(createGatewayOption())
    .option('--json', 'print the reports as JSON')
    .action(runChaosSeeds);
}
