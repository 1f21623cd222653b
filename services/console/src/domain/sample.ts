import {
  describeFault,
  type Health,
  type ReplicaHealth,
  type ReplicaStatus,
  type Sample,
  type ServiceName,
} from '@backstitch/operator-api';

function getCounters(service: ServiceName, status: ReplicaStatus): Record<string, number> {
  const { inputs = 0, ...counters } = status.counters ?? {};
  const calls = status.dependencies.map(({ name, lifetime }) => [`calls:${name}`, lifetime.allowed]);
  return { ...counters, [`inputs:${service}`]: inputs, ...Object.fromEntries(calls) };
}

/** Returns the increase of the counters, summed over all replicas, between the checks `before` and `after`. */
export function computeSample(before: Health, after: Health): Sample {
  const counts: Record<string, number> = {};
  const getReplicas = ({ services }: Health, service: ServiceName): ReplicaHealth[] =>
    services.find(({ name }) => name === service)?.replicas ?? [];

  for (const { name, replicas } of after.services) {
    for (const [index, { status }] of replicas.entries()) {
      if (status === null) continue;
      const previousReplicas = getReplicas(before, name);
      // A replica's index changes when DNS discovery adds or removes another one.
      const previous =
        [previousReplicas[index], ...previousReplicas].find(
          (replica) => replica?.status?.startedAtMs === status.startedAtMs,
        ) ?? previousReplicas[index];
      const restarted = previous?.status?.startedAtMs !== status.startedAtMs;
      // Skip a replica that was unreachable, because its increase cannot be assigned to this interval. A
      // process that started within the interval is the exception: its counters started at zero.
      if (!previous?.reachable && !(restarted && status.startedAtMs >= before.atMs)) continue;
      const baseline = restarted || !previous?.status ? {} : getCounters(name, previous.status);
      for (const [counter, value] of Object.entries(getCounters(name, status))) {
        const increase = value - (baseline[counter] ?? 0);
        if (increase > 0) counts[counter] = (counts[counter] ?? 0) + increase;
      }
    }
  }
  const orderAnswered = [before, after].every((health) =>
    getReplicas(health, 'order').some(({ reachable }) => reachable),
  );
  const faults = [...new Set(after.faults.map(describeFault))];
  return { fromMs: before.atMs, toMs: after.atMs, counts, orderAnswered, faults };
}
