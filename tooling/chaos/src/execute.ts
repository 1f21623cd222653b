import { setTimeout as sleep } from 'node:timers/promises';
import type { DataLossContext } from './data-loss/context.ts';
import { deleteUnreadRecords } from './data-loss/deletion.ts';
import { loadOlderDump, waitUntilRecovered } from './data-loss/restore.ts';
import { performStep } from './perform.ts';
import { describeStep, isDataLossStep, type PerformedStep, type Step } from './step.ts';

const FLOW_ORDER_COUNT = 30;

/**
 * Returns whether the schedule pauses during `step`. A restore of Order or a deletion blocks every order, so a
 * concurrent fault would not be triggered. A restore with `deletesOwnTopic` must not overlap a kill of Kafka, after
 * which recently deleted records reappear.
 */
function isExclusiveStep(step: Step): boolean {
  if (step.type === 'restore') return step.target === 'order' || step.deletesOwnTopic;
  return step.type === 'deletion';
}

/** Returns whether `step` is the first fault of the run, or the first after processes were ended. */
function isFirstFaultOfPeriod(step: Step, previousStep: Step | undefined): boolean {
  return step.type === 'fault' && [undefined, 'crash', 'kill'].includes(previousStep?.type);
}

/** Waits until `FLOW_ORDER_COUNT` more orders have completed. A fault that is injected while none flow is never triggered. */
async function waitUntilOrdersFlow({ queryCount, waitUntil }: DataLossContext): Promise<void> {
  const countCompleted = (): Promise<number> =>
    queryCount('order', 'SELECT count("completedAtMs") FROM orders');
  const expectedCount = (await countCompleted()) + FLOW_ORDER_COUNT;
  await waitUntil('orders to complete', async () => (await countCompleted()) >= expectedCount);
}

/**
 * Performs each of `steps` at its time and undoes it. Calls `onLoadEnd` when no more orders are needed: after `seconds`
 * on the schedule's clock, once the last dump is loaded.
 *
 * A restore or deletion also waits until the stack has recovered from the one before, because the guarantee covers one
 * at a time. See `isExclusiveStep` for the steps that run alone.
 */
export async function executeSchedule(
  context: DataLossContext,
  steps: Step[],
  { seconds, onLoadEnd }: { seconds: number; onLoadEnd(): void },
): Promise<PerformedStep[]> {
  const { stack, onProgress, signal } = context;
  const results: Promise<PerformedStep>[] = [];
  const lastDumpLoaded = Promise.withResolvers<void>();
  const lastRestore = steps.findLast(({ type }) => type === 'restore');
  let previousDataLoss: Promise<unknown> = Promise.resolve();
  let startedAtMs = performance.now();
  const waitUntilMs = (atMs: number): Promise<void> =>
    sleep(Math.max(0, startedAtMs + atMs - performance.now()), undefined, { signal });

  async function runStep(step: Step): Promise<PerformedStep> {
    if (step.type !== 'restore') {
      onProgress(describeStep(step));
      const hits = step.type === 'deletion' ? deleteUnreadRecords(context, step) : performStep(stack, step);
      return { ...step, hits: await hits };
    }
    const loadedDump = await loadOlderDump(context, step);
    if (step === lastRestore) lastDumpLoaded.resolve();
    return { ...step, ...(await waitUntilRecovered(context, step, loadedDump)) };
  }

  for (const [index, step] of steps.entries()) {
    await waitUntilMs(step.atMs);
    if (isFirstFaultOfPeriod(step, steps[index - 1])) {
      await waitUntilOrdersFlow(context);
      startedAtMs = performance.now() - step.atMs;
    }
    const result = isDataLossStep(step) ? previousDataLoss.then(() => runStep(step)) : runStep(step);
    // The rejection is reported when `results` are awaited.
    result.catch(() => {});
    results.push(result);
    if (isDataLossStep(step)) previousDataLoss = result;
    if (isExclusiveStep(step)) {
      await result;
      startedAtMs = performance.now() - step.atMs;
    }
  }
  const [performed] = await Promise.all([
    Promise.all(results),
    Promise.all([waitUntilMs(seconds * 1_000), lastDumpLoaded.promise]).then(onLoadEnd),
  ]);
  return performed;
}
