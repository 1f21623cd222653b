import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { createDependency } from './dependency.ts';
import {
  advanceTime,
  createFailure,
  createSimulation,
  createSuccess,
  useSimulatedTime,
} from './simulation.fixture.ts';

useSimulatedTime();

it("does not count the bulkhead's rejections as failures, as opossum's capacity does", async () => {
  const { dependency, callRepeatedly } = createSimulation({ maxConcurrent: 1 });
  dependency.call(createSuccess(100));
  await callRepeatedly(200, createFailure());
  expect(dependency.snapshot()).toMatchObject({
    health: 'OK',
    inFlight: 1,
    lifetime: { blocked: 200, failed: 0 },
  });
});

it('counts a fallback only when told to, where opossum runs one on each failure', async () => {
  const { dependency, events } = createSimulation();
  await dependency.call(createFailure());
  dependency.recordFallback();
  expect(dependency.snapshot().lifetime).toMatchObject({ failed: 1, fallbacks: 1, succeeded: 0 });
  expect(events).toEqual([
    { type: 'call', name: 'remote', outcome: 'failed', durationMs: 0 },
    { type: 'fallback', name: 'remote' },
  ]);
});

it("does not count the caller's deadline against the dependency", async () => {
  const { dependency } = createSimulation({ consecutiveFailures: 1 });
  expect(await dependency.call(createSuccess(), { deadlineAtMs: Date.now() })).toMatchObject({
    kind: 'blocked',
  });
  const result = dependency.call(createSuccess(500), { deadlineAtMs: Date.now() + 100 });
  await advanceTime(100);
  expect(await result).toMatchObject({ kind: 'timeout', reason: "the caller's deadline passed" });
  expect(dependency.snapshot()).toMatchObject({ health: 'OK', recent: { calls: 1, failures: 0 } });
  dependency.call(createSuccess(5_000), { deadlineAtMs: Date.now() + 2_000 });
  await advanceTime(900);
  expect(dependency.snapshot()).toMatchObject({ health: 'DOWN', lastFailureReason: 'total timeout' });
});

it('limits a call to the earlier of timeLeftMs and deadlineAtMs', async () => {
  const { dependency } = createSimulation();
  const getTimeLeft = async ({ timeLeftMs }) => ({ ok: true, value: timeLeftMs });
  const deadlineAtMs = Date.now() + 300;
  expect(await dependency.call(getTimeLeft, { timeLeftMs: 200, deadlineAtMs })).toMatchObject({ value: 200 });
  expect(await dependency.call(getTimeLeft, { timeLeftMs: 400, deadlineAtMs })).toMatchObject({ value: 300 });
  expect(await dependency.call(getTimeLeft, { timeLeftMs: 0 })).toMatchObject({ kind: 'blocked' });
});

it('goes from OK through STALE and DOWN, and back by way of the ramp', async () => {
  const { dependency, callRepeatedly } = createSimulation();
  const describeHealth = () => `${dependency.snapshot().health} ${dependency.capacity()}`;
  expect(describeHealth()).toBe('OK 64');
  await callRepeatedly(1, createFailure());
  expect(describeHealth()).toBe('STALE 64');
  await callRepeatedly(4, createFailure());
  expect(describeHealth()).toBe('DOWN 0');
  await advanceTime(2_300);
  expect(describeHealth()).toBe('STALE 1');
  await callRepeatedly(1, createSuccess());
  expect(describeHealth()).toBe('STALE 2');
  await advanceTime(2_000);
  expect(describeHealth()).toBe('OK 64');
});

it('finishes calls in flight when it closes, and starts no call or probe', async () => {
  const { dependency, callRepeatedly, getStates } = createSimulation();
  const inFlight = dependency.call(createSuccess(500));
  await callRepeatedly(5, createFailure());
  const closed = vi.fn();
  dependency.close().then(closed);
  expect(await dependency.call(createSuccess())).toMatchObject({ kind: 'blocked', reason: 'shutting down' });
  await advanceTime(499);
  expect(closed).not.toHaveBeenCalled();
  await advanceTime(60_000);
  expect(closed).toHaveBeenCalled();
  expect(await inFlight).toMatchObject({ ok: true });
  expect(getStates()).toEqual(['open']);
});

it('keeps the result of a call when a listener throws', async () => {
  const warn = vi.spyOn(process, 'emitWarning').mockReturnValue();
  const { policy } = createSimulation().dependency;
  const dependency = createDependency({
    name: 'remote',
    policy,
    probe: createSuccess(),
    onEvent: () => JSON.parse(''),
  });
  expect(await dependency.call(createSuccess())).toMatchObject({ ok: true, value: 'done' });
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('listener of remote threw'));
});

it('for any history respects its capacity and forced mode, accounts for each call, and recovers', async () => {
  const durationMs = fc.nat(1_200);
  const operation = fc.oneof(
    durationMs.map(createSuccess),
    durationMs.map(createFailure),
    durationMs.map((ms) => createFailure(0, ms)),
  );
  const step = fc.oneof(
    { weight: 6, arbitrary: fc.record({ call: operation }) },
    { weight: 4, arbitrary: fc.record({ waitMs: fc.nat(1_500) }) },
    { weight: 1, arbitrary: fc.record({ probe: operation }) },
    { weight: 1, arbitrary: fc.record({ mode: fc.constantFrom('open', 'closed', 'auto', 'auto') }) },
  );
  const property = fc.asyncProperty(fc.array(step, { size: 'medium' }), async (steps) => {
    const { dependency, probes } = createSimulation({
      maxConcurrent: 3,
      maxPerSecond: 2,
      consecutiveFailures: 2,
      firstOpenMs: 300,
    });
    const calls = [];
    for (const step of steps) {
      if (step.call) {
        const hasCapacity = dependency.snapshot().inFlight < dependency.capacity();
        const call = vi.fn(step.call);
        calls.push(dependency.call(call));
        expect(call).toHaveBeenCalledTimes(hasCapacity ? 1 : 0);
      }
      if (step.probe) probes.push(step.probe);
      if (step.mode) dependency.force(step.mode);
      if (step.waitMs) await advanceTime(step.waitMs);
      const { mode, state } = dependency.snapshot();
      expect(['auto', state]).toContain(mode);
    }
    dependency.force('auto');
    await advanceTime(600_000);
    await Promise.all(calls);
    const { state, inFlight, lifetime } = dependency.snapshot();
    expect([state, inFlight, lifetime.allowed + lifetime.blocked]).toEqual(['closed', 0, calls.length]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
