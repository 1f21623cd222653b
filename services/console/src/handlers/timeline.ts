import {
  isFinal,
  type LedgerEntry,
  type OperatorOrderView,
  type ParticipantName,
  participantNames,
} from '@backstitch/contracts';
import type { Health, History, Timeline } from '@backstitch/operator-api';
import { LRUCache } from 'lru-cache';
import { ignoreOutage, type ServiceClients } from '../clients/services.ts';
import { findObstacle } from '../views/obstacle.ts';
import { getStepStatus } from '../views/step-descriptions.ts';
import { computeTookMs, getHeldCents, mergeHistories, type ServiceHistory } from '../views/timeline.ts';

interface TimelineReaderOptions {
  clients: ServiceClients;
  getHealth(): Promise<Health>;
  getCurrency(): string;
}

const SHORT_TIMEOUT = { timeoutMs: 3_000 };
const HEALTH_REFRESH_MS = 500;
const MAX_HEALTH_AGE_MS = 5_000;

/** Creates a function that reads one order's timeline from every service that is reachable. */
export function createTimelineReader({
  clients,
  getHealth,
  getCurrency,
}: TimelineReaderOptions): (orderId: string) => Promise<Timeline> {
  // Clients poll a timeline, and a health check takes seconds in an outage. So it is refreshed in the background.
  const healthCache = new LRUCache<'health', Health>({
    max: 1,
    ttl: HEALTH_REFRESH_MS,
    noDeleteOnStaleGet: true,
    fetchMethod: getHealth,
  });
  const getRecentHealth = (): Promise<Health> =>
    healthCache.forceFetch('health', {
      allowStale: healthCache.getRemainingTTL('health') > -MAX_HEALTH_AGE_MS,
    });

  async function fetchHistory(service: ParticipantName, orderId: string): Promise<ServiceHistory> {
    const { steps } = await clients.requestAnyReplica<History>(
      service,
      'GET',
      `/history/${orderId}`,
      SHORT_TIMEOUT,
    );
    if (!steps.some(({ to }) => getStepStatus(service, to) === 'failed')) return { service, steps };
    // The order's own reason can differ, for example if it was canceled before the refusal arrived.
    const options = { body: { ids: [orderId] }, ...SHORT_TIMEOUT };
    const [row] = await clients.requestAnyReplica<Pick<ServiceHistory, 'reason'>[]>(
      service,
      'POST',
      '/export?stale=true',
      options,
    );
    return { service, steps, reason: row?.reason };
  }

  return async (orderId) => {
    // Read the order first, so that the steps and the ledger are never older than its status.
    const order = await clients
      .requestAnyReplica<OperatorOrderView>('order', 'GET', `/orders/${orderId}`, SHORT_TIMEOUT)
      .catch(ignoreOutage);
    const isWaiting = order === null || !isFinal(order.status) || order.stallCause !== null;
    const [ledger, health, histories] = await Promise.all([
      clients.publicPorts.providers
        .call<LedgerEntry>('GET', `/ledger/${orderId}`, SHORT_TIMEOUT)
        .catch(() => null),
      isWaiting ? getRecentHealth() : null,
      Promise.all(
        participantNames.map(
          async (service): Promise<ServiceHistory> =>
            (await fetchHistory(service, orderId).catch(ignoreOutage)) ?? { service },
        ),
      ),
    ]);
    const steps = mergeHistories(histories, { order, ledger, currency: getCurrency() });
    return {
      order,
      steps,
      ledger,
      tookMs: computeTookMs(order),
      obstacle: health && findObstacle(order, steps, health),
      heldCents: getHeldCents({ order, ledger }),
      unreachable: histories.flatMap((history) => (history.steps ? [] : history.service)),
    };
  };
}
