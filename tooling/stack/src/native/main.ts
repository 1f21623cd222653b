// The supervisor of a whole stack on this machine. `startStack` forks it.
import { once } from 'node:events';
import { type ComponentName, componentNames } from '@backstitch/operator-api/components';
import { abortOnSignals, runSupervisor } from '../supervisor/supervise.ts';
import { wipeHome } from './home.ts';
import { createBrokerProgram, hasBrokerClassArchive } from './kafka.ts';
import type { StackConfig } from './layout.ts';
import { openBoundedLog } from './log-files.ts';
import { getPort, LOOPBACK } from './ports.ts';
import { createPostgresProgram } from './postgres.ts';
import { recordProcess } from './run-records.ts';
import { createServicePrograms } from './services.ts';

/** The first IPC message from the parent. Any second message detaches the stack, which then outlives the parent. */
export interface LaunchMessage {
  config: StackConfig;
  initialComponents: readonly ComponentName[];
  overrides: NodeJS.ProcessEnv;
  isTemporary: boolean;
}

const stopController = abortOnSignals();
const [message] = await once(process, 'message');
const { config, initialComponents, overrides, isTemporary }: LaunchMessage = message;

const stopWithParent = (): void => stopController.abort();
if (!process.connected) stopWithParent();
process.on('disconnect', stopWithParent).once('message', () => {
  process.off('disconnect', stopWithParent).disconnect?.();
});

const logs = Object.fromEntries(componentNames.map((name) => [name, openBoundedLog(name, config.home)]));
const brokers = Array.from({ length: config.brokers }, (_, broker) => createBrokerProgram(config, broker));
// A temporary stack's data is deleted on exit, so a graceful shutdown serves only to write the class data archive.
if (isTemporary && hasBrokerClassArchive()) for (const broker of brokers) broker.stopSignal = 'SIGKILL';

await runSupervisor({
  programs: [...brokers, createPostgresProgram(config), ...createServicePrograms(config, overrides)],
  initialComponents,
  control: { host: LOOPBACK, port: getPort('supervisor', config) },
  signal: stopController.signal,
  getOutputDescriptor: (name) => logs[name] as number,
  onSpawn: ({ name, replica }, identity) => recordProcess(config.home, `${name}-${replica}`, identity),
});
if (isTemporary) wipeHome(config.home);
process.exit(0);
