import { serviceNames } from '@backstitch/operator-api';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createHealthCheck } from './health.ts';
import { createReplicaMonitor } from './replica-monitor.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date', 'performance'] }));
afterEach(() => void vi.useRealTimers());

function createReplica({ skewMs = 0, delayMs = 0, warnings = [], ...otherFields } = {}) {
  return {
    async call() {
      const clockMs = Date.now() + skewMs;
      vi.advanceTimersByTime(delayMs);
      return { clockMs, warnings, checks: { database: true }, dependencies: [], ...otherFields };
    },
  };
}

function getHealth(overrides) {
  const replicas = {
    ...Object.fromEntries(serviceNames.map((name) => [name, [createReplica()]])),
    ...overrides,
  };
  const kafka = new Proxy(
    {},
    { get: () => () => Promise.reject(new Error('Kafka is not part of this test')) },
  );
  return createHealthCheck({
    monitor: createReplicaMonitor({ replicas }),
    supervisors: { listProcesses: async () => [] },
    kafka,
  })();
}

async function getUnhealthyServices(overrides) {
  return (await getHealth(overrides)).services.filter(({ health }) => health !== 'OK');
}

it.each([
  [35_000, '35 s ahead of'],
  [-35_000, '35 s behind'],
])("reports a database clock that differs from Order's by %i ms", async (skewMs, expected) => {
  expect(await getUnhealthyServices({ payment: [createReplica({ skewMs })] })).toMatchObject([
    { name: 'payment', health: 'STALE', warnings: [expect.stringContaining(`${expected} that of Order's`)] },
  ]);
});

it('does not report a slow reply or a small difference as skew', async () => {
  const replicas = {
    order: [createReplica({ delayMs: 2_900 })],
    product: [createReplica({ skewMs: 1_900 })],
  };
  expect(await getUnhealthyServices(replicas)).toEqual([]);
});

it('lists a warning of several replicas once', async () => {
  const product = [createReplica({ warnings: ['A.'] }), createReplica({ warnings: ['A.', 'B.'] })];
  expect(await getUnhealthyServices({ product })).toMatchObject([
    { name: 'product', warnings: ['A.', 'B.'] },
  ]);
});

it('merges the copies of a fault, and accepts a replica that reports no faults field', async () => {
  const payment = [2, 3].map((hits) => createReplica({ faults: [{ id: 'a', hits }] }));
  const { faults } = await getHealth({ payment: [...payment, createReplica()] });
  expect(faults).toEqual([{ id: 'a', hits: 5 }]);
});

it('omits the providers if they are not deployed', async () => {
  const { services } = await getHealth({ providers: [] });
  expect(services.map(({ name }) => name)).toEqual(serviceNames.filter((name) => name !== 'providers'));
});
