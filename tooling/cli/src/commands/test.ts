import { repositoryRoot } from '@backstitch/stack/native/layout';
import type { Command } from 'commander';
import { runScript } from '../run-script.ts';
import { assertOnHost } from '../target.ts';

async function runTests(vitestArguments: string[]): Promise<void> {
  assertOnHost('./saga test');
  await runScript('node_modules/vitest/vitest.mjs', ['run', ...vitestArguments], repositoryRoot);
}

export function registerCommand(command: Command): void {
  command
    .description('run the tests, on temporary stacks')
    .argument('[vitest-arguments...]', 'such as a part of a file name, or --project unit')
    .allowUnknownOption()
    .action(runTests);
}
