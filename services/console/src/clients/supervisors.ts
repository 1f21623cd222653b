import { createEndpoint, type Endpoint } from '@backstitch/client';
import type { ComponentName, KillRequest, ProcessList, ProcessStatus } from '@backstitch/operator-api';
import { HttpProblem } from '@backstitch/runtime';
import { ignoreOutage } from './services.ts';

export interface SupervisorClient {
  /** Returns the processes of all reachable supervisors. */
  listProcesses(): Promise<ProcessStatus[]>;
  /** Kills or starts the component `name`, and returns its processes. Throws a 409 if no supervisor runs it. */
  sendCommand(action: 'kill' | 'start', name: ComponentName, request: KillRequest): Promise<ProcessStatus[]>;
}

async function fetchProcesses(supervisor: Endpoint): Promise<ProcessStatus[]> {
  const list = await supervisor.call<ProcessList>('GET', '/parts', { timeoutMs: 2_000 }).catch(ignoreOutage);
  return list?.parts ?? [];
}

/** The native stack has one supervisor in `urls`. Under Compose, each service's container has its own. */
export function createSupervisorClient(urls: string[], token: string | undefined): SupervisorClient {
  const supervisors = urls.map((url) => createEndpoint(url, { token }));
  return {
    listProcesses: async () => (await Promise.all(supervisors.map(fetchProcesses))).flat(),

    async sendCommand(action, name, body) {
      const requests = supervisors.map(async (supervisor) => {
        if (!(await fetchProcesses(supervisor)).some((process) => process.name === name)) return [];
        return (await supervisor.call<ProcessList>('POST', `/parts/${name}/${action}`, { body })).parts;
      });
      const processes = (await Promise.all(requests)).flat().filter((process) => process.name === name);
      if (processes.length > 0) return processes;
      const detail = `Only the host can ${action} ${name} here. Run: docker compose ${action} ${name}`;
      throw new HttpProblem(409, detail);
    },
  };
}
