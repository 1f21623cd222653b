import { BIN_COUNT, getBinIndex, getLatencyAtRank } from './latency-bins.ts';
import type { CallPolicy } from './policy.ts';
import type { CallClassification } from './trip-rules.ts';

const USUAL_LATENCY_QUANTILE = 0.9;
/** A period is discarded from this ratio of calls that were slow or did not succeed. */
const MAX_UNHEALTHY_RATIO = 0.1;
/** The largest factor by which one period raises or lowers the usual latency. */
const MAX_STEP_FACTOR = 1.1;

/**
 * The duration from which a call is slow. It is `policy.slowCallMs`, unless the policy has `minSlowCallMs`. It then
 * follows the latency of healthy periods between these two bounds. The README has the rules.
 */
export class SlowCallThreshold {
  readonly #policy: CallPolicy;
  /** The latencies of the current period's healthy calls. */
  readonly #bins = new Uint32Array(BIN_COUNT);
  #callCount = 0;
  #healthyCount = 0;
  #periodStartMs = 0;
  #valueMs: number;
  #usualLatencyMs: number | null = null;

  constructor(policy: CallPolicy) {
    this.#policy = policy;
    this.#valueMs = policy.slowCallMs;
  }

  get valueMs(): number {
    return this.#valueMs;
  }

  /** Null until a healthy period has ended. */
  get usualLatencyMs(): number | null {
    return this.#usualLatencyMs;
  }

  /** Adds a call to the current period, and ends the period once it covers `windowMs` and `minCalls`. */
  record(classification: CallClassification, durationMs: number, nowMs: number): void {
    const { minSlowCallMs, minCalls, windowMs } = this.#policy;
    if (minSlowCallMs === undefined) return;
    if (this.#callCount++ === 0) this.#periodStartMs = nowMs;
    if (classification === 'succeeded' && durationMs < this.#valueMs) {
      const binIndex = getBinIndex(durationMs);
      this.#bins[binIndex] = (this.#bins[binIndex] ?? 0) + 1;
      this.#healthyCount++;
    }
    if (this.#callCount < minCalls || nowMs - this.#periodStartMs < windowMs) return;
    const unhealthyRatio = (this.#callCount - this.#healthyCount) / this.#callCount;
    const latencyMs = getLatencyAtRank(this.#bins, this.#healthyCount * USUAL_LATENCY_QUANTILE);
    if (latencyMs !== null && unhealthyRatio < MAX_UNHEALTHY_RATIO) this.#adaptTo(latencyMs, minSlowCallMs);
    this.discardPeriod();
  }

  /** Drops the calls of the current period. The threshold keeps its value. */
  discardPeriod(): void {
    this.#bins.fill(0);
    this.#callCount = 0;
    this.#healthyCount = 0;
  }

  #adaptTo(latencyMs: number, minSlowCallMs: number): void {
    const { slowCallFactor, slowCallMs } = this.#policy;
    const previousMs = this.#usualLatencyMs ?? latencyMs;
    this.#usualLatencyMs = clamp(latencyMs, previousMs / MAX_STEP_FACTOR, previousMs * MAX_STEP_FACTOR);
    this.#valueMs = clamp(Math.ceil(this.#usualLatencyMs * slowCallFactor), minSlowCallMs, slowCallMs);
  }
}

function clamp(value: number, minimum: number, maximum: number): number {
  return Math.min(Math.max(value, minimum), maximum);
}
