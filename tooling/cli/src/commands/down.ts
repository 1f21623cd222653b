import { assertStackHome, wipeHome } from '@backstitch/stack/native/home';
import { getUserHome } from '@backstitch/stack/native/layout';
import { stopProcesses } from '@backstitch/stack/native/run-records';
import type { Command } from 'commander';
import { assertOnHost } from '../target.ts';

async function stopStack({ wipe }: { wipe?: boolean }): Promise<void> {
  assertOnHost(wipe ? 'docker compose down --volumes' : 'docker compose down');
  const home = getUserHome();
  assertStackHome(home);
  console.log((await stopProcesses(home)) ? 'Stopped.' : `Nothing was running in ${home}.`);
  if (!wipe) return;
  wipeHome(home);
  console.log(`Deleted the data in ${home}.`);
}

export function registerCommand(command: Command): void {
  command.description('stop the stack').option('--wipe', 'delete its data too').action(stopStack);
}
