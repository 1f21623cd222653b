import type { Fault, ProcessStatus, ReplicaStatus } from '@backstitch/operator-api';

/** Represents each of the killed `processes` as a `down` fault. The console is no fault target. */
export function toDownFaults(processes: ProcessStatus[]): Fault[] {
  return processes.flatMap(({ name: target, downUntilMs: endsAtMs }) => {
    if (target === 'console') return [];
    const id = `down-${target}`;
    const seconds = endsAtMs === null ? 86_400 : Math.max(1, Math.round((endsAtMs - Date.now()) / 1_000));
    return { id, target, kind: 'down', seconds, rate: 1, endsAtMs, sabotage: false, hits: 1 };
  });
}

/**
 * Merges `otherFaults` and the faults of the `replicas` by id, and sums their `hits`. Each replica has its own
 * copy of a fault, and one that runs without fault injection has no `faults`.
 */
export function mergeFaults(replicas: Pick<ReplicaStatus, 'faults'>[], otherFaults: Fault[] = []): Fault[] {
  const byId = new Map<string, Fault>();
  for (const copy of [...otherFaults, ...replicas.flatMap(({ faults = [] }) => faults)])
    byId.set(copy.id, { ...copy, hits: copy.hits + (byId.get(copy.id)?.hits ?? 0) });
  return [...byId.values()];
}
