import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { CallStats } from './call-stats.ts';

it('reports percentiles within 5% of the exact ones', async () => {
  const durations = fc.array(fc.double({ min: 0.2, max: 3_600_000, noNaN: true }), {
    minLength: 1,
    size: 'large',
  });
  const property = fc.property(durations, (durationsMs) => {
    const stats = new CallStats(20_000);
    for (const durationMs of durationsMs)
      stats.recordCall({ ok: true, value: 1, durationMs }, 'succeeded', 0);
    const getExactMs = (ratio) =>
      durationsMs.toSorted((a, b) => a - b)[Math.ceil(durationsMs.length * ratio) - 1];
    const { p50Ms, p99Ms } = stats.getMetrics(0, 0).recent;
    expect(Math.abs(p50Ms / getExactMs(0.5) - 1)).toBeLessThan(0.05);
    expect(Math.abs(p99Ms / getExactMs(0.99) - 1)).toBeLessThan(0.05);
  });
  await fc.assert(property, { seed: 1 });
});

it('expires recent calls, and keeps separate lifetime totals of failures and timeouts', () => {
  const stats = new CallStats(20_000);
  for (const kind of ['failed', 'timeout', 'timeout']) {
    stats.recordCall({ ok: false, kind, reason: kind, durationMs: 8 }, 'failed', 0);
  }
  expect(stats.getMetrics(0, 19_000).recent).toMatchObject({ calls: 3, failures: 3, p50Ms: 8 });
  expect(stats.getMetrics(1, 20_000)).toMatchObject({
    consecutiveFailures: 3,
    lastFailureReason: 'timeout',
    recent: { calls: 0, failures: 0, p50Ms: null, p99Ms: null },
    lifetime: { allowed: 4, succeeded: 0, failed: 1, timedOut: 2 },
  });
});
