import { type ChildProcess, fork } from 'node:child_process';
import { closeSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { getProcessIdentity } from '../supervisor/processes.ts';
import { ensureHome } from './home.ts';
import { assertBrokerCount } from './kafka.ts';
import { repositoryRoot, type StackConfig, sagaCommand, tools } from './layout.ts';
import { openLog } from './log-files.ts';
import type { LaunchMessage } from './main.ts';
import { findBlockedPort, findPortInUse, MAX_PORT_OFFSET, MAX_REPLICAS } from './ports.ts';
import { assertPostgresVersion } from './postgres-data-directory.ts';
import { readRunningConfig, recordSupervisor, stopProcesses } from './run-records.ts';

function assertInRange(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new Error(`${name} must be an integer from ${min} to ${max}, but is ${value}.`);
}

/** Kills orphaned processes in `config.home`, and throws if anything would prevent the stack from starting. */
async function prepareLaunch(config: StackConfig): Promise<void> {
  const { home } = config;
  assertInRange('The number of replicas', config.replicas, 1, MAX_REPLICAS);
  assertBrokerCount(config);
  assertInRange('SAGA_PORT_OFFSET', config.portOffset, 0, MAX_PORT_OFFSET);
  if (![tools.java, tools.kafkaJars, tools.postgresPrograms].every(existsSync)) {
    throw new Error('Kafka and PostgreSQL are not set up in this checkout: run `./saga test` once.');
  }
  if (readRunningConfig(home)) {
    throw new Error(
      `A stack is already running in ${home}: stop it with \`${sagaCommand} down\`, ` +
        'or give the new one its own SAGA_HOME and SAGA_PORT_OFFSET.',
    );
  }
  // A supervisor that received SIGKILL leaves its child processes running.
  await stopProcesses(home);
  assertPostgresVersion(home);
  const remedy = `shift all ports with \`SAGA_PORT_OFFSET=${config.portOffset + 100} ${sagaCommand} up\``;
  const blockedPort = findBlockedPort(config);
  if (blockedPort !== undefined) throw new Error(`Browsers refuse to open port ${blockedPort}: ${remedy}.`);
  const usedPort = await findPortInUse(config);
  if (usedPort !== undefined)
    throw new Error(`Port ${usedPort} is in use: stop the process that listens on it, or ${remedy}.`);
}

/** Forks the supervisor with `env`, records it under the stack's home directory, and sends it `message`. */
export async function launchSupervisor(
  message: LaunchMessage,
  env: NodeJS.ProcessEnv,
): Promise<ChildProcess> {
  const { config } = message;
  await prepareLaunch(config);
  ensureHome(config.home);
  const log = openLog('supervisor', config.home);
  const supervisor = fork(join(import.meta.dirname, 'main.ts'), {
    cwd: repositoryRoot,
    env,
    // A small young generation saves 10 MiB in this mostly idle process.
    execArgv: ['--max-semi-space-size=1'],
    // A separate session, so that Ctrl-C signals only the parent, and the components stop in dependency order.
    detached: true,
    stdio: ['ignore', log, log, 'ipc'],
  });
  closeSync(log);
  try {
    const identity = supervisor.pid === undefined ? undefined : getProcessIdentity(supervisor.pid);
    if (!identity) throw new Error('The supervisor could not be started.');
    recordSupervisor({ ...identity, plan: config });
  } catch (error) {
    supervisor.kill('SIGKILL');
    throw error;
  }
  // A send error is ignored: waitUntilReady reports a supervisor that has exited.
  supervisor.send(message, () => {});
  return supervisor;
}
