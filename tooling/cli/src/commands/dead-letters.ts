import { formatCount, formatDuration } from '@backstitch/contracts/format';
import { type DeadLetter, describeRedrive } from '@backstitch/operator-api';
import type { Command } from 'commander';
import { assertAllReachable, callConsole } from '../console-client.ts';
import { colorizeText, printResult, sanitizeText, wrapText } from '../terminal.ts';

interface Options {
  json?: boolean;
  all?: boolean;
}

function formatDeadLetter(letter: DeadLetter): string {
  const { id, service, cause, topic, key, type, error, attempts, parkedAtMs, retryAtMs } = letter;
  const next =
    retryAtMs === null ? 'waits for an operator' : `next try in ${formatDuration(retryAtMs - Date.now())}`;
  const age = `stored ${formatDuration(Date.now() - parkedAtMs)} ago`;
  return [
    wrapText(
      `${colorizeText('bold', id)}  `,
      `${colorizeText('yellow', cause)} in ${service}, ${age}, retried ${formatCount(attempts, 'time')}, ${next}`,
    ),
    wrapText('  ', sanitizeText(`${type ?? 'no type'} on ${topic}, key ${key ?? 'none'}`)),
    wrapText('  ', colorizeText('dim', error)),
  ].join('\n');
}

async function listDeadLetters({ json }: Options): Promise<void> {
  const letters = await callConsole((client) => client.listDeadLetters());
  const { items, total } = letters;
  const suffix = total > items.length ? `; these are the oldest ${items.length}` : '';
  printResult(json, letters, [
    ...items.map(formatDeadLetter),
    `${formatCount(total, 'dead letter')}${suffix}.`,
  ]);
  assertAllReachable(letters);
}

async function redriveDeadLetters(id: string | undefined, { json }: Options): Promise<void> {
  const outcome = await callConsole((client) => client.redriveDeadLetters(id));
  printResult(json, outcome, [`${describeRedrive(outcome)}.`]);
  assertAllReachable(outcome);
}

async function discardDeadLetters(id: string | undefined, { json, all = false }: Options): Promise<void> {
  if (all === (id !== undefined)) throw new Error('Give either an id or --all. Discarding cannot be undone.');
  const outcome = await callConsole((client) => client.discardDeadLetters(id));
  printResult(json, outcome, [`Discarded ${formatCount(outcome.affected, 'unreadable message')}.`]);
  assertAllReachable(outcome);
}

export function registerCommand(command: Command): void {
  command.description("list, retry or discard the services' dead letters");
  command.command('list').description('list them, oldest first').action(listDeadLetters);
  command.command('redrive').description('retry one now, or all').argument('[id]').action(redriveDeadLetters);
  command
    .command('discard')
    .description('delete an unreadable one; a valid event cannot be discarded')
    .argument('[id]')
    .option('--all', 'every unreadable one')
    .action(discardDeadLetters);
  for (const subcommand of command.commands) subcommand.option('--json', 'print the result as JSON');
}
