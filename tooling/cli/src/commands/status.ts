import { clearScreenDown, cursorTo } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Health } from '@backstitch/operator-api';
import type { Command } from 'commander';
import { callConsole } from '../console-client.ts';
import { describeHealth } from '../status-text.ts';
import { colorizeText, printResult } from '../terminal.ts';

const WATCH_INTERVAL_MS = 1_000;

const fetchHealth = (): Promise<Health> => callConsole((client) => client.getHealth());

/** Prints `health`, then fetches and prints it every WATCH_INTERVAL_MS. Errors are printed too, so it survives a killed console. */
async function watchHealth(health: Health | Error, json: boolean | undefined): Promise<never> {
  while (true) {
    if (process.stdout.isTTY && !json) {
      cursorTo(process.stdout, 0, 0);
      clearScreenDown(process.stdout);
    }
    if (health instanceof Error) console.error(colorizeText('red', health.message));
    else printResult(json, health, [...describeHealth(health), '']);
    await sleep(WATCH_INTERVAL_MS);
    health = await fetchHealth().catch((error: Error) => error);
  }
}

async function printStatus({ watch, json }: { watch?: boolean; json?: boolean }): Promise<void> {
  const health = await fetchHealth();
  if (watch) return watchHealth(health, json);
  printResult(json, health, describeHealth(health));
  if (health.health === 'DOWN') process.exitCode = 1;
}

export function registerCommand(command: Command): void {
  command
    .description('show health, breakers, backlogs and faults; exits with 1 if anything is DOWN')
    .option('-w, --watch', 'show it again every second')
    .option('--json', 'print it as JSON')
    .action(printStatus);
}
