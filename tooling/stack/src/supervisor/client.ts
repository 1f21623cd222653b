import type { ComponentName, KillRequest, ProcessStatus } from '@backstitch/operator-api/components';

/** A client for a supervisor's control port. Each method returns the status of all its processes. */
export interface SupervisorClient {
  listProcesses(): Promise<ProcessStatus[]>;
  kill(name: ComponentName, request?: KillRequest): Promise<ProcessStatus[]>;
  start(name: ComponentName, request?: Pick<KillRequest, 'replica'>): Promise<ProcessStatus[]>;
}

export function createOperatorHeaders(adminToken: string | undefined): Record<string, string> {
  return adminToken?.trim() ? { authorization: `Bearer ${adminToken.trim()}` } : {};
}

export function createSupervisorClient(url: string, adminToken: string | undefined): SupervisorClient {
  async function sendRequest(path: string, body?: object): Promise<ProcessStatus[]> {
    const response = await fetch(`${url}${path}`, {
      method: body ? 'POST' : 'GET',
      headers: createOperatorHeaders(adminToken),
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(15_000),
    }).catch((cause: unknown) => {
      throw new Error(`The supervisor at ${url} does not answer.`, { cause });
    });
    const reply = (await response.json()) as { parts: ProcessStatus[]; detail: string };
    if (response.ok) return reply.parts;
    if (response.status === 401)
      throw new Error('Set ADMIN_TOKEN to the one that the stack was started with.');
    const areFaultsDisabled = reply.detail.startsWith('There is no route');
    throw new Error(areFaultsDisabled ? 'Kill and start work only with FAULTS=on.' : reply.detail);
  }

  return {
    listProcesses: () => sendRequest('/parts'),
    kill: (name, request = {}) => sendRequest(`/parts/${name}/kill`, request),
    start: (name, request = {}) => sendRequest(`/parts/${name}/start`, request),
  };
}
