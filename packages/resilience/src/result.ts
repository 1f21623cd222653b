/** The result of a call: the value that its operation returned, or a `CallFailure`. */
export type CallResult<T> = { ok: true; value: T; durationMs: number } | CallFailure;

/** A call that produced no value. */
export interface CallFailure {
  ok: false;
  /**
   * `blocked`: the call was not sent. `refused`: the dependency rejected it, and would reject a retry too. After
   * `timeout` and `failed`, the effect of the call is unknown.
   */
  kind: 'blocked' | 'refused' | 'timeout' | 'failed';
  /** One short, printable line. Only the reason of a `refused` call quotes the reply. */
  reason: string;
  durationMs: number;
  /** The minimum delay before a retry, if it is known. */
  retryAfterMs?: number | undefined;
  /** The dependency asked for fewer calls, as with HTTP 429. All calls pause, and the breaker counts nothing. */
  isRateLimited?: boolean;
}

/** How a call ended, for metrics and events. */
export type CallOutcome = 'succeeded' | CallFailure['kind'];

export function getOutcome(result: CallResult<unknown>): CallOutcome {
  return result.ok ? 'succeeded' : result.kind;
}

/**
 * Returns a `blocked` failure. It is not an Error, which would capture a stack for each of thousands of blocked
 * calls.
 */
export function createBlockedFailure(reason: string, retryAfterMs?: number): CallFailure {
  const failure: CallFailure = { ok: false, kind: 'blocked', reason, durationMs: 0 };
  if (retryAfterMs !== undefined) failure.retryAfterMs = Math.ceil(retryAfterMs);
  return failure;
}
