import type { OrderSummary } from '@backstitch/contracts';
import {
  type Health,
  type HealthStatus,
  isReplicaReady,
  type ReplicaHealth,
  type ReplicaStatus,
} from '@backstitch/operator-api';

const MIN_GOOD_RATIO = 0.7;
const MIN_LOW_RATIO = 0.3;

export function getServiceStatus(replicas: ReplicaHealth[], warnings: string[]): HealthStatus {
  if (replicas.every(isReplicaReady) && warnings.length === 0) return 'OK';
  return replicas.some(({ reachable }) => reachable) ? 'STALE' : 'DOWN';
}

/**
 * Derives PostgreSQL's status from the database checks in `statuses`, because the console has no database.
 * Returns STALE if they differ, or if there are none.
 */
export function getPostgresStatus(statuses: ReplicaStatus[]): HealthStatus {
  const results = new Set(statuses.map(({ checks }) => checks.database));
  if (results.size !== 1) return 'STALE';
  return results.has(true) ? 'OK' : 'DOWN';
}

export function getWorstStatus(statuses: HealthStatus[]): HealthStatus {
  return (['DOWN', 'STALE'] as const).find((status) => statuses.includes(status)) ?? 'OK';
}

/** Grades the completion ratio of recent `orders`. It can be low although every component is up. */
export function gradeCompletion(orders: OrderSummary | null): Health['completion'] {
  if (orders === null || orders.recent.orders === 0) return null;
  const ratio = orders.recent.completed / orders.recent.orders;
  if (ratio >= MIN_GOOD_RATIO) return { share: ratio, grade: 'GOOD' };
  return { share: ratio, grade: ratio >= MIN_LOW_RATIO ? 'LOW' : 'POOR' };
}
