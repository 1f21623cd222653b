import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { callPolicy } from './policy.ts';
import { advanceTime, createSimulation, createSuccess, useSimulatedTime } from './simulation.fixture.ts';
import { SlowCallThreshold } from './slow-call-threshold.ts';

const FIELDS = { minSlowCallMs: 30, slowCallMs: 800, minCalls: 10, windowMs: 1_000 };
const PERIOD_CALLS = 11;

/** Returns a threshold, and a function that records calls 100 ms apart, so that a period has `PERIOD_CALLS`. */
function createThreshold(fields = {}) {
  const threshold = new SlowCallThreshold(
    callPolicy({ timeoutMs: 900, maxConcurrent: 8, ...FIELDS, ...fields }),
  );
  let nowMs = 0;
  function recordCalls(callCount, durationMs, classification = 'succeeded') {
    for (let index = 0; index < callCount; index++, nowMs += 100)
      threshold.record(classification, durationMs, nowMs);
  }
  return { threshold, recordCalls };
}

const durationMs = fc.double({ min: 0, max: 900, noNaN: true });
const unsuccessful = fc.constantFrom('failed', 'abandoned');
const classification = fc.oneof({ arbitrary: fc.constant('succeeded'), weight: 9 }, unsuccessful);
const history = fc.array(fc.tuple(fc.nat(40), durationMs, classification), { size: 'medium' });

it('stays within its bounds, and one call moves the usual latency by at most 10%', () => {
  const property = fc.property(history, (runs) => {
    const { threshold, recordCalls } = createThreshold();
    for (const [callCount, ...call] of runs) {
      for (let index = 0; index < callCount; index++) {
        const previousMs = threshold.usualLatencyMs;
        recordCalls(1, ...call);
        const step = previousMs === null ? 1 : threshold.usualLatencyMs / previousMs;
        if (Math.max(step, 1 / step) > 1.100001) return false;
        if (!(threshold.valueMs >= 30 && threshold.valueMs <= 800)) return false;
      }
    }
    return true;
  });
  fc.assert(property, { seed: 1 });
});

it('is fixed without minSlowCallMs', () => {
  const property = fc.property(history, (runs) => {
    const { threshold, recordCalls } = createThreshold({ minSlowCallMs: undefined });
    for (const run of runs) recordCalls(...run);
    expect([threshold.valueMs, threshold.usualLatencyMs]).toEqual([800, null]);
  });
  fc.assert(property, { seed: 1 });
});

it('converges on slowCallFactor times a steady latency, from any history that does not make it slow', () => {
  const property = fc.property(history, fc.integer({ min: 11, max: 250 }), (runs, latencyMs) => {
    const { threshold, recordCalls } = createThreshold();
    for (const run of runs) recordCalls(...run);
    threshold.discardPeriod();
    fc.pre(latencyMs < threshold.valueMs);
    recordCalls(100 * PERIOD_CALLS, latencyMs);
    expect(Math.abs(threshold.valueMs / (3 * latencyMs) - 1)).toBeLessThan(0.07);
  });
  fc.assert(property, { seed: 1 });
});

it('learns nothing while one call in five is slow or fails, whatever the latency of the others', () => {
  const unhealthyCall = fc.oneof(
    fc.tuple(fc.integer({ min: 70, max: 900 }), fc.constant('succeeded')),
    fc.tuple(durationMs, unsuccessful),
  );
  const rounds = fc.array(fc.tuple(unhealthyCall, fc.nat(4), durationMs), { minLength: 30, maxLength: 200 });
  const property = fc.property(rounds, (outage) => {
    const { threshold, recordCalls } = createThreshold();
    recordCalls(PERIOD_CALLS, 20);
    const { valueMs, usualLatencyMs } = threshold;
    expect(valueMs).toBeLessThan(70);
    for (const [call, otherCount, otherDurationMs] of outage) {
      recordCalls(1, ...call);
      recordCalls(otherCount, otherDurationMs);
    }
    expect([threshold.valueMs, threshold.usualLatencyMs]).toEqual([valueMs, usualLatencyMs]);
  });
  fc.assert(property, { seed: 1 });
});

it('needs both minCalls and windowMs for a period', () => {
  for (const fields of [{ minCalls: 21 }, { windowMs: 2_000 }]) {
    const { threshold, recordCalls } = createThreshold(fields);
    recordCalls(20, 1);
    expect(threshold.valueMs).toBe(800);
    recordCalls(1, 1);
    expect(threshold.valueMs).toBe(30);
  }
});

it('rejects a minimum above the maximum', () => {
  expect(() => createThreshold({ minSlowCallMs: 801 })).toThrow('minSlowCallMs: must be at most slowCallMs');
});

describe('a dependency', () => {
  useSimulatedTime();

  async function sendCalls({ dependency }, callCount, latencyMs) {
    for (let index = 0; index < callCount; index++) {
      void dependency.call(createSuccess(latencyMs));
      await advanceTime(100);
    }
  }

  it('opens for a slowdown that a fixed threshold misses, and keeps its threshold through it', async () => {
    const fixed = createSimulation({ ...FIELDS, minSlowCallMs: undefined });
    const adaptive = createSimulation(FIELDS);
    await sendCalls(fixed, 30, 16);
    await sendCalls(fixed, 600, 400);
    expect(fixed.getStates()).toEqual([]);

    await sendCalls(adaptive, 30, 16);
    await sendCalls(adaptive, 600, 400);
    expect(adaptive.events.find(({ type }) => type === 'state').reason).toMatch(/calls were slow/);
    expect(adaptive.dependency.snapshot()).toMatchObject({ slowCallMs: 48, usualLatencyMs: 16 });

    await sendCalls(adaptive, 300, 16);
    expect(adaptive.dependency.snapshot()).toMatchObject({ health: 'OK', slowCallMs: 48 });
  });

  it('learns nothing while its breaker is forced closed', async () => {
    const simulation = createSimulation(FIELDS);
    simulation.dependency.force('closed');
    await sendCalls(simulation, 30, 16);
    expect(simulation.dependency.snapshot()).toMatchObject({ slowCallMs: 800, usualLatencyMs: null });
  });
});
