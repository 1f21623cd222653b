import { createEndpoint, createShopClient } from '@backstitch/client';
import { type LoadCoordination, type LoadStats, loadCoordinations, startLoad } from '@backstitch/load';
import { SCENARIO_SKU } from '@backstitch/operator-api';
import type { Command } from 'commander';
import { createNumberParser, parseWholeNumber } from '../arguments.ts';
import { createChoiceOption } from '../shared-options.ts';
import { cliName, findTarget } from '../target.ts';

interface Options {
  rate: number;
  seconds: number;
  sku?: string[];
  seed: number;
  coordination?: LoadCoordination;
  wait: boolean;
  json?: boolean;
}

const WELL_STOCKED_UNITS = 1_000;
const WAIT_SECONDS = 30;
const RETRY_TIMEOUT_MS = 30_000;

/** Returns the SKUs with at least WELL_STOCKED_UNITS available, except SCENARIO_SKU, whose stock the scenarios assert on. */
async function listWellStockedSkus(productUrl: string): Promise<string[]> {
  const product = createEndpoint(productUrl);
  const shop = createShopClient({ order: product, product, payment: product, providers: product });
  const products = await shop.listProducts().catch(() => {
    throw new Error(`The catalog cannot be read: run \`${cliName} start product\`, or name a --sku.`);
  });
  const skus = products
    .filter(({ sku, available }) => available >= WELL_STOCKED_UNITS && sku !== SCENARIO_SKU)
    .map(({ sku }) => sku);
  if (skus.length === 0) throw new Error(`No product has ${WELL_STOCKED_UNITS} units left: name a --sku.`);
  return skus;
}

function formatCounts(counts: Partial<Record<string, number>>): string {
  const entries = Object.entries(counts).flatMap(([name, count]) => (count ? [`${count} ${name}`] : []));
  return entries.join(', ') || 'none';
}

function formatProgress(stats: LoadStats): string {
  const { seconds, sent, outcomes, refused, unanswered, skipped, inFlight } = stats;
  const counts = { sent, ...outcomes, refused, unanswered, skipped, 'in flight': inFlight };
  return `${seconds.toFixed(0).padStart(4)} s  ${formatCounts(counts)}`;
}

function formatSummary(stats: LoadStats, { wait }: Options): string {
  const { sent, accepted, refused, unanswered, skipped, seconds, latency } = stats;
  const replies = Object.entries(stats.replies).map(([status, count]) => `${count} × ${status}`);
  return [
    `Orders    ${formatCounts({ sent, accepted, refused, unanswered, 'skipped, with too many in flight': skipped })}`,
    `Rate      ${(accepted / seconds).toFixed(1)} accepted a second, over ${seconds.toFixed(1)} s`,
    `Status    ${formatCounts(stats.outcomes)}`,
    `Replies   ${replies.join(', ')}`,
    `Latency   p50 ${latency.p50Ms.toFixed(1)} ms, p99 ${latency.p99Ms.toFixed(1)} ms, until ${wait ? 'final' : 'accepted'}`,
  ].join('\n');
}

async function runLoad(options: Options): Promise<void> {
  const { orderUrl, productUrl, consoleUrl, adminToken } = findTarget();
  const load = startLoad({
    url: orderUrl,
    operatorApi: { url: `${consoleUrl}/api`, token: adminToken },
    pace: { ordersPerSecond: options.rate },
    seconds: options.seconds,
    workload: {
      seed: options.seed,
      coordination: options.coordination,
      skus: options.sku ?? (await listWellStockedSkus(productUrl)),
    },
    waitSeconds: options.wait ? WAIT_SECONDS : undefined,
    retryForMs: RETRY_TIMEOUT_MS,
  });
  process.once('SIGINT', () => load.stop(2_000));
  using _progressTimer = setInterval(() => console.error(formatProgress(load.getStats())), 1_000);
  const stats = await load.done;
  console.log(options.json ? JSON.stringify(stats) : formatSummary(stats, options));
  if (stats.accepted > 0) return;
  if (stats.replies[401]) throw new Error('Set ADMIN_TOKEN to the one that the stack was started with.');
  const isInvalid = stats.replies[422] || stats.replies[400];
  const hint = isInvalid ? 'is each --sku in the catalog?' : `see \`${cliName} status\`.`;
  throw new Error(`No order was accepted: ${hint}`);
}

export function registerCommand(command: Command): void {
  command
    .description('place orders at a steady rate, a tenth of them with a declined card')
    .requiredOption('--rate <n>', 'orders per second', createNumberParser(0.1, 100_000))
    .option('--seconds <n>', 'for how long; Ctrl-C ends it sooner', createNumberParser(1, 86_400), 10)
    .option('--sku <skus...>', 'what to order (default: all well-stocked products)')
    .option('--seed <n>', 'the seed for order lines and cards', parseWholeNumber, 1)
    .addOption(createChoiceOption('--coordination <mode>', loadCoordinations, 'choreography'))
    .option('--no-wait', 'do not wait until each order is final')
    .option('--json', 'print the counts and the latency as JSON')
    .action(runLoad);
}
