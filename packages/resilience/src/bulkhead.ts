import type { CallPolicy } from './policy.ts';

/** The ramp starts at a 32nd of the limit. */
const DOUBLINGS = 5;

/** Limits the number of calls in flight. It has no queue: the caller keeps the work that is not admitted. */
export class Bulkhead {
  readonly #policy: CallPolicy;
  readonly #drained = Promise.withResolvers<void>();
  #isDraining = false;
  #inFlight = 0;
  #rampEndsAtMs = -Infinity;

  constructor(policy: CallPolicy) {
    this.#policy = policy;
  }

  get inFlight(): number {
    return this.#inFlight;
  }

  getLimit(nowMs: number): number {
    const { maxConcurrent, rampUpMs } = this.#policy;
    if (!this.isRamping(nowMs)) return maxConcurrent;
    const remainingRatio = Math.min(1, (this.#rampEndsAtMs - nowMs) / rampUpMs);
    return Math.ceil(maxConcurrent / 2 ** (DOUBLINGS * remainingRatio));
  }

  /**
   * Lowers the limit and lets it grow back over `rampUpMs`, so that a backlog does not overload a recovered
   * dependency.
   */
  rampUp(nowMs: number): void {
    this.#rampEndsAtMs = nowMs + this.#policy.rampUpMs;
  }

  isRamping(nowMs: number): boolean {
    return nowMs < this.#rampEndsAtMs;
  }

  acquire(): void {
    this.#inFlight++;
  }

  release(): void {
    this.#inFlight--;
    if (this.#isDraining && this.#inFlight === 0) this.#drained.resolve();
  }

  /** Resolves once no call is in flight. The caller must admit no more. */
  drain(): Promise<void> {
    this.#isDraining = true;
    if (this.#inFlight === 0) this.#drained.resolve();
    return this.#drained.promise;
  }
}
