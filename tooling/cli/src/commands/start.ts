import { type ComponentName, componentNames } from '@backstitch/operator-api/components';
import type { Command } from 'commander';
import { createChoiceArgument, parseWholeNumber } from '../arguments.ts';
import { controlComponent } from '../supervisors.ts';

type Options = { json?: boolean; replica?: number };

async function startComponent(name: ComponentName, { json, replica }: Options): Promise<void> {
  const parts = await controlComponent('start', name, { replica });
  const target = replica === undefined ? name : `replica ${replica} of ${name}`;
  console.log(json ? JSON.stringify({ parts }) : `Started ${target}. It takes a few seconds to be ready.`);
}

export function registerCommand(command: Command): void {
  command
    .description('start a component that was killed')
    .addArgument(createChoiceArgument('<name>', componentNames))
    .option('--replica <n>', 'only this replica, counted from 0', parseWholeNumber)
    .option('--json', 'print the state of its replicas as JSON')
    .action(startComponent);
}
