import type { ConsoleClient } from '@backstitch/client';
import type { ScenarioList } from '@backstitch/operator-api';
import type { Command } from 'commander';
import { callConsole } from '../console-client.ts';
import { formatScenarioLine, formatScenarioTitle } from '../scenario-text.ts';
import { formatTable } from '../table.ts';
import { cliName } from '../target.ts';
import { colorizeText, printJson, printResult } from '../terminal.ts';

interface Options {
  all?: boolean;
  json?: boolean;
}

function formatScenarioList({ items, faultsEnabled }: ScenarioList): string[] {
  const rows = items.map((info) => [
    colorizeText('bold', info.name),
    formatScenarioTitle(info),
    info.breaks !== null && !faultsEnabled ? colorizeText('yellow', 'needs FAULTS=on') : '',
  ]);
  return [...formatTable(rows), '', `Run one with \`${cliName} scenario NAME\`, or all with --all.`];
}

/** Runs the scenario `name`, prints its output, and returns whether it passed. */
async function runScenario(client: ConsoleClient, name: string, { json }: Options): Promise<boolean> {
  let startMs: number | undefined;
  for await (const line of client.runScenario(name)) {
    startMs ??= line.atMs;
    if (json) printJson(line);
    else console.log(formatScenarioLine(line, startMs));
    if (line.type === 'ended') return line.passed;
  }
  return false;
}

async function runAllScenarios(client: ConsoleClient, options: Options): Promise<void> {
  const { items, faultsEnabled } = await client.listScenarios();
  const runnable = items.filter(({ breaks }) => faultsEnabled || breaks === null);
  const failed: string[] = [];
  for (const [index, { name }] of runnable.entries()) {
    if (!options.json) process.stdout.write(colorizeText('dim', `[${index + 1}/${runnable.length}] `));
    if (!(await runScenario(client, name, options))) failed.push(name);
    if (!options.json) console.log();
  }
  const skippedCount = items.length - runnable.length;
  const summary = `${runnable.length - failed.length} of ${runnable.length} scenarios passed.`;
  if (skippedCount > 0)
    console.error(`Skipped ${skippedCount} that inject faults, which requires FAULTS=on.`);
  if (failed.length > 0) throw new Error(`${summary} Failed: ${failed.join(', ')}.`);
  if (!options.json) console.log(summary);
}

function runScenarioCommand(name: string | undefined, options: Options): Promise<void> {
  if (name !== undefined && options.all) throw new Error('Give either a name or --all.');
  return callConsole(async (client) => {
    if (options.all) return runAllScenarios(client, options);
    if (!name) {
      const list = await client.listScenarios();
      return printResult(options.json, list, formatScenarioList(list));
    }
    if (!(await runScenario(client, name, options))) process.exitCode = 1;
  });
}

export function registerCommand(command: Command): void {
  command
    .description('run a scenario that injects a fault and checks the outcome')
    .argument('[name]', 'leave it out to list them')
    .option('--all', 'run them all, one after another')
    .option('--json', 'print one JSON object a line')
    .action(runScenarioCommand);
}
