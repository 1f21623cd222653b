import type { CallPolicy } from './policy.ts';
import { TokenBucket } from './token-bucket.ts';

/**
 * Limits the retries that fail. A group with `groupFailures` failed retries in a window may use only the
 * upper half of the budget, so that it cannot starve the retries of other groups.
 */
export class RetryBudget {
  readonly #policy: CallPolicy;
  readonly #tokens: TokenBucket;
  readonly #failureCountByGroup = new Map<string, number>();
  #windowEndsAtMs = 0;

  constructor(policy: CallPolicy) {
    this.#policy = policy;
    this.#tokens = new TokenBucket(policy.retryBurst, policy.retriesPerSecond);
  }

  /** Returns the time until a retry of `group` may start; 0 if it may now. */
  getWaitMs(group: string | undefined, nowMs: number): number {
    if (nowMs >= this.#windowEndsAtMs) {
      this.#failureCountByGroup.clear();
      this.#windowEndsAtMs = nowMs + this.#policy.windowMs;
    }
    const failureCount = group === undefined ? 0 : (this.#failureCountByGroup.get(group) ?? 0);
    const reservedCount =
      failureCount >= this.#policy.groupFailures ? Math.floor(this.#policy.retryBurst / 2) : 0;
    return this.#tokens.getWaitMs(nowMs, reservedCount + 1);
  }

  /** A retry takes a token, and a first attempt adds a fraction of one. */
  startCall(isRetry: boolean): void {
    if (isRetry) this.#tokens.take();
    else this.#tokens.add(this.#policy.retriesPerCall);
  }

  /** A successful retry returns its token, so a backlog drains at full speed once retries work. */
  finishRetry(group: string | undefined, succeeded: boolean): void {
    if (succeeded) this.#tokens.add(1);
    else if (group !== undefined)
      this.#failureCountByGroup.set(group, (this.#failureCountByGroup.get(group) ?? 0) + 1);
  }

  refill(): void {
    this.#tokens.add(this.#policy.retryBurst);
    this.#failureCountByGroup.clear();
  }
}
