import { ExpiringSet } from './expiring-set.ts';
import type { CallPolicy } from './policy.ts';
import type { CallClassification } from './trip-rules.ts';

/**
 * Identifies what a call is about, so that the breaker can distinguish one order's or one card's failures from an
 * outage.
 */
export interface CallSubject {
  /** Such as an order's id. The failures of one key count once against the breaker. */
  failureKey?: string | undefined;
  /** What several keys have in common, such as a payment token. One group counts once in a window. */
  failureGroup?: string | undefined;
  /** Marks a call that can succeed while the main operation fails, as a lookup can while charges fail. */
  isAuxiliary?: boolean | undefined;
}

/** The failures since the last success. A "new" failure is the first of its key. */
interface Streak {
  expiresAtMs: number;
  failureCount: number;
  newFailureCount: number;
  newFailureCountByGroup: Map<string, number>;
  /** When the call of the first new failure began. */
  startedAtMs: number | undefined;
  includesMainOperation: boolean;
}

/** With fewer failing keys than this, only a failed probe shows an outage. */
const MIN_FAILING_KEYS = 3;

/**
 * Counts the failures of one key or group only once for `TripRules`. That alone would hide an outage in which most
 * calls share a group, so it also tracks each streak of failures: a streak that no success ends within
 * `outageAfterMs` is an outage.
 */
export class FailureIsolation {
  readonly #policy: CallPolicy;
  readonly #failedKeys: ExpiringSet;
  readonly #countedGroups: ExpiringSet;
  #streak: Streak | undefined;
  /** Defined during a trial. */
  #trialEndsAtMs: number | undefined;

  constructor(policy: CallPolicy) {
    this.#policy = policy;
    this.#failedKeys = new ExpiringSet(policy.windowMs);
    this.#countedGroups = new ExpiringSet(policy.windowMs);
  }

  /** The number of failed calls in the streak, repeated ones included. */
  get failureCount(): number {
    return this.#streak?.failureCount ?? 0;
  }

  /** When the streak becomes an outage unless a success ends it. Undefined while it is too short. */
  get outageAtMs(): number | undefined {
    const streak = this.#streak;
    if (streak?.startedAtMs === undefined) return undefined;
    const isPossibleOutage =
      this.#trialEndsAtMs !== undefined ||
      (streak.newFailureCount >= MIN_FAILING_KEYS && streak.failureCount >= this.#policy.consecutiveFailures);
    return isPossibleOutage ? streak.startedAtMs + this.#policy.outageAfterMs : undefined;
  }

  /** Records the end of a call. Returns the classification that the trip rules may count, if any. */
  record(
    classification: CallClassification,
    subject: CallSubject,
    durationMs: number,
    nowMs: number,
  ): CallClassification | undefined {
    if (this.#streak !== undefined && nowMs >= this.#streak.expiresAtMs && this.outageAtMs === undefined)
      this.#streak = undefined;
    const isRepeat = this.#failedKeys.has(subject.failureKey, nowMs);
    if (classification === 'succeeded') return this.#recordSuccess(subject, isRepeat);
    if (classification !== 'failed') return isRepeat ? undefined : classification;

    this.#failedKeys.add(subject.failureKey, nowMs);
    this.#extendStreak(subject, isRepeat, durationMs, nowMs);
    if (isRepeat || this.#countedGroups.has(subject.failureGroup, nowMs)) return undefined;
    this.#countedGroups.add(subject.failureGroup, nowMs);
    return 'failed';
  }

  /**
   * Returns whether the call is blocked until the streak ends. That protects the dependency from a group that is
   * known to fail, while calls of other groups test whether it works.
   */
  isGroupBlocked({ failureKey, failureGroup }: CallSubject, nowMs: number): boolean {
    if (failureGroup === undefined || this.outageAtMs === undefined) return false;
    const failingKeyCount = this.#streak?.newFailureCountByGroup.get(failureGroup) ?? 0;
    if (this.#trialEndsAtMs !== undefined) return failingKeyCount > 0;
    // Retries are admitted, because a successful retry shows that the failures are transient.
    return failingKeyCount >= this.#policy.groupFailures && !this.#failedKeys.has(failureKey, nowMs);
  }

  /** Whether any group has a failure in the streak. */
  get hasFailingGroup(): boolean {
    return (this.#streak?.newFailureCountByGroup.size ?? 0) > 0;
  }

  /** Starts a trial, in which calls run one at a time and a single new failure sets `outageAtMs`. */
  startTrial(nowMs: number): void {
    this.#trialEndsAtMs = nowMs + this.#policy.outageAfterMs;
  }

  /** A trial ends with a success of the main operation, or after `outageAfterMs` without a new failure. */
  isOnTrial(inFlightCount: number, nowMs: number): boolean {
    if (this.#trialEndsAtMs === undefined) return false;
    const hasExpired = nowMs >= this.#trialEndsAtMs && inFlightCount === 0 && this.outageAtMs === undefined;
    if (hasExpired) this.#trialEndsAtMs = undefined;
    return !hasExpired;
  }

  /** Ends the streak and the trial. The keys and groups that have been counted stay counted. */
  reset(): void {
    this.#streak = undefined;
    this.#trialEndsAtMs = undefined;
  }

  #recordSuccess({ isAuxiliary }: CallSubject, isRepeat: boolean): CallClassification | undefined {
    if (isAuxiliary && (this.#streak?.includesMainOperation || this.#trialEndsAtMs !== undefined))
      return undefined;
    this.reset();
    return isRepeat ? 'recovered' : 'succeeded';
  }

  #extendStreak(subject: CallSubject, isRepeat: boolean, durationMs: number, nowMs: number): void {
    this.#streak ??= {
      expiresAtMs: nowMs + this.#policy.windowMs,
      failureCount: 0,
      newFailureCount: 0,
      newFailureCountByGroup: new Map(),
      startedAtMs: undefined,
      includesMainOperation: false,
    };
    const streak = this.#streak;
    streak.failureCount++;
    streak.includesMainOperation ||= !subject.isAuxiliary;
    if (isRepeat) return;
    streak.newFailureCount++;
    streak.startedAtMs ??= nowMs - durationMs;
    const { failureGroup } = subject;
    const counts = streak.newFailureCountByGroup;
    if (failureGroup !== undefined) counts.set(failureGroup, (counts.get(failureGroup) ?? 0) + 1);
  }
}
