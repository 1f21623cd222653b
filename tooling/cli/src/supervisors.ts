import type { ComponentName, KillRequest, ProcessStatus } from '@backstitch/operator-api/components';
import { isServiceReady } from '@backstitch/stack/readiness-probe';
import { createSupervisorClient, type SupervisorClient } from '@backstitch/stack/supervisor/client';
import { callConsole } from './console-client.ts';
import { assertOnHost, findTarget } from './target.ts';

function filterByName(name: ComponentName, processes: ProcessStatus[]): ProcessStatus[] {
  return processes.filter((status) => status.name === name);
}

function findSupervisor(name: ComponentName): Promise<SupervisorClient> {
  const { supervisorUrls, adminToken } = findTarget();
  const candidates = supervisorUrls.map(async (url) => {
    const supervisor = createSupervisorClient(url, adminToken);
    return filterByName(name, await supervisor.listProcesses()).length > 0 ? supervisor : Promise.reject();
  });
  return Promise.any(candidates).catch(({ errors }: AggregateError) => {
    throw errors.find(Boolean) ?? new Error(`No supervisor runs ${name}.`);
  });
}

/**
 * Kills or starts the component `name`, and returns the status of its replicas. The request goes through the console,
 * which records it, or to the supervisor if the console is down. The console is probed first, because a kill
 * without a response must not be repeated through the supervisor.
 */
export async function controlComponent(
  action: 'kill' | 'start',
  name: ComponentName,
  request: KillRequest,
): Promise<ProcessStatus[]> {
  if (name === 'kafka' || name === 'postgres') assertOnHost(`docker compose ${action} ${name}`);
  const useConsole = name !== 'console' && (await isServiceReady(findTarget().consoleUrl));
  if (useConsole) return (await callConsole((client) => client[`${action}Component`](name, request))).parts;
  return filterByName(name, await (await findSupervisor(name))[action](name, request));
}
