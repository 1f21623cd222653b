import { participantNames } from '@backstitch/contracts';
import {
  callerByDependency,
  type DependencyStatus,
  type Fault,
  type ServiceName,
} from '@backstitch/operator-api';
import { createValidationProblem, HttpProblem } from '@backstitch/runtime';
import pWaitFor from 'p-wait-for';
import { ignoreOutage, type ServiceClients } from '../clients/services.ts';
import { toBreakerFaults } from '../domain/breakers.ts';
import type { ReplicaMonitor } from './replica-monitor.ts';

export interface BreakerControl {
  /** Sets the mode of the breaker `name`, and returns its status in each reachable replica. */
  setMode(name: string, mode: DependencyStatus['mode']): Promise<DependencyStatus[]>;
  /**
   * Returns the forced breaker with the fault id `faultId`, or all, to automatic mode, and returns them as faults. It
   * waits for a service that is starting, because the mode is stored in that service's database.
   */
  releaseBreakers(faultId?: string): Promise<Fault[]>;
}

const RELEASE_TIMEOUT_MS = 30_000;

export function createBreakerControl(clients: ServiceClients, monitor: ReplicaMonitor): BreakerControl {
  const checkParticipants = () =>
    Promise.all(
      participantNames.map(async (name) => ({ name, replicas: await monitor.checkReplicas(name) })),
    );

  /** Returns the service that calls the dependency `name`. Those of an added participant are found in its status. */
  async function findCaller(name: string): Promise<ServiceName> {
    const callers = new Map<string, ServiceName>(Object.entries(callerByDependency));
    for (const { name: service, replicas } of callers.has(name) ? [] : await checkParticipants())
      for (const dependency of replicas.flatMap(({ status }) => status?.dependencies ?? []))
        callers.set(dependency.name, service);
    const caller = callers.get(name);
    if (caller !== undefined) return caller;
    throw createValidationProblem(400, [
      { field: 'name', detail: `must be one of ${[...callers.keys()].join(', ')}` },
    ]);
  }

  const setMode: BreakerControl['setMode'] = async (name, mode) => {
    const caller = await findCaller(name);
    const path = `/breakers/${encodeURIComponent(name)}`;
    const statuses = await clients.requestAllReplicas<DependencyStatus>(caller, 'PUT', path, {
      body: { mode },
    });
    // The monitor must know the mode in case the service goes down before the next health check.
    await monitor.checkReplicas(caller);
    return statuses;
  };

  async function releaseBreaker({ breaker = '', target }: Fault): Promise<void> {
    const message = new HttpProblem(
      503,
      `The ${breaker} breaker is still forced, because ${target} does not answer.`,
    );
    await pWaitFor(async () => (await setMode(breaker, 'auto').catch(ignoreOutage)) !== null, {
      interval: 250,
      timeout: { milliseconds: RELEASE_TIMEOUT_MS, message },
    });
  }

  return {
    setMode,
    async releaseBreakers(faultId) {
      if (faultId !== undefined && !faultId.startsWith('breaker-')) return [];
      const faults = (await checkParticipants())
        .flatMap(toBreakerFaults)
        .filter(({ id }) => id === (faultId ?? id));
      await Promise.all(faults.map(releaseBreaker));
      return faults;
    },
  };
}
