import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { addMeasurement, findAbortReason } from '../domain/abort-conditions.ts';
import { openGuardedFaultStore } from '../store/guarded-faults.ts';
import { createAbortMonitor } from './abort-monitor.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const KILL = { target: 'payment', kind: 'down', seconds: 600, rate: 1 };
const GUARDED_KILL = { ...KILL, abortOn: 'expired-ratio', abortAbove: 0.2 };

/** Simulates the components around a monitor. Order has a history of 50 expired orders. */
function createSystem() {
  const directory = mkdtempSync(join(tmpdir(), 'abort-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const counters = { 'result:expired': 50, 'result:on_time': 0 };
  const order = { reachable: true, status: { startedAtMs: 1, counters, orders: { unfinished: {} } } };
  const actionsById = new Map();
  let activeFaults = [];
  const faults = {
    async addFault(request) {
      activeFaults = [{ ...request, id: 'down-payment', endsAtMs: Date.now() + request.seconds * 1_000 }];
      return activeFaults;
    },
    clearFaults: vi.fn(async () => activeFaults.splice(0)),
  };
  const checkHealth = vi.fn(async () =>
    structuredClone({
      atMs: Date.now(),
      faults: activeFaults,
      services: [{ name: 'order', replicas: [order] }],
    }),
  );
  const actions = { saveAction: (action) => actionsById.set(action.id, action) };
  const startMonitor = () =>
    createAbortMonitor({ faults, actions, checkHealth, store: openGuardedFaultStore(directory) });
  return { order, counters, faults, checkHealth, startMonitor, listActions: () => [...actionsById.values()] };
}

/** Advances the time by `elapsedMs`, checks once, and returns the reasons of the aborts so far. */
async function checkAfter(monitor, elapsedMs = 1_000) {
  vi.advanceTimersByTime(elapsedMs);
  await monitor.checkConditions();
  return (await monitor.getHealth()).abortedFaults?.map(({ reason }) => reason) ?? [];
}

it('aborts only above the limit, counts only orders since the start, and survives restarts', async () => {
  const { counters, startMonitor, listActions } = createSystem();
  await startMonitor().addFault(GUARDED_KILL);
  counters['result:on_time'] += 4;
  counters['result:expired'] += 1;
  expect(await checkAfter(startMonitor())).toEqual([]);
  expect((await startMonitor().getHealth()).faults).toMatchObject([GUARDED_KILL]);

  counters['result:expired'] += 1;
  const reason = '33.3% expired orders (2 of 6) exceeded the limit of 20%';
  expect(await checkAfter(startMonitor())).toEqual([reason]);
  expect(await checkAfter(startMonitor())).toEqual([reason]);
  expect((await startMonitor().getHealth()).faults).toEqual([]);
  expect(listActions()).toMatchObject([{ outcome: 'succeeded', result: reason }]);
  expect(await checkAfter(startMonitor(), 600_000)).toEqual([]);
});

it('does not let old successes dilute the ratio', async () => {
  const { counters, startMonitor } = createSystem();
  const monitor = startMonitor();
  await monitor.addFault(GUARDED_KILL);
  counters['result:on_time'] += 1_000;
  await checkAfter(monitor);
  counters['result:expired'] += 1;
  expect(await checkAfter(monitor, 59_000)).toEqual([]);
  expect(await checkAfter(monitor)).toEqual([expect.stringContaining('(1 of 1)')]);
});

it.each([
  ['refused-ratio', 0.5, '75% refused orders (3 of 4) exceeded the limit of 50%'],
  ['unfinished-orders', 4, 'the number of unfinished orders (5) exceeded the limit of 4'],
])('measures %s', async (abortOn, abortAbove, reason) => {
  const { order, counters, startMonitor } = createSystem();
  await startMonitor().addFault({ ...KILL, abortOn, abortAbove });
  Object.assign(counters, { accepted: 1, shed: 2, failed: 1 });
  order.status.orders.unfinished = { APPROVAL_PENDING: 3, CANCEL_PENDING: 2 };
  expect(await checkAfter(startMonitor())).toEqual([reason]);
});

it('aborts once the metric has been unavailable for 15 s without a break', async () => {
  const { order, startMonitor } = createSystem();
  const monitor = startMonitor();
  await monitor.addFault(GUARDED_KILL);
  for (const reachable of [false, false, true, false, false]) {
    order.reachable = reachable;
    expect(await checkAfter(monitor, 14_000)).toEqual([]);
  }
  expect(await checkAfter(monitor)).toEqual([
    'expired-ratio could not be measured for 15 s, because Order did not answer',
  ]);
});

it('leaves a later kill of the same component alone', async () => {
  const { counters, startMonitor } = createSystem();
  const monitor = startMonitor();
  await monitor.addFault(GUARDED_KILL);
  await checkAfter(monitor);
  const laterKill = await monitor.addFault(KILL);
  counters['result:expired'] += 5;
  expect(await checkAfter(monitor)).toEqual([]);
  expect((await monitor.getHealth()).faults).toEqual([laterKill]);
});

it('repeats an abort that failed, under one action', async () => {
  const { counters, faults, startMonitor, listActions } = createSystem();
  const monitor = startMonitor();
  await monitor.addFault(GUARDED_KILL);
  counters['result:expired'] += 1;
  faults.clearFaults.mockRejectedValueOnce(new Error('The supervisor is stopping.'));
  await checkAfter(monitor);
  expect(listActions()).toMatchObject([{ outcome: 'failed' }]);
  await checkAfter(monitor);
  expect(listActions()).toMatchObject([{ outcome: 'succeeded' }]);
});

it('reads no health without an abort condition', async () => {
  const { checkHealth, startMonitor } = createSystem();
  const monitor = startMonitor();
  await monitor.addFault(KILL);
  await monitor.checkConditions();
  expect(checkHealth).not.toHaveBeenCalled();
});

it('counts each order once while replicas of Order restart or miss checks', () => {
  const step = fc.record({
    replica: fc.nat(2),
    event: fc.constantFrom('expire', 'check', 'missCheck', 'restart'),
  });
  const property = fc.property(fc.array(step, { size: 'medium' }), (steps) => {
    let nowMs = 1_000;
    const createProcess = () => ({ startedAtMs: nowMs++, counters: { 'result:expired': 0 } });
    const replicas = [createProcess(), createProcess(), createProcess()];
    const fault = { ...GUARDED_KILL, endsAtMs: 601_000 };
    let guard = { fault, lastCounts: {}, increases: [] };
    let expiredCount = 0;
    for (const { replica, event } of steps) {
      if (event === 'expire') {
        replicas[replica].counters['result:expired']++;
        expiredCount++;
      } else {
        const reachable = event === 'missCheck' ? replicas.toSpliced(replica, 1) : replicas;
        guard = addMeasurement(guard, reachable, nowMs++);
        if (event === 'restart') replicas[replica] = createProcess();
      }
    }
    const reason = findAbortReason(addMeasurement(guard, replicas, nowMs), replicas);
    if (expiredCount === 0) expect(reason).toBeUndefined();
    else expect(reason).toContain(`(${expiredCount} of ${expiredCount})`);
  });
  fc.assert(property, { seed: 1 });
});
