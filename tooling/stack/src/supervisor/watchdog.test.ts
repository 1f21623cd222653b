import { EventEmitter } from 'node:events';
import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { readActivity } from './processes.ts';
import { CHECK_INTERVAL_MS, FREEZE_TIMEOUT_MS, watchHeartbeat } from './watchdog.ts';

vi.mock('./processes.ts');
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const CHECKS_PER_TIMEOUT = FREEZE_TIMEOUT_MS / CHECK_INTERVAL_MS;
const repeatInterval = (count, interval) => Array(count).fill(interval);

/** Runs one check for each of `intervals`, and returns how often the watchdog reported a frozen process. */
function countReports(intervals) {
  const child = Object.assign(new EventEmitter(), { pid: 1 });
  const onFrozen = vi.fn();
  using _watchdog = watchHeartbeat(child, onFrozen);
  let cpuMs = 0;
  for (const { state = 'active', usedCpuMs = 0, heartbeat } of intervals) {
    cpuMs += usedCpuMs;
    vi.mocked(readActivity).mockReturnValue({ state, cpuMs });
    if (heartbeat) child.emit('message', heartbeat);
    vi.advanceTimersByTime(CHECK_INTERVAL_MS);
  }
  return onFrozen.mock.calls.length;
}

it.each(['stopped', 'sleeping'])('reports a %s process once, at the timeout', (state) => {
  expect(countReports(repeatInterval(CHECKS_PER_TIMEOUT - 1, { state }))).toBe(0);
  expect(countReports(repeatInterval(CHECKS_PER_TIMEOUT, { state }))).toBe(1);
  expect(countReports(repeatInterval(CHECKS_PER_TIMEOUT * 3, { state }))).toBe(1);
});

it('reports an endless loop, even if it gets only a tenth of a core', () => {
  expect(countReports(repeatInterval(CHECKS_PER_TIMEOUT * 10 + 1, { usedCpuMs: 100 }))).toBe(1);
});

it('does not report a process that waits ten minutes for a core or a disk', () => {
  expect(countReports(repeatInterval(600, { usedCpuMs: 10 }))).toBe(0);
});

it('does not report a process at a breakpoint', () => {
  expect(
    countReports([{ heartbeat: { inspectorOpen: true } }, ...repeatInterval(600, { state: 'sleeping' })]),
  ).toBe(0);
});

it('does not report a process that sends one heartbeat in each timeout', () => {
  const interval = fc.record({
    state: fc.constantFrom('stopped', 'sleeping', 'active'),
    usedCpuMs: fc.nat(60_000),
  });
  const gaps = fc.array(fc.array(interval, { maxLength: CHECKS_PER_TIMEOUT - 1, size: 'max' }));
  const heartbeat = { heartbeat: { inspectorOpen: false } };
  fc.assert(
    fc.property(gaps, (all) => countReports(all.flatMap((gap) => [...gap, heartbeat])) === 0),
    { seed: 1 },
  );
});
