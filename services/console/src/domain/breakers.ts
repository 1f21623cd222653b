import {
  type BreakerStatus,
  type DependencyStatus,
  type Fault,
  getReachableStatuses,
  type ServiceHealth,
} from '@backstitch/operator-api';

type ServiceReplicas = Pick<ServiceHealth, 'name' | 'replicas'>;

/** A closed breaker is STALE from this fraction of recent failures, even if its last call succeeded. */
const MIN_STALE_FAILURE_RATIO = 0.1;
const SEVERITY = { OK: 0, STALE: 1, DOWN: 2 };

function findMaximum(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? Math.max(...known) : null;
}

function mergeCopies(copies: DependencyStatus[]): DependencyStatus {
  const sumCounts = (getCount: (copy: DependencyStatus) => number): number =>
    copies.reduce((sum, copy) => sum + getCount(copy), 0);
  const worst = copies.reduce((a, b) => (SEVERITY[b.health] > SEVERITY[a.health] ? b : a));
  const lastFailed = copies.reduce((a, b) => ((b.lastFailureAtMs ?? 0) > (a.lastFailureAtMs ?? 0) ? b : a));
  const calls = sumCounts(({ recent }) => recent.calls);
  const failures = sumCounts(({ recent }) => recent.failures);
  const lifetime = { ...worst.lifetime };
  for (const name of Object.keys(lifetime) as (keyof typeof lifetime)[])
    lifetime[name] = sumCounts((copy) => copy.lifetime[name]);
  return {
    ...worst,
    health: worst.health === 'OK' && failures / calls >= MIN_STALE_FAILURE_RATIO ? 'STALE' : worst.health,
    lastSuccessAtMs: findMaximum(copies.map((copy) => copy.lastSuccessAtMs)),
    lastFailureAtMs: lastFailed.lastFailureAtMs,
    lastFailureReason: lastFailed.lastFailureReason,
    inFlight: sumCounts((copy) => copy.inFlight),
    concurrencyLimit: sumCounts((copy) => copy.concurrencyLimit),
    recent: {
      windowMs: worst.recent.windowMs,
      calls,
      failures,
      p50Ms: findMaximum(copies.map(({ recent }) => recent.p50Ms)),
      p99Ms: findMaximum(copies.map(({ recent }) => recent.p99Ms)),
    },
    lifetime,
  };
}

/** Merges the breakers of the reachable `replicas` into one for each dependency. */
export function mergeBreakers({ name: service, replicas }: ServiceReplicas): BreakerStatus[] {
  const breakers = getReachableStatuses(replicas).flatMap(({ dependencies }) => dependencies);
  return [...Map.groupBy(breakers, ({ name }) => name).values()].map((copies) => ({
    ...mergeCopies(copies),
    service,
    replicaCount: copies.length,
  }));
}

/**
 * Represents each forced breaker of a service as a fault. It reads the latest status of any of the `replicas`, because
 * the mode is stored, and so still applies while the service is down.
 */
export function toBreakerFaults({ name: target, replicas }: ServiceReplicas): Fault[] {
  const [latest] = replicas.toSorted((a, b) => (b.seenAtMs ?? 0) - (a.seenAtMs ?? 0));
  return (latest?.status?.dependencies ?? []).flatMap(({ name: breaker, mode }) => {
    if (mode === 'auto') return [];
    const kind = `forced-${mode}` as const;
    const id = `breaker-${breaker}`;
    return { id, target, kind, breaker, seconds: 86_400, rate: 1, endsAtMs: null, sabotage: false, hits: 0 };
  });
}
