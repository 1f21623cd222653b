import type { BreakerMode, BreakerState } from './breaker.ts';
import type { CallMetrics } from './call-stats.ts';
import type { CallOutcome } from './result.ts';

/**
 * DOWN: the breaker blocks all calls. STALE: it is closed, but the last call failed, a streak of failures or a
 * Retry-After pause is in progress, or concurrency is ramping up. OK: otherwise.
 */
export type Health = 'OK' | 'STALE' | 'DOWN';

/** The state and metrics of a dependency at one moment. It is serializable as JSON. */
export interface DependencySnapshot extends CallMetrics {
  name: string;
  state: BreakerState;
  mode: BreakerMode;
  health: Health;
  /** Null unless the breaker is open and automatic. */
  nextProbeInMs: number | null;
  inFlight: number;
  /** The bulkhead's limit, which is below the policy's during the ramp-up. */
  concurrencyLimit: number;
  /** The current slow-call threshold. It differs from the policy's only if the policy has `minSlowCallMs`. */
  slowCallMs: number;
  /** The latency that an adaptive threshold follows. Null if the threshold is fixed, or has not adapted yet. */
  usualLatencyMs: number | null;
}

/** A state change of the breaker, the end of a call or a probe, or a fallback. `name` is that of the dependency. */
export type DependencyEvent =
  | { type: 'state'; name: string; state: BreakerState; reason: string }
  | { type: 'call'; name: string; outcome: CallOutcome; durationMs: number }
  | { type: 'probe'; name: string; ok: boolean }
  | { type: 'fallback'; name: string };

/** Receives each `DependencyEvent` synchronously. */
export type DependencyListener = (event: DependencyEvent) => void;

/** Wraps `listener` so that its errors become warnings. They must not lose a result or interrupt a state change. */
export function catchListenerErrors(listener: DependencyListener | undefined): DependencyListener {
  return (event) => {
    try {
      listener?.(event);
    } catch (error) {
      process.emitWarning(`The onEvent listener of ${event.name} threw: ${error}`);
    }
  };
}
