import type { CallFailure, CallResult } from './result.ts';

/** The timeout state of one call. It is not shared, so a timeout aborts only its own call. */
export interface Attempt {
  /** The time limit of the call at its start, to propagate to the callee. */
  readonly timeLeftMs: number;
  /** Aborted when the call times out. */
  readonly signal: AbortSignal;
  /**
   * Sets the only timeout listener, which is cheaper than `signal`. If the call has timed out, `listener` runs
   * immediately.
   */
  onTimeout(listener: (error: Error) => void): void;
  /** Times the call out with `reason`, unless it ends or calls `expectProgress` again within `limitMs`. */
  expectProgress(limitMs: number, reason: string): void;
}

/** What an `Operation` returns: the response's value, or a failure. `blocked` means that no request could be sent. */
export type OperationResult<T> =
  { ok: true; value: T } | (Omit<CallFailure, 'durationMs'> & { kind: 'failed' | 'refused' | 'blocked' });

/** Makes one call and classifies its response. If it throws or rejects, the call counts as `failed`. */
export type Operation<T> = (attempt: Attempt) => Promise<OperationResult<T>>;

/** Shared, as a default abort reason would capture a stack for each timeout. */
const TIMEOUT_ERROR = new Error('The call timed out');

class RunningAttempt implements Attempt {
  readonly timeLeftMs: number;
  readonly expectProgress: Attempt['expectProgress'];
  // Node creates the signal lazily, so an operation that never reads it does not pay for it.
  readonly #controller = new AbortController();
  #listener: ((error: Error) => void) | undefined;
  #hasTimedOut = false;

  constructor(timeLeftMs: number, expectProgress: Attempt['expectProgress']) {
    this.timeLeftMs = timeLeftMs;
    this.expectProgress = expectProgress;
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  onTimeout(listener: (error: Error) => void): void {
    if (this.#hasTimedOut) listener(TIMEOUT_ERROR);
    else this.#listener = listener;
  }

  timeOut(): void {
    this.#hasTimedOut = true;
    this.#controller.abort(TIMEOUT_ERROR);
    this.#listener?.(TIMEOUT_ERROR);
  }
}

/** Runs `operation` with one timer for all its timeouts. It never rejects, and ignores a result after the timeout. */
export function runAttempt<T>(
  operation: Operation<T>,
  timeLeftMs: number,
  timeoutReason: string,
): Promise<CallResult<T>> {
  const { promise, resolve } = Promise.withResolvers<CallResult<T>>();
  const attempt = new RunningAttempt(timeLeftMs, expectProgress);
  const startedAtMs = performance.now();
  const endsAtMs = startedAtMs + timeLeftMs;
  let dueAtMs = endsAtMs;
  let dueReason = timeoutReason;
  let timer: NodeJS.Timeout | undefined;
  let timerAtMs = Infinity;
  let isSettled = false;

  // Progress usually postpones dueAtMs. The timer is then not reset: onTimer reschedules it when it fires.
  function scheduleTimer(nowMs: number): void {
    if (isSettled || dueAtMs >= timerAtMs) return;
    clearTimeout(timer);
    timerAtMs = dueAtMs;
    timer = setTimeout(onTimer, Math.max(1, Math.round(dueAtMs - nowMs)));
  }

  function onTimer(): void {
    if (dueAtMs > timerAtMs) {
      timerAtMs = Infinity;
      scheduleTimer(performance.now());
      return;
    }
    settleAttempt({ ok: false, kind: 'timeout', reason: dueReason });
    attempt.timeOut();
  }

  function expectProgress(limitMs: number, reason: string): void {
    const nowMs = performance.now();
    dueAtMs = Math.min(nowMs + limitMs, endsAtMs);
    dueReason = dueAtMs < endsAtMs ? reason : timeoutReason;
    scheduleTimer(nowMs);
  }

  function settleAttempt(result: OperationResult<T> | Omit<CallFailure, 'durationMs'>): void {
    isSettled = true;
    clearTimeout(timer);
    const durationMs = performance.now() - startedAtMs;
    resolve(result.ok ? { ok: true, value: result.value, durationMs } : { ...result, durationMs });
  }

  // The error's message is omitted, because it may contain user data.
  const onThrow = (): void => settleAttempt({ ok: false, kind: 'failed', reason: 'the operation threw' });
  try {
    operation(attempt).then(settleAttempt, onThrow);
  } catch {
    onThrow();
  }
  scheduleTimer(startedAtMs);
  return promise;
}
