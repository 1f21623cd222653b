import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createAuditMonitor } from './live-audit.ts';

const createReport = (total, violationCount = 0, unreachable = []) => ({
  orders: { total },
  violationCount,
  unreachable,
});

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date', 'performance'] }));
afterEach(() => void vi.useRealTimers());

async function pollStateAfter(monitor, ms) {
  vi.advanceTimersByTime(ms);
  // A step of the wall clock must not change any interval.
  vi.setSystemTime(Date.now() - 400_000);
  monitor.pollState();
  await new Promise((resolve) => setTimeout(resolve, 5));
  return monitor.pollState();
}

describe('the live audit', () => {
  it('audits all of 100,000 orders only every 300 s, and the recent ones in between', async () => {
    const audit = vi.fn(async (sinceMs) => createReport(sinceMs === undefined ? 100_000 : 10));
    const monitor = createAuditMonitor(audit);
    for (const ms of [0, 1_000, 1_000, 200_000, 100_000]) await pollStateAfter(monitor, ms);
    expect(audit.mock.calls.map(([sinceMs]) => (sinceMs ? 'recent' : 'all'))).toEqual([
      'all',
      'recent',
      'recent',
      'all',
    ]);
  });

  it('keeps a violation until a run over all orders and services finds none', async () => {
    const audit = vi
      .fn()
      .mockResolvedValueOnce(createReport(100_000))
      .mockResolvedValueOnce(createReport(10, 1));
    const monitor = createAuditMonitor(audit);
    await monitor.auditAllOrders();
    const { failed } = await pollStateAfter(monitor, 2_000);
    expect(failed.report.violationCount).toBe(1);

    audit.mockResolvedValueOnce(createReport(10));
    expect((await pollStateAfter(monitor, 2_000)).failed).toBe(failed);
    audit.mockResolvedValueOnce(createReport(0, 0, ['payment']));
    expect((await monitor.auditAllOrders()).failed).toBe(failed);
    audit.mockRejectedValueOnce(new Error('audit failed'));
    expect(await monitor.auditAllOrders()).toMatchObject({ failed, error: 'audit failed' });
    audit.mockResolvedValueOnce(createReport(100_000));
    expect(await monitor.auditAllOrders()).toMatchObject({ failed: null, error: null });
  });
});
