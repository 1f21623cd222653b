import { formatCount } from '@backstitch/contracts/format';
import { dependencyNames } from '@backstitch/operator-api';
import type { Command } from 'commander';
import { createChoiceArgument } from '../arguments.ts';
import { callConsole } from '../console-client.ts';
import { describeBreaker } from '../status-text.ts';
import { type OutputOptions, printResult } from '../terminal.ts';

const MODES = { open: 'open', close: 'closed', auto: 'auto' } as const;
type BreakerAction = keyof typeof MODES;

async function setBreakerMode(action: BreakerAction, name: string, { json }: OutputOptions): Promise<void> {
  const { replicas } = await callConsole((client) => client.setBreaker(name, MODES[action]));
  const replicasByState = [...Map.groupBy(replicas, describeBreaker)];
  const lines = replicasByState.map(
    ([state, { length }]) => `The ${name} breaker of ${formatCount(length, 'replica')}: ${state}`,
  );
  printResult(json, { replicas }, lines);
}

export function registerCommand(command: Command): void {
  command
    .description('force a breaker open or closed in every replica, or return it to automatic')
    .addArgument(createChoiceArgument('<action>', Object.keys(MODES)))
    .argument('<name>', `${dependencyNames.join(', ')}, or a dependency of an added participant`, (text) =>
      text.trim().toLowerCase(),
    )
    .option('--json', "print each replica's breaker as JSON")
    .action(setBreakerMode);
}
