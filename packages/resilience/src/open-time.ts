import type { CallPolicy } from './policy.ts';

/** Up to this ratio is subtracted from each open time, so that replicas do not probe simultaneously. */
const JITTER_RATIO = 0.2;

/** The exponential backoff of the open state. It is reset once the breaker has been closed for `stableAfterMs`. */
export class OpenTime {
  readonly #policy: CallPolicy;
  #upcomingMs: number;
  #stableAtMs = Infinity;

  constructor(policy: CallPolicy) {
    this.#policy = policy;
    this.#upcomingMs = policy.firstOpenMs;
  }

  recordClosing(nowMs: number): void {
    this.#stableAtMs = nowMs + this.#policy.stableAfterMs;
  }

  takeNextMs(nowMs: number): number {
    const openMs = nowMs >= this.#stableAtMs ? this.#policy.firstOpenMs : this.#upcomingMs;
    this.#stableAtMs = Infinity;
    this.#upcomingMs = Math.min(openMs * 2, this.#policy.maxOpenMs);
    return Math.ceil(openMs * (1 - JITTER_RATIO * Math.random()));
  }
}
