import {
  type AuditSources,
  type Participants,
  type RepairActions,
  SourcesUnavailableError,
} from '@backstitch/audit';
import { ApiError } from '@backstitch/client';
import { type GatewayRecordPage, participantNames } from '@backstitch/contracts';
import type { Fault, ReplicaStatus, ServiceName } from '@backstitch/operator-api';
import { mergeFaults } from '../domain/faults.ts';
import { ignoreOutage, isOutage, type ServiceClients } from './services.ts';

const READ_TIMEOUT_MS = 10_000;
/** For a sum over all reservations, and for a page of a real gateway's records, which can take many calls. */
const LONG_READ_TIMEOUT_MS = 120_000;

/**
 * Creates a function that sends a POST with `body`, or a GET without one, to one replica of `service`. It
 * rejects with `SourcesUnavailableError` during an outage.
 */
function createServiceCaller(clients: ServiceClients, timeoutMs = READ_TIMEOUT_MS) {
  return <Body>(service: ServiceName, path: string, body?: object): Promise<Body> =>
    clients
      .requestAnyReplica<Body>(service, body ? 'POST' : 'GET', path, { body, timeoutMs })
      .catch((error: unknown) => {
        throw isOutage(error) ? new SourcesUnavailableError([service]) : error;
      });
}

export function createAuditSources(clients: ServiceClients, getCurrency: () => string): AuditSources {
  const callService = createServiceCaller(clients);
  const callSlowService = createServiceCaller(clients, LONG_READ_TIMEOUT_MS);
  const hasProviders = clients.replicas.providers.length > 0;
  return {
    get currency() {
      return getCurrency();
    },
    exportRows: async (service, request) =>
      service === 'providers' && !hasProviders ? [] : callService(service, '/export', request),
    listGatewayRecords: (request) =>
      callSlowService<GatewayRecordPage>('payment', '/gateway/records', request).catch((error: unknown) => {
        // Payment has this route only with a gateway that keeps its own records.
        if (!(error instanceof ApiError && error.status === 404)) throw error;
        // Without any record of the gateway, every charge would appear to be missing.
        if (!hasProviders) throw new SourcesUnavailableError(['providers']);
        return undefined;
      }),
    exportStock: ({ withReservations }) =>
      (withReservations ? callSlowService : callService)(
        'product',
        `/export/stock?reservations=${withReservations}`,
      ),
    findUnfinishedWork: async (service, ids) =>
      (await callService<{ ids: string[] }>(service, '/unfinished-work', { ids })).ids,
    waitForBarrier: async (service, until) =>
      (await callService<{ reached: boolean }>(service, '/barrier', { until })).reached,
  };
}

/** Returns a view of `sources` that has only the order `orderId`, and no stock. */
export function restrictToOrder(sources: AuditSources, orderId: string): AuditSources {
  return {
    ...sources,
    exportRows: (service) => sources.exportRows(service, { ids: [orderId] }),
    listGatewayRecords: async () => sources.listGatewayRecords?.({ ids: [orderId] }),
    exportStock: async () => [],
  };
}

export function createParticipantClients(clients: ServiceClients, sources: AuditSources): Participants {
  const callService = createServiceCaller(clients);
  return {
    sources,
    staleSources: {
      ...sources,
      exportRows: (service, request) =>
        service === 'providers'
          ? sources.exportRows(service, request)
          : callService(service, '/export?stale=true', request),
    },
    getRecovery: (service) => callService(service, '/recovery'),
    submit: async (service, input) =>
      (await callService<{ changed: boolean }>(service, '/corrections', input)).changed,
    acceptLosses: (service, phase) => callService(service, '/recovery/accept-losses', { phase }),
  };
}

export function createRepairActions(clients: ServiceClients): RepairActions {
  /** Skips unreachable replicas, because faults are kept in memory and end with the process. */
  async function clearSabotageFaults(service: ServiceName): Promise<Fault[]> {
    const statuses = await clients
      .requestAllReplicas<ReplicaStatus>(service, 'GET', '/status')
      .catch(ignoreOutage);
    const sabotage = mergeFaults(statuses ?? []).filter((fault) => fault.sabotage);
    await Promise.all(
      sabotage.map(({ id }) =>
        clients.requestAllReplicas(service, 'DELETE', `/faults/${encodeURIComponent(id)}`),
      ),
    );
    return sabotage;
  }

  return {
    endSabotage: async () => (await Promise.all(participantNames.map(clearSabotageFaults))).flat(),
    async replayEvents(since) {
      const requests = participantNames.map((service) =>
        clients.requestAnyReplica<{ affected: number }>(service, 'POST', '/replay', { body: { since } }),
      );
      return (await Promise.all(requests)).reduce((sum, { affected }) => sum + affected, 0);
    },
    restoreChargeKeys: () => clients.requestAnyReplica('providers', 'POST', '/repairs/keys'),
    correctLedger: (body) => clients.requestAnyReplica('providers', 'POST', '/repairs', { body }),
  };
}
