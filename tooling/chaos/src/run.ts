import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type ConsoleClient, createConsoleClient, createEndpoint } from '@backstitch/client';
import { waitForSettledAudit, waitUntilDrained } from '@backstitch/client/settled';
import type { LoadStats } from '@backstitch/load';
import { kafkaTransport } from '@backstitch/messaging';
import type { AuditReport, Violation } from '@backstitch/operator-api';
import { type Stack, startStack } from '@backstitch/stack';
import { createDataLossContext } from './data-loss/context.ts';
import { saveDiagnostics } from './diagnostics.ts';
import { executeSchedule } from './execute.ts';
import { type OrderLoadOptions, seedCatalog, startOrderLoad } from './order-load.ts';
import { listProcesses } from './perform.ts';
import { applyRestoreLosses, type RestoreLosses } from './restore-losses.ts';
import { createSchedule, REPLICAS } from './schedule.ts';
import type { PerformedStep } from './step.ts';
import { checkSubmissions, type StoredOrder } from './submissions.ts';
import { countByCoordination, findFailures, type OrdersByCoordination } from './verdict.ts';

export interface ChaosOptions extends Omit<OrderLoadOptions, 'coordination' | 'gateway'> {
  /** The default is `mixed`. */
  coordination?: OrderLoadOptions['coordination'];
  /** The default is `keyed`. `stripe` is always the simulated Stripe API. */
  gateway?: OrderLoadOptions['gateway'];
  onProgress?(message: string): void;
}

export interface ChaosReport extends OrderLoadOptions {
  verdict: 'pass' | 'fail';
  failures: string[];
  /** Processes that got SIGKILL, from a kill step or at a crash point. */
  processKills: number;
  /** Processes that ended although no step killed them. */
  unexpectedExits: number;
  /** From the end of the last fault until every order was final. */
  drainSeconds: number;
  cancels: number;
  ordersByCoordination: OrdersByCoordination;
  load: LoadStats;
  audit: AuditReport;
  receiptViolations: Violation[];
  losses: RestoreLosses;
  steps: PerformedStep[];
  /** Set after a failure: the directory with the logs, and the timelines of the orders with violations. */
  diagnosticsDirectory?: string;
}

const DRAIN_TIMEOUT_MS = 120_000;

async function listStoredOrders(client: ConsoleClient): Promise<StoredOrder[]> {
  let page = await client.searchOrders({ limit: 500 });
  const orders: StoredOrder[] = [...page.items];
  while (page.next) {
    page = await client.searchOrders({ before: page.next, limit: 500 });
    orders.push(...page.items);
  }
  return orders;
}

function countKilledProcesses(step: PerformedStep): number {
  if (step.type === 'restore') return step.killedProcessCount;
  return step.type === 'kill' || step.type === 'crash' ? step.hits : 0;
}

async function runScheduleAndVerify(
  stack: Stack,
  client: ConsoleClient,
  { onProgress = () => {}, coordination = 'mixed', gateway = 'keyed', ...options }: ChaosOptions,
): Promise<ChaosReport> {
  const loadOptions = { ...options, coordination, gateway };
  await seedCatalog(client);
  const stockedUnitCount = (await client.runAudit()).stock.stocked;
  const kafka = kafkaTransport({ clientId: 'chaos', brokers: stack.kafkaBrokers, topics: [] });
  const abortController = new AbortController();
  const context = createDataLossContext({ stack, client, kafka, onProgress, signal: abortController.signal });
  const orderLoad = startOrderLoad(stack.urls.order, client, loadOptions);
  try {
    const { seed, seconds } = loadOptions;
    const steps = await executeSchedule(context, createSchedule(seed, seconds), {
      seconds,
      onLoadEnd: orderLoad.stopOrdering,
    });
    const faultsEndedAtMs = performance.now();
    onProgress('All faults have ended. Draining...');
    const load = await orderLoad.waitUntilAnswered();
    await stack.ready();
    const isDrained = await waitUntilDrained(client, DRAIN_TIMEOUT_MS);
    const drainSeconds = (performance.now() - faultsEndedAtMs) / 1_000;
    onProgress('Sending every key again, and auditing...');
    await orderLoad.resubmitAll();
    // The key of an order that a restore has lost places a new order, which has to end before the audit.
    const audit = await waitForSettledAudit(client, isDrained ? DRAIN_TIMEOUT_MS : 0);
    const orders = await listStoredOrders(client);
    const { orderRestores } = context;
    const { submissions, violations, losses } = applyRestoreLosses(
      orderLoad.submissions,
      orders,
      orderRestores,
    );
    const receiptViolations = [...violations, ...checkSubmissions(submissions, orders)];

    const ordersByCoordination = countByCoordination(orders);
    const failures = findFailures({
      steps,
      audit,
      ordersByCoordination,
      receiptViolations,
      stockedUnitCount,
    });
    const processKills = steps.reduce((sum, step) => sum + countKilledProcesses(step), 0);
    const deaths = (await listProcesses(stack)).reduce((sum, part) => sum + part.deaths, 0);
    return {
      ...loadOptions,
      verdict: failures.length === 0 ? 'pass' : 'fail',
      failures,
      processKills,
      unexpectedExits: deaths - processKills,
      drainSeconds,
      cancels: orderLoad.submissions.filter(({ cancel }) => cancel).length,
      ordersByCoordination,
      load,
      audit,
      receiptViolations,
      losses,
      steps,
    };
  } finally {
    abortController.abort();
    await Promise.all([orderLoad.close(), kafka.close()]);
  }
}

/** Runs the schedule of `options.seed` on a temporary stack, and verifies the result. */
export async function runChaos(options: ChaosOptions): Promise<ChaosReport> {
  options.onProgress?.(`Starting a stack with ${REPLICAS} replicas of each service...`);
  // The data-loss steps address the topics by their plain names.
  const env = { FAULTS: 'on', KAFKA_PREFIX: '' };
  const stack = await startStack({ replicas: REPLICAS, gateway: options.gateway, env });
  const client = createConsoleClient(
    createEndpoint(`${stack.urls.console}/api`, { token: stack.env.ADMIN_TOKEN }),
  );
  try {
    const report = await runScheduleAndVerify(stack, client, options);
    if (report.verdict === 'pass') return report;
    const violations = [...report.audit.violations, ...report.receiptViolations];
    const violatingOrderIds = violations.flatMap(({ orderId }) => orderId ?? []);
    const diagnosticsDirectory = await saveDiagnostics(stack, client, violatingOrderIds);
    await writeFile(join(diagnosticsDirectory, 'report.json'), JSON.stringify(report, null, 2));
    return { ...report, diagnosticsDirectory };
  } catch (cause) {
    const diagnosticsDirectory = await saveDiagnostics(stack, client, []);
    const message = `Seed ${options.seed} could not finish; its logs are in ${diagnosticsDirectory}. ${cause}`;
    throw new Error(message, { cause });
  } finally {
    await stack.stop();
  }
}
