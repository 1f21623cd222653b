import { randomBytes } from 'node:crypto';
import { ApiError } from '@backstitch/client';
import { type Fault, type FaultRequest, isProvider, serviceNames } from '@backstitch/operator-api';
import { HttpProblem } from '@backstitch/runtime';
import { isOutage, type ServiceClients } from '../clients/services.ts';
import type { SupervisorClient } from '../clients/supervisors.ts';
import { mergeFaults, toDownFaults } from '../domain/faults.ts';
import type { BreakerControl } from './breakers.ts';

export interface FaultControl {
  /** Starts the fault `request`, and returns its copy in each replica. */
  addFault(request: FaultRequest): Promise<Fault[]>;
  /** Clears the fault `id`, or all faults, and returns those that were cleared. */
  clearFaults(id: string | undefined): Promise<Fault[]>;
}

interface FaultControlOptions {
  clients: ServiceClients;
  supervisors: SupervisorClient;
  breakers: BreakerControl;
  /** Called with the faults that `clearFaults` has ended. */
  onFaultsEnded(faults: Fault[]): void;
}

/** A service that runs without fault injection has no `/faults` routes. */
const isRouteMissing = (error: unknown): boolean => error instanceof ApiError && error.status === 404;

/** A `down` fault of a process is a kill by its supervisor. Any other fault is stored in each replica of its target. */
export function createFaultControl(options: FaultControlOptions): FaultControl {
  const { clients, supervisors, breakers, onFaultsEnded } = options;
  return {
    async addFault(body) {
      const { target, kind, seconds } = body;
      if (target === 'kafka' || target === 'postgres' || (kind === 'down' && !isProvider(target)))
        return toDownFaults(await supervisors.sendCommand('kill', target, { seconds }));
      const service = isProvider(target) ? 'providers' : target;
      const path = `/faults/${randomBytes(4).toString('hex')}`;
      return clients.requestAllReplicas<Fault>(service, 'PUT', path, { body }).catch((error: unknown) => {
        throw isRouteMissing(error)
          ? new HttpProblem(409, `The ${service} service runs without fault injection.`)
          : error;
      });
    },

    async clearFaults(id) {
      const path = id === undefined ? '/faults' : `/faults/${encodeURIComponent(id)}`;
      const requests = serviceNames.map((name) =>
        clients.requestAllReplicas<{ faults: Fault[] }>(name, 'DELETE', path).catch((error: unknown) => {
          if (isOutage(error) || isRouteMissing(error)) return [];
          throw error;
        }),
      );
      const responses = (await Promise.all(requests)).flat();
      const killed = (await supervisors.listProcesses()).filter(
        ({ name, state }) => state === 'killed' && (id === undefined || id === `down-${name}`),
      );
      const faults = mergeFaults([...responses, { faults: toDownFaults(killed) }]);
      onFaultsEnded(faults);
      await Promise.all(
        killed.map(({ name, replica }) => supervisors.sendCommand('start', name, { replica })),
      );
      return [...faults, ...(await breakers.releaseBreakers(id))];
    },
  };
}
