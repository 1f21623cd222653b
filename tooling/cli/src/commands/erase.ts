import { ApiError } from '@backstitch/client';
import { formatCount } from '@backstitch/contracts/format';
import type { ErasureReport } from '@backstitch/operator-api';
import type { Command } from 'commander';
import { callConsole } from '../console-client.ts';
import { printResult } from '../terminal.ts';

/** The lines omit the address, so that a saved output need not be erased too. */
function formatReport({ orderCount, skippedMailCount }: ErasureReport): string[] {
  if (orderCount === 0) return ['No order has this address, so there was nothing to erase.'];
  const lines = [`Erased the address from ${formatCount(orderCount, 'order')}.`];
  if (skippedMailCount > 0)
    lines.push(`${formatCount(skippedMailCount, 'order')} will finish without a confirmation mail.`);
  return lines;
}

async function eraseAddress(email: string, { json }: { json?: boolean }): Promise<void> {
  const report = await callConsole((client) => client.eraseAddress(email), 'Erasing').catch(
    (cause: Error) => {
      if (cause instanceof ApiError && cause.status < 500) throw cause;
      throw new Error(`${cause.message}\nThe address may still be stored. Run the command again.`, { cause });
    },
  );
  printResult(json, report, formatReport(report));
}

export function registerCommand(command: Command): void {
  command
    .description('remove an e-mail address from its orders and their jobs; this cannot be undone')
    .argument('<email>', 'the address, in any letter case')
    .option('--json', 'print the counts as JSON')
    .action(eraseAddress);
}
