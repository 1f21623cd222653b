import { existsSync } from 'node:fs';
import { componentNames } from '@backstitch/operator-api/components';
import { getUserHome } from '@backstitch/stack/native/layout';
import { getLogFilePath } from '@backstitch/stack/native/log-files';
import type { Command } from 'commander';
import { createChoiceArgument, parseWholeNumber } from '../arguments.ts';
import { formatLogEntry } from '../log-lines.ts';
import { createLogReader } from '../log-reader.ts';
import { assertOnHost, cliName } from '../target.ts';

interface Options {
  follow?: boolean;
  json?: boolean;
  lines: number;
}

const LOG_NAMES: string[] = [...componentNames, 'supervisor'];

async function printLogs(name: string | undefined, { follow, json, lines }: Options): Promise<void> {
  assertOnHost(['docker compose logs', follow && '--follow', name].filter(Boolean).join(' '));
  const home = getUserHome();
  if (!existsSync(getLogFilePath('supervisor', home))) {
    throw new Error(`There are no logs in ${home}: start the stack with \`${cliName} up\`.`);
  }
  const readers = (name ? [name] : LOG_NAMES).map((logName) =>
    createLogReader(logName, getLogFilePath(logName, home), lines),
  );

  function printNewEntries(maxEntryCount: number): void {
    const entries = readers.flatMap((read) => read()).sort((a, b) => a.time - b.time);
    for (const entry of entries.slice(Math.max(0, entries.length - maxEntryCount))) {
      console.log(json ? JSON.stringify(entry) : formatLogEntry(entry));
    }
  }

  printNewEntries(lines);
  if (follow) setInterval(() => printNewEntries(Number.POSITIVE_INFINITY), 200);
}

export function registerCommand(command: Command): void {
  command
    .description('show the log of one component, or of all merged by time')
    .addArgument(createChoiceArgument('[name]', LOG_NAMES))
    .option('-f, --follow', 'keep showing new lines')
    .option('-n, --lines <n>', 'how many earlier lines to show', parseWholeNumber, 100)
    .option('--json', 'print one JSON object a line')
    .action(printLogs);
}
