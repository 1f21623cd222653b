#!/usr/bin/env node
import { styleText } from 'node:util';
import { Command } from 'commander';
import { sanitizeText } from './terminal.ts';

/** Each is a file in commands/ that exports `registerCommand`. Only the requested one is imported, to reduce startup time. */
const COMMAND_NAMES: string[] = [
  'up',
  'down',
  'order',
  'show',
  'cancel',
  'status',
  'kill',
  'start',
  'fault',
  'breaker',
  'scenario',
  'audit',
  'reconcile',
  'resolve',
  'erase',
  'dead-letters',
  'replay',
  'logs',
  'database-url',
  'load',
  'chaos',
  'bench',
  'generate',
  'test',
];

const program = new Command('saga')
  .description('Run an order saga over Kafka, break it, and see that nothing is lost.')
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see how it is used.');

const requestedNames = COMMAND_NAMES.filter((name) => name === process.argv[2]);
for (const name of requestedNames.length > 0 ? requestedNames : COMMAND_NAMES) {
  const { registerCommand } = await import(`./commands/${name}.ts`);
  registerCommand(program.command(name));
}

// A reader such as `head` can close the pipe early, which is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  const sanitizedMessage = message.split('\n').map(sanitizeText).join('\n');
  console.error(styleText('red', sanitizedMessage, { stream: process.stderr }));
  process.exitCode = 1;
}
