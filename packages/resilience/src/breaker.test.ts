import { describe, expect, it, vi } from 'vitest';
import {
  advanceTime,
  createFailure,
  createSimulation,
  createSuccess,
  useSimulatedTime,
} from './simulation.fixture.ts';

useSimulatedTime();

async function createOpenBreaker(fields) {
  const simulation = createSimulation(fields);
  await simulation.callRepeatedly(5, createFailure());
  return simulation;
}

describe('recovery', () => {
  it('admits no call until three probes in a row have succeeded', async () => {
    const { dependency, getStates } = await createOpenBreaker();
    const operation = vi.fn(createSuccess());
    expect(await dependency.call(operation)).toMatchObject({ kind: 'blocked', retryAfterMs: 2_000 });
    await advanceTime(2_299);
    expect(await dependency.call(operation)).toMatchObject({ kind: 'blocked', reason: 'breaker open' });
    expect(dependency.snapshot()).toMatchObject({ state: 'half-open', lifetime: { probed: 2 } });
    expect(dependency.capacity()).toBe(0);
    expect(operation).not.toHaveBeenCalled();
    await advanceTime(1);
    expect(getStates()).toEqual(['open', 'half-open', 'closed']);
  });

  it.each([
    ['broken', createFailure(1), 1],
    ['slow reply', createSuccess(600), 600],
    ['total timeout', createSuccess(5_000), 900],
  ])('reopens for twice as long on a last probe that ends in "%s"', async (reason, probe, durationMs) => {
    const { dependency, probes, events } = await createOpenBreaker();
    probes.push(createSuccess(), createSuccess(), probe);
    await advanceTime(2_000 + durationMs);
    expect(events.at(-1)).toMatchObject({ state: 'open', reason: `probe failed: ${reason}` });
    expect(dependency.snapshot()).toMatchObject({ nextProbeInMs: 4_000, lifetime: { opened: 2, probed: 3 } });
    await advanceTime(3_999);
    expect(dependency.snapshot().state).toBe('open');
    await advanceTime(1);
    expect(dependency.snapshot().state).toBe('half-open');
  });

  it.each([
    [9_999, 4_000],
    [10_000, 2_000],
  ])('after %d ms closed, opens for %d ms', async (closedMs, nextProbeInMs) => {
    const { dependency, callRepeatedly } = await createOpenBreaker();
    await advanceTime(2_300 + closedMs);
    await callRepeatedly(5, createFailure());
    expect(dependency.snapshot().nextProbeInMs).toBe(nextProbeInMs);
  });

  it('does not probe before a Retry-After has elapsed', async () => {
    const { dependency, probes } = await createOpenBreaker();
    probes.push(createFailure(0, 9_000));
    await advanceTime(2_000);
    expect(dependency.snapshot().nextProbeInMs).toBe(9_000);
  });
});

describe("differences from opossum's defaults", () => {
  it('lets no blocked call dilute the next failures', async () => {
    const { callRepeatedly, getStates } = await createOpenBreaker();
    await callRepeatedly(200, createSuccess());
    await advanceTime(2_300);
    await callRepeatedly(4, createFailure());
    expect(getStates().at(-1)).toBe('closed');
    await callRepeatedly(1, createFailure());
    expect(getStates().at(-1)).toBe('open');
  });

  it('resets its window on closing', async () => {
    const { callRepeatedly, getStates } = createSimulation({ minCalls: 4 });
    await callRepeatedly(4, createFailure());
    await advanceTime(2_300);
    await callRepeatedly(3, createFailure());
    expect(getStates()).toEqual(['open', 'half-open', 'closed']);
  });

  it.each([
    ['success while half-open', createSuccess(2_050)],
    ['failure while half-open', createFailure(2_050)],
    ['failure after closing', createFailure(2_400)],
  ])("ignores a stale call's %s", async (_, staleOperation) => {
    const { dependency, getStates } = createSimulation({ timeoutMs: 9_000, consecutiveFailures: 1 });
    dependency.call(staleOperation);
    await dependency.call(createFailure());
    await advanceTime(2_299);
    expect(getStates()).toEqual(['open', 'half-open']);
    await advanceTime(200);
    expect(getStates()).toEqual(['open', 'half-open', 'closed']);
  });

  it('runs no interval for statistics, so that an idle dependency has no timer', async () => {
    await createOpenBreaker();
    await advanceTime(2_300);
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('an operator', () => {
  it('holds it open through any number of timers, then resumes probing', async () => {
    const { dependency, getStates } = createSimulation();
    dependency.force('open');
    await advanceTime(60_000);
    expect(getStates()).toEqual(['open']);
    expect(dependency.snapshot()).toMatchObject({
      mode: 'open',
      nextProbeInMs: null,
      lifetime: { probed: 0, opened: 1 },
    });
    dependency.force('auto');
    await advanceTime(2_300);
    expect(getStates()).toEqual(['open', 'half-open', 'closed']);
  });

  it('holds it closed through any failures, which do not count afterwards', async () => {
    const { dependency, callRepeatedly, getStates } = await createOpenBreaker();
    dependency.force('closed');
    await callRepeatedly(100, createFailure());
    await advanceTime(5_000);
    dependency.force('auto');
    await callRepeatedly(4, createFailure());
    expect(getStates()).toEqual(['open', 'closed']);
    await callRepeatedly(1, createFailure());
    expect(getStates().at(-1)).toBe('open');
  });

  it.each([
    ['open', createSuccess(100)],
    ['closed', createFailure(100)],
  ])('who forces it %s supersedes a probe in flight', async (mode, probe) => {
    const { dependency, probes, getStates } = await createOpenBreaker({ probeSuccesses: 1 });
    probes.push(probe);
    await advanceTime(2_050);
    dependency.force(mode);
    await advanceTime(30_000);
    expect(getStates()).toEqual(['open', 'half-open', mode]);
  });

  it('cannot make a superseded probe decide a later round', async () => {
    const { dependency, probes, getStates } = await createOpenBreaker({ timeoutMs: 9_000 });
    probes.push(createFailure(2_050));
    await advanceTime(2_000);
    dependency.force('open');
    dependency.force('auto');
    await advanceTime(2_300);
    expect(getStates()).toEqual(['open', 'half-open', 'open', 'half-open', 'closed']);
  });
});
