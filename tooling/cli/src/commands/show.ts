import type { Command } from 'commander';
import { assertAllReachable, callConsole, findCurrency, findOrderId } from '../console-client.ts';
import { formatOrderHeading, formatOrderOutcome, formatStepLine } from '../order-text.ts';
import { type OutputOptions, printResult } from '../terminal.ts';

async function showOrder(reference: string, { json }: OutputOptions): Promise<void> {
  const [timeline, currency] = await callConsole((client) =>
    Promise.all([
      findOrderId(client, reference).then(client.getTimeline),
      json ? undefined : findCurrency(client),
    ]),
  );
  const { order, steps } = timeline;
  // If a service is unreachable, the steps from the other services are still printed.
  if (steps.length === 0) assertAllReachable(timeline);
  printResult(json, timeline, [
    ...(order ? [formatOrderHeading(order)] : []),
    ...steps.map((step) => formatStepLine(step, step.atMs, steps[0]?.atMs ?? 0)),
    ...formatOrderOutcome(timeline, currency),
  ]);
}

export function registerCommand(command: Command): void {
  command
    .description("print an order's timeline, and what the gateway and the mailer recorded")
    .argument('<order>', 'the order id, or its last six characters')
    .option('--json', 'print the timeline as JSON')
    .action(showOrder);
}
