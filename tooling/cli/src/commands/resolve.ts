import { type Command, Option } from 'commander';
import { callConsole, findOrderId } from '../console-client.ts';
import { cliName } from '../target.ts';
import { printResult } from '../terminal.ts';

interface ResolveOptions {
  retry?: boolean;
  settled?: boolean;
  note?: string;
  json?: boolean;
}

const DEFAULT_RETRY_NOTE = 'no note';

async function resolveOrder(order: string, { retry, settled, note, json }: ResolveOptions): Promise<void> {
  if (!retry && !settled) throw new Error('Pass either --retry or --settled.');
  if (settled && note === undefined)
    throw new Error('--settled needs --note, which records how the step was settled.');
  await callConsole(async (client) => {
    const orderId = await findOrderId(client, order);
    const action = settled ? 'settle' : 'retry';
    const resolution = await client.resolveOrder(orderId, { action, note: note ?? DEFAULT_RETRY_NOTE });
    const outcome = settled ? 'is recorded as settled by other means' : 'is being retried';
    printResult(json, resolution, [`The ${resolution.step} ${outcome}. See \`${cliName} show ${orderId}\`.`]);
  });
}

export function registerCommand(command: Command): void {
  command
    .description('retry a step that does not succeed, or record that it was settled by other means')
    .argument('<order>', 'the order id, or its last six characters')
    .addOption(new Option('--retry', 'run the waiting step again now').conflicts('settled'))
    .option('--settled', 'end a refund or a confirmation mail that you have dealt with yourself')
    .option('--note <text>', "what you did, for the order's timeline; required with --settled")
    .option('--json', 'print the step and its service as JSON')
    .action(resolveOrder);
}
