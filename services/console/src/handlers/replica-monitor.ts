import { type Endpoint, UnreachableError } from '@backstitch/client';
import type { Health, ReplicaHealth, ReplicaStatus, ServiceName } from '@backstitch/operator-api';
import type { ClockSample } from '@backstitch/runtime/clock-skew';
import type { ServiceClients } from '../clients/services.ts';

/** Reads the replicas' statuses, and remembers the last one of each. */
export interface ReplicaMonitor {
  /** Requests the status of each replica of `service`. An unreachable replica keeps its last status. */
  checkReplicas(service: ServiceName): Promise<ReplicaHealth[]>;
  /** Returns the database time of a replica of `service` that responded to its last check. */
  findClockSample(service: ServiceName): ClockSample | undefined;
  /** Returns the gateway that Payment last reported. */
  getGateway(): Health['gateway'];
}

export const STATUS_TIMEOUT_MS = 3_000;

export function createReplicaMonitor(clients: Pick<ServiceClients, 'replicas'>): ReplicaMonitor {
  const lastKnown = new WeakMap<Endpoint, ReplicaHealth>();
  const clockSamples = new WeakMap<Endpoint, ClockSample>();
  let gateway: Health['gateway'] = null;

  async function checkReplica(replica: Endpoint): Promise<ReplicaHealth> {
    const sentAtMs = performance.now();
    try {
      const status = await replica.call<ReplicaStatus>('GET', '/status', { timeoutMs: STATUS_TIMEOUT_MS });
      const health = { reachable: true, seenAtMs: Date.now(), status };
      lastKnown.set(replica, health);
      gateway = status.gateway ?? gateway;
      // A replica of an earlier release reports no time.
      if (status.clockMs !== undefined)
        clockSamples.set(replica, {
          sentAtMs,
          serverTimeMs: status.clockMs,
          receivedAtMs: performance.now(),
        });
      return health;
    } catch (error) {
      clockSamples.delete(replica);
      const failure = error instanceof UnreachableError ? error.failure : 'broken';
      return { seenAtMs: null, status: null, ...lastKnown.get(replica), reachable: false, failure };
    }
  }

  return {
    checkReplicas: (service) => Promise.all(clients.replicas[service].map(checkReplica)),
    findClockSample: (service) =>
      clients.replicas[service].map((replica) => clockSamples.get(replica)).find(Boolean),
    getGateway: () => gateway,
  };
}
