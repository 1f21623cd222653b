import { runQuery } from '@backstitch/chaos/sql';
import { type ConsoleClient, createConsoleClient, createEndpoint } from '@backstitch/client';
import { waitForSettledAudit, waitUntilDrained } from '@backstitch/client/settled';
import { standardWorkload } from '@backstitch/load';
import { type Stack, startStack } from '@backstitch/stack';
import { readSupervisorPid } from '@backstitch/stack/native/run-records';
import { CATALOG_ROWS } from '../harness/catalog.ts';
import { logProgress } from '../harness/progress.ts';
import {
  checkOrderCount,
  createLoadTracker,
  getStackRootProcesses,
  type SystemUnderTest,
} from '../harness/system-under-test.ts';
import type { Settings } from '../settings.ts';

export interface Backstitch extends SystemUnderTest {
  stack: Stack;
  client: ConsoleClient;
  startUpMs: number;
  addProducts(skus: readonly string[]): Promise<void>;
  /** Adds `orders` to the expected order count, for orders that were not placed through `load`. */
  registerExternalOrders(orders: number): void;
  drain(): Promise<void>;
}

const DRAIN_TIMEOUT_MS = 600_000;

/** Runs `measure` on a fresh stack, as `./saga up` starts it. Its result counts only if the audit then passes. */
export async function withBackstitch<Result>(
  { env, coordination }: Pick<Settings, 'env' | 'coordination'>,
  measure: (backstitch: Backstitch) => Promise<Result>,
): Promise<Result> {
  logProgress('Starting backstitch');
  const startMs = performance.now();
  const stack = await startStack({ env });
  const client = createConsoleClient(
    createEndpoint(`${stack.urls.console}/api`, { token: stack.env.ADMIN_TOKEN }),
  );
  const loads = createLoadTracker(stack.urls.order);
  let externalOrderCount = 0;
  const backstitch: Backstitch = {
    stack,
    client,
    startUpMs: performance.now() - startMs,
    load: (parameters) => loads.load({ ...parameters, workload: { coordination, ...parameters.workload } }),
    getRootProcesses: async () =>
      (await getStackRootProcesses(stack)).set(Number(readSupervisorPid(stack.home)), 'supervisor'),
    async addProducts(skus) {
      const insert = `INSERT INTO products (name, sku, "priceCents", stocked, available)
        SELECT sku, * FROM (${CATALOG_ROWS}) AS rows ON CONFLICT DO NOTHING`;
      await runQuery(stack.getDatabaseUrl('product'), insert, [skus]);
    },
    registerExternalOrders(orders) {
      externalOrderCount += orders;
    },
    async drain() {
      if (!(await waitUntilDrained(client, DRAIN_TIMEOUT_MS)))
        throw new Error(`The stack did not drain within ${DRAIN_TIMEOUT_MS} ms.`);
    },
  };

  try {
    await backstitch.addProducts(standardWorkload.skus);
    const result = await measure(backstitch);
    const responseCounts = await loads.stopLoads();
    const report = await waitForSettledAudit(client, DRAIN_TIMEOUT_MS);
    if (report.verdict !== 'pass') throw new Error(`The audit failed: ${JSON.stringify(report)}`);
    checkOrderCount(report.orders.total - externalOrderCount, responseCounts);
    logProgress(`Audited ${report.orders.total} orders: pass`);
    return result;
  } finally {
    await loads.stopLoads();
    await stack.stop();
  }
}
