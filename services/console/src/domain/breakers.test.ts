import { expect, it } from 'vitest';
import { mergeBreakers, toBreakerFaults } from './breakers.ts';

function createReplica({ calls = 10, failures = 0, reachable = true, seenAtMs = 1, ...fields } = {}) {
  const recent = { calls, failures, p50Ms: calls, p99Ms: null };
  const breaker = {
    name: 'gateway',
    mode: 'auto',
    health: 'OK',
    recent,
    lifetime: { allowed: calls },
    ...fields,
  };
  return { reachable, seenAtMs, status: { dependencies: [breaker] } };
}

it('sums the recent calls and the totals of the reachable replicas', () => {
  const replicas = [
    createReplica(),
    createReplica({ calls: 30, failures: 1 }),
    createReplica({ reachable: false }),
  ];
  expect(mergeBreakers({ name: 'payment', replicas })).toMatchObject([
    {
      health: 'OK',
      replicaCount: 2,
      recent: { calls: 40, failures: 1, p50Ms: 30 },
      lifetime: { allowed: 40 },
    },
  ]);
});

it.each([
  [{ failures: 4 }, 'STALE'],
  [{ calls: 0 }, 'OK'],
  [{ health: 'DOWN' }, 'DOWN'],
])('grades a breaker with %o as %s', (fields, health) => {
  expect(mergeBreakers({ name: 'payment', replicas: [createReplica(fields)] })).toMatchObject([{ health }]);
});

it('lists a forced mode by the latest status, even of a replica that is down', () => {
  const forced = createReplica({ mode: 'open', reachable: false });
  expect(toBreakerFaults({ name: 'payment', replicas: [forced] })).toMatchObject([{ kind: 'forced-open' }]);
  expect(toBreakerFaults({ name: 'payment', replicas: [forced, createReplica({ seenAtMs: 2 })] })).toEqual(
    [],
  );
});
