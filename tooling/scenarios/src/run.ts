import type { ConsoleClient } from '@backstitch/client';
import { describeFault } from '@backstitch/operator-api';
import { ScenarioContext } from './context.ts';
import { Expectations } from './expectations.ts';
import { findUnmetPrecondition, waitUntilStackReady } from './readiness.ts';
import type { LineListener } from './reporter.ts';
import { getScenarioInfo, type Scenario } from './scenario.ts';
import { resetStock } from './stock.ts';

/** The scenario was not started, so it has neither passed nor failed. */
class UnmetPreconditionError extends Error {}

async function executeScenario(scenario: Scenario, context: ScenarioContext): Promise<void> {
  const health = await context.client.getHealth();
  const unmetPrecondition = findUnmetPrecondition(scenario, health);
  if (unmetPrecondition) throw new UnmetPreconditionError(`Not run, since ${unmetPrecondition}`);
  const activeFaults = health.faults.map(describeFault).join('; ');
  if (activeFaults) context.reportMessage(`These active faults may change the outcome: ${activeFaults}`);
  context.currency = (await waitUntilStackReady(context)).gateway?.currency;
  await scenario.run(context, new Expectations(context, await resetStock(context)));
}

/** Clears the scenario's faults, and waits until the stack is ready and the scenario's orders are final. */
async function cleanUpScenario(context: ScenarioContext): Promise<void> {
  await context.cleanUp();
  if (context.orderIds.size === 0) return;
  await waitUntilStackReady(context);
  for (const orderId of context.orderIds) await context.waitUntilFinal(orderId);
}

/**
 * Runs `scenario` and passes its output to `emitLine`. It never rejects: the last line has the result. `signal`
 * aborts the scenario, but not its cleanup.
 */
export async function runScenario(
  scenario: Scenario,
  client: ConsoleClient,
  emitLine: LineListener,
  signal: AbortSignal,
): Promise<void> {
  const startedAtMs = performance.now();
  emitLine({ type: 'started', atMs: Date.now(), text: scenario.title, scenario: getScenarioInfo(scenario) });
  const context = new ScenarioContext(client, emitLine, signal);
  const problems: string[] = [];
  const getMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));
  let outcome: 'refused' | undefined;
  await executeScenario(scenario, context).catch((error) => {
    if (error instanceof UnmetPreconditionError) outcome = 'refused';
    problems.push(getMessage(error));
  });
  await cleanUpScenario(context).catch((error) => problems.push(`Could not clean up: ${getMessage(error)}`));
  const passed = problems.length === 0;
  const text = passed ? 'As expected.' : problems.join(' ');
  const durationMs = Math.round(performance.now() - startedAtMs);
  emitLine({ type: 'ended', atMs: Date.now(), text, passed, outcome, durationMs });
}
