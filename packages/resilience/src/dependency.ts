import { Admission } from './admission.ts';
import { type Operation, runAttempt } from './attempt.ts';
import { Breaker, type BreakerMode, type ProbeFailure } from './breaker.ts';
import { CallStats } from './call-stats.ts';
import type { CallSubject } from './failure-isolation.ts';
import type { CallPolicy } from './policy.ts';
import { catchListenerErrors, type DependencyListener, type DependencySnapshot } from './reporting.ts';
import { type CallFailure, type CallResult, createBlockedFailure, getOutcome } from './result.ts';
import type { CallClassification } from './trip-rules.ts';

/** The options of one call. */
export interface CallOptions extends CallSubject {
  /**
   * The caller's deadline, as a `Date.now()` value. A call that ends at this deadline is not a failure of the
   * dependency.
   */
  deadlineAtMs?: number | undefined;
  /** The same limit as a duration from now, for a caller with another clock. The earlier of the two applies. */
  timeLeftMs?: number | undefined;
  /** Marks a retry, which takes a token from the retry budget. This package never retries by itself. */
  isRetry?: boolean | undefined;
}

/** The options of `createDependency`. */
export interface DependencyOptions {
  name: string;
  policy: CallPolicy;
  /** Tests whether the dependency works. It must have no side effect. */
  probe: Operation<unknown>;
  /** Receives every call, probe, fallback and state change. An error that it throws becomes a process warning. */
  onEvent?: DependencyListener | undefined;
}

/** An external system behind its own circuit breaker, bulkhead, rate limit, timeouts and retry budget. */
export interface Dependency {
  readonly name: string;
  readonly policy: CallPolicy;
  /** Runs `operation` once, unless the policy blocks it. It never rejects: a failure is returned as a `CallFailure`. */
  call<T>(operation: Operation<T>, options?: CallOptions): Promise<CallResult<T>>;
  /**
   * Returns how many calls may be in flight in total. The value can grow with time, without any event. It is 0 if a
   * call about `subject` would be blocked.
   */
  capacity(subject?: CallSubject): number;
  /** Holds the breaker open or closed, until it is called with `auto`. */
  force(mode: BreakerMode): void;
  /** Counts a fallback that the caller used. */
  recordFallback(): void;
  /** Counts a call that the caller skipped because `capacity` was 0. */
  recordBlocked(): void;
  /** Returns the current state and metrics. */
  snapshot(): DependencySnapshot;
  /** Blocks new calls, and resolves when those in flight have ended. */
  close(): Promise<void>;
}

const CALLER_DEADLINE_REASON = "the caller's deadline passed";
/** The pause after a 429 without Retry-After. */
const DEFAULT_PAUSE_MS = 1_000;

