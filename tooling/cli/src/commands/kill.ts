import { type ComponentName, componentNames, type KillRequest } from '@backstitch/operator-api/components';
import type { Command } from 'commander';
import { createChoiceArgument, parseWholeNumber } from '../arguments.ts';
import { controlComponent } from '../supervisors.ts';
import { cliName } from '../target.ts';
import type { OutputOptions } from '../terminal.ts';

type Options = KillRequest & OutputOptions;

async function killComponent(name: ComponentName, { json, ...request }: Options): Promise<void> {
  const processes = await controlComponent('kill', name, request);
  const target = request.replica === undefined ? name : `replica ${request.replica} of ${name}`;
  const duration =
    request.seconds === undefined ? `until \`${cliName} start ${name}\`` : `for ${request.seconds} s`;
  console.log(json ? JSON.stringify({ parts: processes }) : `Killed ${target}. It stays down ${duration}.`);
}

export function registerCommand(command: Command): void {
  command
    .description('send SIGKILL to a component, and keep it down')
    .addArgument(createChoiceArgument('<name>', componentNames))
    .option('--replica <n>', 'only this replica, counted from 0', parseWholeNumber)
    .option('--seconds <n>', 'start it again after this long', parseWholeNumber)
    .option('--json', 'print the state of its replicas as JSON')
    .action(killComponent);
}
