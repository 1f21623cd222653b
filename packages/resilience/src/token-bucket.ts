/** A token bucket that starts full. It refills on access, so it needs no timer. */
export class TokenBucket {
  readonly #size: number;
  readonly #perMs: number;
  #tokens: number;
  #refilledAtMs = 0;

  constructor(size: number, perSecond: number) {
    this.#size = size;
    this.#perMs = perSecond / 1_000;
    this.#tokens = size;
  }

  /** Refills the bucket up to `nowMs`, and returns the number of whole tokens. */
  getTokenCount(nowMs: number): number {
    this.add((nowMs - this.#refilledAtMs) * this.#perMs);
    this.#refilledAtMs = nowMs;
    return Math.floor(this.#tokens);
  }

  /** Returns the time until `tokenCount` tokens are available, which is 0 if they are now. */
  getWaitMs(nowMs: number, tokenCount = 1): number {
    return this.getTokenCount(nowMs) >= tokenCount ? 0 : (tokenCount - this.#tokens) / this.#perMs;
  }

  take(): void {
    this.#tokens--;
  }

  add(tokens: number): void {
    this.#tokens = Math.min(this.#size, this.#tokens + tokens);
  }
}
