import { type ConsoleClient, createNewStepsFilter } from '@backstitch/client';
import type { OrderView } from '@backstitch/contracts';
import type { Command } from 'commander';
import pWaitFor from 'p-wait-for';
import { createNumberParser } from './arguments.ts';
import { findCurrency } from './console-client.ts';
import { formatOrderHeading, formatOrderOutcome, formatStepLine } from './order-text.ts';
import { cliName } from './target.ts';
import { type OutputOptions, printResult, startProgress } from './terminal.ts';

export interface FollowOptions extends OutputOptions {
  wait: number;
}

export function addFollowOptions(command: Command): Command {
  const waitHelp = 'fail if the order is not final by then; with 0, do not follow it';
  return command
    .option('--wait <seconds>', waitHelp, createNumberParser(0, 86_400), 120)
    .option('--json', 'print only the final order, as JSON');
}

/** Prints each new step of `order` until it is COMPLETED or CANCELED. Throws if that takes longer than `wait` seconds. */
export async function followOrder(
  client: ConsoleClient,
  order: OrderView,
  options: FollowOptions,
): Promise<void> {
  const { wait, json } = options;
  if (wait === 0) return printResult(json, order, [formatOrderHeading(order), order.status]);
  if (!json) console.log(formatOrderHeading(order));
  const deadlineMs = performance.now() + wait * 1_000;
  const currency = json ? undefined : findCurrency(client);
  const filterNewSteps = createNewStepsFilter();
  let { waitingFor } = order;
  using _progress = startProgress(() => `Waiting for ${waitingFor}`);

  async function pollTimeline() {
    const timeline = await client.getTimeline(order.id);
    for (const step of json ? [] : filterNewSteps(timeline.steps))
      console.log(formatStepLine(step, step.lastAtMs ?? step.atMs, Date.parse(order.createdAt)));
    waitingFor = timeline.order ? timeline.order.waitingFor : 'the order service';
    return (waitingFor === null || performance.now() >= deadlineMs) && pWaitFor.resolveWith(timeline);
  }
  const timeline = await pWaitFor(pollTimeline, { interval: 100 });
  // The timeline's ledger entry is read concurrently with its status and can be older, so it is read again.
  const ledger = json ? null : await client.getLedgerEntry(order.id).catch(() => null);
  printResult(json, timeline.order ?? order, formatOrderOutcome({ ...timeline, ledger }, await currency));
  if (waitingFor !== null)
    throw new Error(`The order has not ended after ${wait} s. See \`${cliName} show ${order.id}\`.`);
}
