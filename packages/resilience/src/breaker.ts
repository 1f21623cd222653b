import { EventEmitter } from 'node:events';
import CircuitBreaker from 'opossum';
import { type CallSubject, FailureIsolation } from './failure-isolation.ts';
import { OpenTime } from './open-time.ts';
import type { CallPolicy } from './policy.ts';
import type { CallFailure } from './result.ts';
import { SlowCallThreshold } from './slow-call-threshold.ts';
import { type CallClassification, TripRules } from './trip-rules.ts';

/** `closed` admits calls, `open` blocks them, and `half-open` blocks them while probes test the dependency. */
export type BreakerState = 'closed' | 'open' | 'half-open';
/** `auto` lets the results of calls set the state. `open` and `closed` are manual overrides. */
export type BreakerMode = 'auto' | 'open' | 'closed';

export type ProbeFailure = Pick<CallFailure, 'reason' | 'isRateLimited'>;

export interface BreakerHooks {
  /** Resolves with the probe's failure, or with undefined after a success. It never rejects. */
  probe(): Promise<ProbeFailure | undefined>;
  /** Returns the remaining time of a Retry-After pause, which also applies to probes. */
  getRemainingPauseMs(): number;
  onState(state: BreakerState, reason: string): void;
}

/**
 * The circuit breaker. opossum holds the state and the reset timer, and admits or rejects each call. `TripRules`
 * decide when it opens, and opossum's single half-open call runs a whole round of probes. The README explains why.
 */
export class Breaker {
  readonly isolation: FailureIsolation;
  readonly slowCallThreshold: SlowCallThreshold;
  readonly #policy: CallPolicy;
  readonly #hooks: BreakerHooks;
  readonly #openTime: OpenTime;
  readonly #circuit: CircuitBreaker<[() => Promise<void>], void>;
  readonly #options: CircuitBreaker.Options;
  /** Replaces opossum's interval that rotates its statistics, which are not used. */
  readonly #rotationEmitter = new EventEmitter();
  #rules: TripRules;
  #mode: BreakerMode = 'auto';
  #reportedState: BreakerState = 'closed';
  #epoch = 0;
  #probeAtMs = 0;
  #reason = '';
  #outageTimer: NodeJS.Timeout | undefined;
  #nextStreakProbeAtMs = 0;
  /** True if calls detected an outage that no probe detected. A successful probe then does not prove recovery. */
  #needsTrial = false;

