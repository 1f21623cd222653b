import type { CallPolicy } from './policy.ts';
import { CountWindow, type SampleWindow, TimeWindow } from './windows.ts';

/**
 * `abandoned`: the caller's own deadline ended the call before the dependency had used its time.
 * `recovered`: a success of a key whose failure is already in the window, where each key is one sample.
 */
export type CallClassification = 'succeeded' | 'recovered' | 'failed' | 'abandoned';

// A call's category is the sum of these flags.
const FAILED = 1;
const SLOW = 2;
const CATEGORY_COUNT = 4;

/** Decides when a closed breaker opens. Each closing creates a new instance, with empty counters. */
export class TripRules {
  readonly #policy: CallPolicy;
  readonly #window: SampleWindow;
  #consecutiveFailures = 0;

  constructor(policy: CallPolicy) {
    this.#policy = policy;
    this.#window =
      policy.windowCalls === undefined
        ? new TimeWindow(policy.windowMs, CATEGORY_COUNT)
        : new CountWindow(policy.windowCalls, CATEGORY_COUNT);
  }

  /** Returns the reason to open, if there now is one. `slowCallMs` is the current slow-call threshold. */
  record(
    classification: CallClassification,
    durationMs: number,
    nowMs: number,
    slowCallMs: number = this.#policy.slowCallMs,
  ): string | undefined {
    const isSlow = durationMs >= slowCallMs;
    // An abandoned call is ignored, unless it had already exceeded slowCallMs.
    if (classification === 'abandoned' && !isSlow) return undefined;
    if (classification === 'succeeded' || classification === 'recovered') this.#consecutiveFailures = 0;
    if (classification === 'recovered') return undefined;
    if (classification === 'failed') this.#consecutiveFailures++;
    this.#window.add((classification === 'failed' ? FAILED : 0) + (isSlow ? SLOW : 0), nowMs);

    if (this.#consecutiveFailures >= this.#policy.consecutiveFailures) {
      return `${this.#consecutiveFailures} failures in a row`;
    }
    return this.#checkRates(this.#window.getCounts(nowMs));
  }

  #checkRates(counts: Uint32Array): string | undefined {
    const [normalCount = 0, onlyFailedCount = 0, onlySlowCount = 0, failedAndSlowCount = 0] = counts;
    const failedCount = onlyFailedCount + failedAndSlowCount;
    const slowCount = onlySlowCount + failedAndSlowCount;
    const callCount = normalCount + failedCount + onlySlowCount;
    if (callCount < this.#policy.minCalls) return undefined;
    if (failedCount / callCount >= this.#policy.failureRate)
      return `${failedCount} of ${callCount} calls failed`;
    if (slowCount / callCount >= this.#policy.slowCallRate)
      return `${slowCount} of ${callCount} calls were slow`;
    return undefined;
  }
}
