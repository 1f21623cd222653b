import { runChaos } from '@backstitch/chaos';
import { expect, it } from 'vitest';

it('keeps its guarantees through every kind of fault, restores and deleted records', {
  timeout: 400_000,
}, async () => {
  const report = await runChaos({ seed: 4, seconds: 20, ordersPerSecond: 60 });
  expect(report.failures, `See ${report.diagnosticsDirectory}`).toEqual([]);
  expect(report.load.sent).toBeGreaterThanOrEqual(1_200);
  expect(report.audit.orders.total).toBe(report.load.sent);
  expect(Object.keys(report.ordersByCoordination).sort()).toEqual(['choreography', 'orchestration']);
  expect(report.steps.filter(({ type }) => type === 'restore')).toMatchObject([
    { target: 'order', wasReconciled: false },
    { target: 'payment', wasReconciled: true },
  ]);
});