  constructor(policy: CallPolicy, hooks: BreakerHooks) {
    this.#policy = policy;
    this.#hooks = hooks;
    this.#openTime = new OpenTime(policy);
    this.#rules = new TripRules(policy);
    this.isolation = new FailureIsolation(policy);
    this.slowCallThreshold = new SlowCallThreshold(policy);
    this.#options = {
      timeout: false,
      errorThresholdPercentage: 100,
      rollingPercentilesEnabled: false,
      enableSnapshots: false,
      rollingCountBuckets: 1,
      rotateBucketController: this.#rotationEmitter,
    };
    this.#circuit = new CircuitBreaker((action: () => Promise<void>) => action(), this.#options);
    // This must precede opossum's own listener, which reads resetTimeout to start the timer.
    this.#circuit.prependListener('open', () => this.#chooseOpenTime());
    this.#circuit.on('open', () => this.#reportState());
    this.#circuit.on('close', () => {
      this.#resetRules();
      if (this.#needsTrial) this.isolation.startTrial(performance.now());
      this.#openTime.recordClosing(performance.now());
      this.#reportState();
    });
    this.#circuit.on('halfOpen', () => {
      // A failed round has already reopened the circuit, with its reason.
      if (this.#mode === 'auto') this.#circuit.fire(() => this.#runProbeRound()).catch(() => {});
      else this.#circuit.open();
    });
  }

  get state(): BreakerState {
    if (this.#circuit.closed) return 'closed';
    return this.#circuit.halfOpen ? 'half-open' : 'open';
  }

  get mode(): BreakerMode {
    return this.#mode;
  }

  /**
   * Increments with each state change. The result of a call that began in an earlier epoch is stale, and is ignored.
   */
  get epoch(): number {
    return this.#epoch;
  }

  /** Runs `call` if the circuit admits it, and otherwise resolves with undefined. `call` must never reject. */
  runGuarded<Result>(call: () => Promise<Result>): Promise<Result | undefined> {
    const epoch = this.#epoch;
    // Without a rotation, opossum would retain the latency of every call.
    this.#rotationEmitter.emit('rotate');
    return new Promise((resolve) => {
      const action = async (): Promise<void> => {
        resolve(await call());
        // A stale call never settles for opossum, which would treat it as the result of its half-open call.
        if (epoch !== this.#epoch) await new Promise(() => {});
      };
      this.#circuit.fire(action).catch(() => resolve(undefined));
    });
  }

  getNextProbeInMs(nowMs: number): number | null {
    if (!this.#circuit.opened || this.#mode !== 'auto') return null;
    return Math.max(0, Math.ceil(this.#probeAtMs - nowMs));
  }

  record(
    epoch: number,
    classification: CallClassification,
    subject: CallSubject,
    durationMs: number,
    nowMs: number,
  ): void {
    if (!this.#isCurrent(epoch)) return;
    const countedClassification = this.isolation.record(classification, subject, durationMs, nowMs);
    const reason =
      countedClassification &&
      this.#rules.record(countedClassification, durationMs, nowMs, this.slowCallThreshold.valueMs);
    if (reason !== undefined) {
      this.#trip(reason, { needsTrial: true });
      return;
    }
    this.slowCallThreshold.record(classification, durationMs, nowMs);
    this.#updateOutageTimer(nowMs);
    if (classification === 'failed') void this.#probeDuringStreak(nowMs);
  }

  force(mode: BreakerMode): void {
    if (mode === this.#mode || this.#circuit.isShutdown) return;
    this.#mode = mode;
    this.#reason = `forced ${mode}`;
    this.#needsTrial = false;
    this.#resetRules();
    if (mode === 'open') this.#circuit.open();
    if (mode === 'closed') this.#circuit.close();
  }

  shutdown(): void {
    this.#epoch++;
    this.#resetRules();
    this.#circuit.shutdown();
  }

  #isCurrent(epoch: number): boolean {
    return epoch === this.#epoch && this.#mode === 'auto';
  }

  #trip(reason: string, { needsTrial }: { needsTrial: boolean }): void {
    this.#reason = reason;
    this.#needsTrial = needsTrial;
    this.#resetRules();
    this.#circuit.open();
  }

  #resetRules(): void {
    this.#rules = new TripRules(this.#policy);
    this.isolation.reset();
    this.slowCallThreshold.discardPeriod();
    this.#updateOutageTimer(performance.now());
  }

  /**
   * Runs a timer until `outageAtMs`. It is needed because blocked calls produce no result that could open the
   * breaker.
   */
  #updateOutageTimer(nowMs: number): void {
    const { outageAtMs } = this.isolation;
    if (outageAtMs === undefined) {
      clearTimeout(this.#outageTimer);
      this.#outageTimer = undefined;
      return;
    }
    this.#outageTimer ??= setTimeout(
      () => this.#trip(`no success in ${this.#policy.outageAfterMs} ms of failures`, { needsTrial: true }),
      Math.max(0, outageAtMs - nowMs),
    ).unref();
  }

  /** Opens the breaker if a probe fails too. A probe has no key or group, so its failure is the dependency's. */
  async #probeDuringStreak(nowMs: number): Promise<void> {
    const { consecutiveFailures, outageAfterMs } = this.#policy;
    if (this.isolation.failureCount < consecutiveFailures) return;
    if (nowMs < this.#nextStreakProbeAtMs || this.#hooks.getRemainingPauseMs() > 0) return;
    this.#nextStreakProbeAtMs = nowMs + outageAfterMs;
    const epoch = this.#epoch;
    const failure = await this.#hooks.probe();
    if (failure === undefined || failure.isRateLimited) return;
    const { failureCount } = this.isolation;
    if (this.#isCurrent(epoch) && failureCount >= consecutiveFailures)
      this.#trip(`${failureCount} failures in a row, and a probe failed`, { needsTrial: false });
  }

  #chooseOpenTime(): void {
    const nowMs = performance.now();
    // A forced opening is not caused by the dependency, so it does not increase the open time.
    const openMs = this.#mode === 'auto' ? this.#openTime.takeNextMs(nowMs) : this.#policy.firstOpenMs;
    this.#options.resetTimeout = Math.max(openMs, Math.ceil(this.#hooks.getRemainingPauseMs()));
    this.#probeAtMs = nowMs + this.#options.resetTimeout;
  }

  async #runProbeRound(): Promise<void> {
    const epoch = this.#epoch + 1;
    this.#reason = 'probing';
    this.#reportState();
    for (let successCount = 0; successCount < this.#policy.probeSuccesses; successCount++) {
      const failure = await this.#hooks.probe();
      // A forced mode or a shutdown superseded this round. It never settles, so that opossum ignores it.
      if (epoch !== this.#epoch) return new Promise(() => {});
      if (failure !== undefined) {
        this.#needsTrial = false;
        this.#reason = `probe failed: ${failure.reason}`;
        throw new Error(this.#reason);
      }
    }
    this.#reason = 'probes succeeded';
  }

  #reportState(): void {
    // While forced open, the circuit reopens each time the reset timer fires. That is not reported.
    if (this.state === this.#reportedState) return;
    this.#reportedState = this.state;
    this.#epoch++;
    this.#hooks.onState(this.state, this.#reason);
  }
}
