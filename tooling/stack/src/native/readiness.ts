import { once } from 'node:events';
import { connect } from 'node:net';
import type { ComponentName, ProcessStatus } from '@backstitch/operator-api/components';
import pWaitFor from 'p-wait-for';
import { isServiceReady } from '../readiness-probe.ts';
import { createSupervisorClient } from '../supervisor/client.ts';
import { getAddresses } from './addresses.ts';
import type { StackConfig } from './layout.ts';
import { readLogTail } from './log-files.ts';
import { getKafkaPorts, LOOPBACK } from './ports.ts';
import { isPostgresReady } from './postgres.ts';
import { readRunningConfig } from './run-records.ts';

const READY_TIMEOUT_MS = 100_000;
const MAX_CRASH_COUNT = 5;

export interface ReadinessOptions {
  signal?: AbortSignal;
  /** Called once for each component, when all its replicas are ready. */
  onReady?(name: ComponentName): void;
}

/** Kafka opens its port only once it has recovered its logs and joined the cluster. */
async function isKafkaReady(config: StackConfig, broker: number): Promise<boolean> {
  const socket = connect(Number(getKafkaPorts('kafka', config)[broker]), LOOPBACK);
  return once(socket, 'connect')
    .then(Boolean, () => false)
    .finally(() => socket.destroy());
}

async function isReady(status: ProcessStatus, config: StackConfig, adminToken?: string): Promise<boolean> {
  const { name, replica, state } = status;
  const { urls, operatorUrls } = getAddresses(config);
  if (state !== 'running') return false;
  if (name === 'kafka') return isKafkaReady(config, replica);
  if (name === 'postgres') return isPostgresReady(config);
  // Replicas share their public port, so only the operator port identifies one replica.
  const origins = name === 'console' ? [urls.console] : [String(operatorUrls[name][replica]), urls[name]];
  for (const origin of origins) if (!(await isServiceReady(origin, adminToken))) return false;
  return true;
}

/**
 * Waits until every component that is not in the `killed` state is ready. Throws, with the end of the component's
 * log, if one crashes MAX_CRASH_COUNT times or is not ready within READY_TIMEOUT_MS.
 */
export async function waitUntilReady(
  config: StackConfig,
  adminToken?: string,
  options?: ReadinessOptions,
): Promise<void> {
  const supervisor = createSupervisorClient(getAddresses(config).urls.supervisor, adminToken);
  const createError = (name: string, problem: string): Error =>
    new Error(`${name} ${problem}. Its log ends:\n${readLogTail(name, config.home)}`);
  const deadlineMs = performance.now() + READY_TIMEOUT_MS;
  const readyNames = new Set<ComponentName>();
  let initialCrashCounts: number[] | undefined;

  async function checkComponents(): Promise<boolean> {
    const isOverdue = performance.now() > deadlineMs;
    const processes = await supervisor.listProcesses().catch((error: Error) => {
      if (!readRunningConfig(config.home)) throw createError('supervisor', 'has exited');
      // Only a connection error has a cause. An error response would be the same on a retry.
      if (isOverdue || error.cause === undefined) throw error;
    });
    if (!processes) return false;
    initialCrashCounts ??= processes.map(({ deaths }) => deaths);
    const crashing = processes.find(
      ({ deaths }, index) => deaths - (initialCrashCounts?.[index] ?? 0) >= MAX_CRASH_COUNT,
    );
    if (crashing) throw createError(crashing.name, 'keeps crashing');

    const pending = processes.filter(({ name, state }) => state !== 'killed' && !readyNames.has(name));
    const results = await Promise.all(pending.map((status) => isReady(status, config, adminToken)));
    const unreadyNames = pending.filter((_, index) => !results[index]).map(({ name }) => name);
    for (const name of new Set(pending.map(({ name }) => name)).difference(new Set(unreadyNames))) {
      readyNames.add(name);
      options?.onReady?.(name);
    }
    const [unreadyName] = unreadyNames;
    if (unreadyName && isOverdue) throw createError(unreadyName, `is not ready after ${READY_TIMEOUT_MS} ms`);
    return unreadyName === undefined;
  }
  await pWaitFor(checkComponents, { interval: 100, signal: options?.signal });
}
