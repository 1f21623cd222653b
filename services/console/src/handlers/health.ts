import { setTimeout as sleep } from 'node:timers/promises';
import { orderSaga } from '@backstitch/contracts';
import { getConsumerLag, KafkaAccessError, type Transport } from '@backstitch/messaging';
import {
  getReachableStatuses,
  type Health,
  type ProcessStatus,
  type ServiceHealth,
  type ServiceName,
  serviceNames,
} from '@backstitch/operator-api';
import { getInputTopics } from '@backstitch/saga/definition';
import type { SupervisorClient } from '../clients/supervisors.ts';
import { mergeBreakers, toBreakerFaults } from '../domain/breakers.ts';
import { getSkewWarnings } from '../domain/clock-skew.ts';
import { mergeFaults, toDownFaults } from '../domain/faults.ts';
import { getPostgresStatus, getServiceStatus, getWorstStatus, gradeCompletion } from '../domain/health.ts';
import { describeOutage } from '../views/outage.ts';
import { coalesceCalls } from './coalescer.ts';
import { type ReplicaMonitor, STATUS_TIMEOUT_MS } from './replica-monitor.ts';

interface HealthCheckOptions {
  monitor: ReplicaMonitor;
  supervisors: SupervisorClient;
  kafka: Transport;
  faultsEnabled: boolean;
}

type ServiceReport = Omit<ServiceHealth, 'health' | 'cause'>;
type LagReport = Pick<ServiceHealth, 'lag' | 'warnings'>;

const UNKNOWN_LAG: LagReport = { lag: null, warnings: [] };

/** Returns an unknown lag, with a warning if `error` is one that an administrator has to correct. */
function reportLagError(error: unknown): LagReport {
  if (!(error instanceof KafkaAccessError)) return UNKNOWN_LAG;
  return { lag: null, warnings: [`The console cannot read the lag. ${error.message}`] };
}

/** Creates a function that checks the health of every component. Concurrent calls are coalesced. */
export function createHealthCheck(options: HealthCheckOptions): () => Promise<Health> {
  const { monitor, supervisors, kafka, faultsEnabled } = options;

  /** Reads the lag from Kafka and not from the service, so that it is also known while the service is down. */
  async function fetchLag(name: ServiceName): Promise<LagReport> {
    if (name === 'providers') return UNKNOWN_LAG;
    const report = getConsumerLag(kafka, name, getInputTopics(orderSaga, name)).then(
      (lag) => ({ lag, warnings: [] }),
      reportLagError,
    );
    return Promise.race([report, sleep(STATUS_TIMEOUT_MS, UNKNOWN_LAG, { ref: false })]);
  }

  /** Compares the database clock of the service `name` with Order's. For Order, it compares the console's own clock. */
  function getClockWarnings(name: ServiceName): string[] {
    const orderSample = monitor.findClockSample('order');
    if (name !== 'order')
      return getSkewWarnings("this service's database server", monitor.findClockSample(name), orderSample);
    const nowMs = performance.now();
    return getSkewWarnings(
      'the console',
      { sentAtMs: nowMs, serverTimeMs: Date.now(), receivedAtMs: nowMs },
      orderSample,
    );
  }

  function assessService(
    { name, replicas, warnings: lagWarnings, ...queues }: ServiceReport,
    processes: ProcessStatus[],
  ): ServiceHealth {
    const replicaWarnings = new Set(getReachableStatuses(replicas).flatMap(({ warnings }) => warnings));
    const warnings = [...replicaWarnings, ...lagWarnings, ...getClockWarnings(name)];
    const cause = describeOutage(name, replicas, processes);
    return { name, health: getServiceStatus(replicas, warnings), cause, warnings, ...queues, replicas };
  }

  async function fetchServiceReport(name: ServiceName): Promise<ServiceReport> {
    const [replicas, lagReport] = await Promise.all([monitor.checkReplicas(name), fetchLag(name)]);
    const backlog = getReachableStatuses(replicas).find((status) => status.backlog)?.backlog ?? null;
    return { name, ...lagReport, backlog, replicas };
  }

  async function checkHealth(): Promise<Health> {
    const [reports, parts] = await Promise.all([
      Promise.all(serviceNames.map(fetchServiceReport)),
      supervisors.listProcesses(),
    ]);
    // The simulated providers have no replica if they are not deployed.
    const services = reports
      .filter(({ replicas }) => replicas.length > 0)
      .map((report) => assessService(report, parts));
    const statuses = getReachableStatuses(services.flatMap(({ replicas }) => replicas));
    const orders = statuses.find((status) => status.orders)?.orders ?? null;
    const broker = services.some(({ lag }) => lag !== null) ? 'OK' : 'DOWN';
    const postgres = getPostgresStatus(statuses);
    const breakers = services.flatMap(mergeBreakers);
    const downFaults = toDownFaults(parts.filter(({ state }) => state === 'killed'));
    return {
      atMs: Date.now(),
      health: getWorstStatus([broker, postgres, ...[...services, ...breakers].map(({ health }) => health)]),
      services,
      breakers,
      gateway: monitor.getGateway(),
      kafka: broker,
      postgres,
      orders,
      completion: gradeCompletion(orders),
      faults: mergeFaults(statuses, [...downFaults, ...services.flatMap(toBreakerFaults)]),
      faultsEnabled,
      parts,
    };
  }

  return coalesceCalls<void, Health>(checkHealth);
}