/** Returns a `Dependency` for any transport. Its breaker starts closed, and its state is local to this process. */
export function createDependency({ name, policy, probe, onEvent }: DependencyOptions): Dependency {
  const emitEvent = catchListenerErrors(onEvent);
  const stats = new CallStats(policy.windowMs);
  const admission = new Admission(policy);
  const { bulkhead } = admission;
  let isClosing = false;
  const breaker = new Breaker(policy, {
    probe: runProbe,
    getRemainingPauseMs: () => admission.getRemainingPauseMs(performance.now()),
    onState(state, reason): void {
      if (state === 'open') stats.totals.opened++;
      if (state === 'closed') admission.startRecovery(performance.now());
      emitEvent({ type: 'state', name, state, reason });
    },
  });

  async function call<T>(operation: Operation<T>, options: CallOptions = {}): Promise<CallResult<T>> {
    if (isClosing) return reportResult(createBlockedFailure('shutting down'));
    const result = await breaker.runGuarded(() => admitAndRun(operation, options));
    return reportResult(
      result ??
        createBlockedFailure('breaker open', breaker.getNextProbeInMs(performance.now()) ?? undefined),
    );
  }

  async function admitAndRun<T>(operation: Operation<T>, options: CallOptions): Promise<CallResult<T>> {
    const { deadlineAtMs = Infinity, isRetry = false, failureGroup } = options;
    const timeLeftMs = Math.floor(
      Math.min(policy.timeoutMs, options.timeLeftMs ?? Infinity, deadlineAtMs - Date.now()),
    );
    if (!(timeLeftMs > 0)) return createBlockedFailure(CALLER_DEADLINE_REASON);
    const startMs = performance.now();
    const rejection = checkIsolation(options, startMs) ?? admission.acquire(isRetry, startMs, failureGroup);
    if (rejection) return rejection;

    const { epoch } = breaker;
    const timeoutReason = timeLeftMs < policy.timeoutMs ? CALLER_DEADLINE_REASON : 'total timeout';
    const result = await runAttempt(operation, timeLeftMs, timeoutReason);
    admission.release(isRetry, result.ok, failureGroup);
    if (getOutcome(result) === 'blocked') return result;

    const nowMs = performance.now();
    const classification = classifyCall(result);
    if (!result.ok) applyRetryAfter(result, nowMs);
    stats.recordCall(result, classification, nowMs);
    const isNeutral = !result.ok && (result.kind === 'refused' || result.isRateLimited);
    if (!isNeutral) breaker.record(epoch, classification, options, result.durationMs, nowMs);
    return result;
  }

  function checkIsolation(subject: CallSubject, nowMs: number): CallFailure | undefined {
    const { isolation } = breaker;
    if (isolation.isGroupBlocked(subject, nowMs)) return createBlockedFailure('similar calls are failing');
    if (isolation.isOnTrial(bulkhead.inFlight, nowMs) && bulkhead.inFlight > 0)
      return createBlockedFailure('trial call in flight');
    return undefined;
  }

  function getCapacity(subject?: CallSubject): number {
    const nowMs = performance.now();
    if (breaker.state !== 'closed' || (subject !== undefined && checkIsolation(subject, nowMs))) return 0;
    const { isolation } = breaker;
    // Once a group is blocked, a job runner must skip its jobs quickly to reach those of other groups.
    const isSerial = isolation.isOnTrial(bulkhead.inFlight, nowMs) && !isolation.hasFailingGroup;
    return Math.min(admission.getCapacity(nowMs), isSerial ? 1 : Infinity);
  }

  function reportResult<T>(result: CallResult<T>): CallResult<T> {
    const outcome = getOutcome(result);
    if (outcome === 'blocked') stats.totals.blocked++;
    emitEvent({ type: 'call', name, outcome, durationMs: result.durationMs });
    return result;
  }

  /** Caps `failure.retryAfterMs`. Only a rate limit pauses all calls; any other delay is for this call alone. */
  function applyRetryAfter(failure: CallFailure, nowMs: number): void {
    if (failure.isRateLimited)
      failure.retryAfterMs = admission.pause(failure.retryAfterMs ?? DEFAULT_PAUSE_MS, nowMs);
    else if (failure.retryAfterMs !== undefined)
      failure.retryAfterMs = Math.min(failure.retryAfterMs, policy.maxRetryAfterMs);
  }

  async function runProbe(): Promise<ProbeFailure | undefined> {
    const result = await runAttempt(probe, policy.timeoutMs, 'total timeout');
    if (isClosing) return { reason: 'shutting down' };
    // A probe has no subject, so its Retry-After applies to the whole dependency.
    if (!result.ok && result.retryAfterMs !== undefined)
      admission.pause(result.retryAfterMs, performance.now());
    // A probe is another operation than the calls, so the adaptive threshold does not apply to it.
    const slowFailure = result.durationMs >= policy.slowCallMs ? { reason: 'slow reply' } : undefined;
    const failure = result.ok ? slowFailure : result;
    stats.recordProbe(failure?.reason);
    emitEvent({ type: 'probe', name, ok: failure === undefined });
    return failure;
  }

  function getSnapshot(): DependencySnapshot {
    const nowMs = performance.now();
    const { state, mode } = breaker;
    const metrics = stats.getMetrics(bulkhead.inFlight, nowMs);
    const isUnconfirmed =
      metrics.consecutiveFailures > 0 ||
      breaker.isolation.outageAtMs !== undefined ||
      admission.getRemainingPauseMs(nowMs) > 0 ||
      bulkhead.isRamping(nowMs);
    const healthWhileClosed = isUnconfirmed ? 'STALE' : 'OK';
    return {
      name,
      state,
      mode,
      health: state === 'closed' ? healthWhileClosed : 'DOWN',
      nextProbeInMs: breaker.getNextProbeInMs(nowMs),
      inFlight: bulkhead.inFlight,
      concurrencyLimit: bulkhead.getLimit(nowMs),
      slowCallMs: breaker.slowCallThreshold.valueMs,
      usualLatencyMs: breaker.slowCallThreshold.usualLatencyMs,
      ...metrics,
    };
  }

  return {
    name,
    policy,
    call,
    snapshot: getSnapshot,
    capacity: getCapacity,
    force: (mode) => breaker.force(mode),
    recordBlocked: () => void reportResult(createBlockedFailure('no capacity')),
    recordFallback(): void {
      stats.totals.fallbacks++;
      emitEvent({ type: 'fallback', name });
    },
    close(): Promise<void> {
      isClosing = true;
      breaker.shutdown();
      return bulkhead.drain();
    },
  };
}

function classifyCall(result: CallResult<unknown>): CallClassification {
  if (result.ok) return 'succeeded';
  return result.kind === 'refused' || result.reason === CALLER_DEADLINE_REASON ? 'abandoned' : 'failed';
}
