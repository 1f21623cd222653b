import {
  type Health,
  isReplicaReady,
  type LiveAudit,
  type ProcessStatus,
  type ReplicaHealth,
  type ServiceName,
} from '@backstitch/operator-api';
import { capitalizeText } from './text.ts';

const FAILED_CHECK_CAUSES = {
  running: 'is shutting down',
  database: 'cannot reach its database',
  recovered: 'is recovering from a restore',
  kafka: 'is not connected to Kafka',
};

function describeReplica({ reachable, failure, status }: ReplicaHealth, processes: ProcessStatus[]): string {
  if (reachable)
    return (
      Object.entries(FAILED_CHECK_CAUSES).find(([check]) => status?.checks[check] === false)?.[1] ??
      'is not ready'
    );
  if (processes.some(({ state }) => state === 'killed')) return 'was killed';
  if (processes.some(({ state }) => state === 'restarting')) return 'has crashed, and is restarting';
  if (failure === 'timeout') return 'does not answer in time: it is hung, overloaded or cut off';
  return failure === 'refused'
    ? 'refuses connections: it is stopped or still starting'
    : 'does not report its status';
}

/** Returns a sentence that says why `service`, or one of its `replicas`, is not ready. Returns null if all are. */
export function describeOutage(
  service: ServiceName,
  replicas: ReplicaHealth[],
  processes: ProcessStatus[],
): string | null {
  const unready = replicas.filter((replica) => !isReplicaReady(replica));
  if (unready[0] === undefined) return null;
  const name = capitalizeText(service);
  const subject = unready.length < replicas.length ? `A replica of ${name}` : name;
  return `${subject} ${describeReplica(
    unready[0],
    processes.filter((process) => process.name === service),
  )}.`;
}

/** Returns why `audit` cannot be brought up to date, or null. `health` shows an outage sooner than a run's timeout. */
export function getAuditStaleCause({ latest, error }: LiveAudit, health: Health): string | null {
  const canExport = ({ reachable, status }: ReplicaHealth): boolean =>
    reachable && status?.checks.database !== false && status?.checks.recovered !== false;
  const causes = health.services.flatMap(({ replicas, cause }) =>
    replicas.some(canExport) ? [] : (cause ?? []),
  );
  if (causes.length > 0) return causes.join(' ');
  const unreachable = latest?.report.unreachable ?? [];
  return (
    error ??
    (unreachable.length > 0 ? `The last audit got no answer from ${unreachable.join(' and ')}.` : null)
  );
}
