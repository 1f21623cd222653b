import { BIN_COUNT, getBinIndex, getLatencyAtRank } from './latency-bins.ts';
import type { CallResult } from './result.ts';
import type { CallClassification } from './trip-rules.ts';
import { TimeWindow } from './windows.ts';

/** The counters and latencies of a dependency. */
export interface CallMetrics {
  /** This field and the next three cover both calls and probes. */
  consecutiveFailures: number;
  lastSuccessAtMs: number | null;
  lastFailureAtMs: number | null;
  lastFailureReason: string | null;
  /** The calls, without probes, that ended within `windowMs`. `failures` includes timeouts. */
  recent: { windowMs: number; calls: number; failures: number; p50Ms: number | null; p99Ms: number | null };
  /** The totals since the start. `allowed` is `succeeded + failed + timedOut` plus the calls in flight. Probes count only in `probed`. */
  lifetime: { allowed: number } & CallStats['totals'];
}

/**
 * Collects the metrics of a dependency. Unlike the windows of `TripRules`, they are not reset when the breaker
 * closes.
 */
export class CallStats {
  readonly totals = { succeeded: 0, failed: 0, timedOut: 0, blocked: 0, probed: 0, fallbacks: 0, opened: 0 };
  readonly #windowMs: number;
  readonly #latencies: TimeWindow;
  readonly #failures: TimeWindow;
  readonly #latest: Omit<CallMetrics, 'recent' | 'lifetime'> = {
    consecutiveFailures: 0,
    lastSuccessAtMs: null,
    lastFailureAtMs: null,
    lastFailureReason: null,
  };

  constructor(windowMs: number) {
    this.#windowMs = windowMs;
    this.#latencies = new TimeWindow(windowMs, BIN_COUNT);
    this.#failures = new TimeWindow(windowMs, 1);
  }

  /** Records a call that was sent. */
  recordCall(result: CallResult<unknown>, classification: CallClassification, nowMs: number): void {
    if (result.ok) this.totals.succeeded++;
    else if (result.kind === 'timeout') this.totals.timedOut++;
    else this.totals.failed++;
    this.#latencies.add(getBinIndex(result.durationMs), nowMs);
    if (classification === 'failed') this.#failures.add(0, nowMs);
    if (classification !== 'abandoned') this.#recordLatest(result.ok ? undefined : result.reason);
  }

  recordProbe(failureReason: string | undefined): void {
    this.totals.probed++;
    this.#recordLatest(failureReason);
  }

  getMetrics(inFlight: number, nowMs: number): CallMetrics {
    const { succeeded, failed, timedOut } = this.totals;
    const bins = this.#latencies.getCounts(nowMs);
    const calls = bins.reduce((sum, count) => sum + count, 0);
    return {
      ...this.#latest,
      recent: {
        windowMs: this.#windowMs,
        calls,
        failures: this.#failures.getCounts(nowMs)[0] ?? 0,
        p50Ms: getLatencyAtRank(bins, calls * 0.5),
        p99Ms: getLatencyAtRank(bins, calls * 0.99),
      },
      lifetime: { allowed: succeeded + failed + timedOut + inFlight, ...this.totals },
    };
  }

  #recordLatest(failureReason: string | undefined): void {
    if (failureReason === undefined) {
      this.#latest.consecutiveFailures = 0;
      this.#latest.lastSuccessAtMs = Date.now();
    } else {
      this.#latest.consecutiveFailures++;
      this.#latest.lastFailureAtMs = Date.now();
      this.#latest.lastFailureReason = failureReason;
    }
  }
}
