import { styleText } from 'node:util';
import type { GatewayKind } from '@backstitch/contracts';
import { startStack } from '@backstitch/stack';
import { formatBanner } from '@backstitch/stack/banner';
import { getUserHome } from '@backstitch/stack/native/layout';
import { getAccountVariables } from '@backstitch/stack/native/services';
import type { Command } from 'commander';
import { parseWholeNumber } from '../arguments.ts';
import { createGatewayOption } from '../shared-options.ts';
import { assertOnHost, cliName } from '../target.ts';

function printReady(name: string): void {
  const checkMark = styleText('green', '✓', { stream: process.stderr });
  console.error(`  ${checkMark} ${name.padEnd(9)} ${process.uptime().toFixed(1)} s`);
}

interface UpOptions {
  detach?: boolean;
  replicas: number;
  brokers: number;
  gateway?: GatewayKind;
}

async function runStack({ detach, replicas, brokers, gateway }: UpOptions): Promise<void> {
  assertOnHost('docker compose up');
  const { promise: interruption, resolve: interrupt } = Promise.withResolvers<'interrupted'>();
  const startup = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.on(name, () => {
      if (!startup.signal.aborted) console.error('\nStopping...');
      startup.abort(new Error('Stopped before the stack was ready.'));
      interrupt('interrupted');
    });
  }

  console.error('Starting Kafka, PostgreSQL and the services...');
  const stack = await startStack({
    home: getUserHome(),
    portOffset: Number(process.env.SAGA_PORT_OFFSET ?? 0),
    replicas,
    brokers,
    gateway,
    env: getAccountVariables(),
    signal: startup.signal,
    onReady: printReady,
  }).catch((error: unknown) => {
    throw startup.signal.reason ?? error;
  });

  const stopInstruction = detach ? `\`${cliName} down\`` : 'Ctrl-C';
  if (detach) await stack.detach();
  console.log(formatBanner(stack.urls, cliName, stopInstruction));
  if (detach && !startup.signal.aborted) return;

  const outcome = await Promise.race([interruption, stack.waitForExit()]);
  if (outcome === 'interrupted' || !outcome.isGraceful) await stack.stop();
  if (outcome !== 'interrupted' && !outcome.isGraceful)
    throw new Error('The supervisor crashed, so the stack was stopped.');
  console.error('Stopped.');
}

export function registerCommand(command: Command): void {
  command
    .description('start Kafka, PostgreSQL and the services')
    .option('-d, --detach', 'return when all is ready, and leave it running')
    .option('--replicas <n>', 'replicas of each participant, up to 5', parseWholeNumber, 1)
    .option('--brokers <n>', 'Kafka brokers: 1, or 3 that replicate each other', parseWholeNumber, 1)
    .addOption(createGatewayOption())
    .action(runStack);
}
