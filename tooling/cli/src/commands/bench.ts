import type { Command } from 'commander';
import { runScript } from '../run-script.ts';
import { assertOnHost } from '../target.ts';

async function runBenchmark(args: string[]): Promise<void> {
  assertOnHost('./saga bench');
  await runScript('tooling/bench/src/main.ts', args);
}

/** The benchmark parses its own options and prints its own help, because the image does not contain its source. */
export function registerCommand(command: Command): void {
  command
    .description('measure Backstitch beside Restate and DBOS, or run one experiment')
    .argument('[options...]', 'see `saga bench --help`')
    .helpOption(false)
    .allowUnknownOption()
    .action(runBenchmark);
}
