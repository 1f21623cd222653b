import { afterEach, beforeEach, vi } from 'vitest';
import type { Operation, OperationResult } from './attempt.ts';
import { createDependency, type Dependency } from './dependency.ts';
import { type CallPolicy, callPolicy } from './policy.ts';
import type { DependencyEvent } from './reporting.ts';

/** Installs fake timers, which only `advanceTime` moves, and removes the jitter from open times. */
export function useSimulatedTime(): void {
  beforeEach(() => {
    vi.useFakeTimers();
    vi.spyOn(Math, 'random').mockReturnValue(0);
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
}

export const advanceTime = (ms: number): Promise<unknown> => vi.advanceTimersByTimeAsync(ms);

function createOperation(result: OperationResult<string>, delayMs: number): Operation<string> {
  if (delayMs === 0) return async () => result;
  return () => new Promise((resolve) => setTimeout(resolve, delayMs, result));
}

export const createSuccess = (delayMs = 0): Operation<string> =>
  createOperation({ ok: true, value: 'done' }, delayMs);

export const createFailure = (delayMs = 0, retryAfterMs?: number): Operation<string> =>
  createOperation({ ok: false, kind: 'failed', reason: 'broken', retryAfterMs }, delayMs);

export interface Simulation {
  dependency: Dependency;
  events: DependencyEvent[];
  /** What the next probes do. Once these are used up, a probe succeeds in 100 ms. */
  probes: Operation<unknown>[];
  getStates(): string[];
  callRepeatedly(callCount: number, operation: Operation<unknown>): Promise<void>;
}

export function createSimulation(fields: Partial<CallPolicy> = {}): Simulation {
  const events: DependencyEvent[] = [];
  const probes: Operation<unknown>[] = [];
  const dependency = createDependency({
    name: 'remote',
    policy: callPolicy({ timeoutMs: 900, maxConcurrent: 64, ...fields }),
    probe: (attempt) => (probes.shift() ?? createSuccess(100))(attempt),
    onEvent: (event) => events.push(event),
  });
  return {
    dependency,
    events,
    probes,
    getStates: () => events.flatMap((event) => (event.type === 'state' ? [event.state] : [])),
    async callRepeatedly(callCount, operation): Promise<void> {
      for (let call = 0; call < callCount; call++) await dependency.call(operation);
    },
  };
}
