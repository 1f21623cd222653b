import { formatCount } from '@backstitch/contracts/format';
import type { Command } from 'commander';
import { parsePastTime } from '../arguments.ts';
import { assertAllReachable, callConsole } from '../console-client.ts';
import { printResult } from '../terminal.ts';

async function replayEvents({ since, json }: { since: Date; json?: boolean }): Promise<void> {
  const outcome = await callConsole((client) => client.replayEvents(since), 'Replaying');
  printResult(json, outcome, [
    `Sending ${formatCount(outcome.affected, 'event')} since ${since.toISOString()} again.`,
  ]);
  assertAllReachable(outcome);
}

export function registerCommand(command: Command): void {
  command
    .description('send the retained events again under their own ids, as after Kafka lost its disk')
    .requiredOption(
      '--since <time>',
      'a duration such as 90s, 10m, 2h or 1d, or an ISO time with its zone',
      parsePastTime,
    )
    .option('--json', 'print the count as JSON')
    .action(replayEvents);
}
