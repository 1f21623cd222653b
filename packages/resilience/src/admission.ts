import { Bulkhead } from './bulkhead.ts';
import type { CallPolicy } from './policy.ts';
import { type CallFailure, createBlockedFailure } from './result.ts';
import { RetryBudget } from './retry-budget.ts';
import { TokenBucket } from './token-bucket.ts';

/**
 * Enforces the bulkhead, the rate limit, the retry budget and Retry-After pauses. A call that they block is not a
 * failure of the dependency.
 */
export class Admission {
  readonly bulkhead: Bulkhead;
  readonly #policy: CallPolicy;
  readonly #rateLimit: TokenBucket | undefined;
  readonly #retryBudget: RetryBudget;
  #pausedUntilMs = 0;

  constructor(policy: CallPolicy) {
    const { maxPerSecond } = policy;
    this.#policy = policy;
    this.bulkhead = new Bulkhead(policy);
    if (maxPerSecond !== undefined)
      this.#rateLimit = new TokenBucket(Math.max(1, maxPerSecond), maxPerSecond);
    this.#retryBudget = new RetryBudget(policy);
  }

  /**
   * Admits a call, which must later `release` its slot, or returns why it is blocked. A blocked call takes no token.
   */
  acquire(isRetry: boolean, nowMs: number, failureGroup?: string): CallFailure | undefined {
    const pausedForMs = this.getRemainingPauseMs(nowMs);
    if (pausedForMs > 0) return createBlockedFailure('paused by Retry-After', pausedForMs);
    if (this.bulkhead.inFlight >= this.bulkhead.getLimit(nowMs)) return createBlockedFailure('bulkhead full');
    const rateWaitMs = this.#rateLimit?.getWaitMs(nowMs) ?? 0;
    if (rateWaitMs > 0) return createBlockedFailure('rate limit reached', rateWaitMs);
    const budgetWaitMs = isRetry ? this.#retryBudget.getWaitMs(failureGroup, nowMs) : 0;
    if (budgetWaitMs > 0) return createBlockedFailure('retry budget spent', budgetWaitMs);

    this.bulkhead.acquire();
    this.#rateLimit?.take();
    this.#retryBudget.startCall(isRetry);
    return undefined;
  }

  release(isRetry: boolean, succeeded: boolean, failureGroup?: string): void {
    this.bulkhead.release();
    if (isRetry) this.#retryBudget.finishRetry(failureGroup, succeeded);
  }

  getCapacity(nowMs: number): number {
    if (this.getRemainingPauseMs(nowMs) > 0) return 0;
    const tokenCount = this.#rateLimit?.getTokenCount(nowMs) ?? Infinity;
    return Math.min(this.bulkhead.getLimit(nowMs), this.bulkhead.inFlight + tokenCount);
  }

  /** Pauses all calls for `requestedMs`, capped at `maxRetryAfterMs`, then ramps up. Returns the capped duration. */
  pause(requestedMs: number, nowMs: number): number {
    const pauseMs = Math.min(requestedMs, this.#policy.maxRetryAfterMs);
    if (nowMs + pauseMs > this.#pausedUntilMs) this.#pausedUntilMs = nowMs + pauseMs;
    this.bulkhead.rampUp(this.#pausedUntilMs);
    return pauseMs;
  }

  getRemainingPauseMs(nowMs: number): number {
    return Math.max(0, this.#pausedUntilMs - nowMs);
  }

  /**
   * Starts the ramp-up and refills the retry budget. Most of the backlog after an outage is retries, and only the
   * ramp-up should limit them.
   */
  startRecovery(nowMs: number): void {
    this.bulkhead.rampUp(Math.max(nowMs, this.#pausedUntilMs));
    this.#retryBudget.refill();
  }
}
