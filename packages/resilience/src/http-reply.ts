import type { Dispatcher } from 'undici';
import type { Attempt, OperationResult } from './attempt.ts';
import type { CallPolicy } from './policy.ts';
import { describeRefusal } from './refusal.ts';
import { parseRetryAfterMs } from './retry-after.ts';

/**
 * Parses a response. It returns any business result, including a decline or a 404, and throws if the response is
 * malformed or reports a failure. It is not called for a 429 or 5xx. `body` is undefined unless it is JSON.
 */
export type ReadReply<T> = (reply: { status: number; body: unknown }) => T;

type ReplyHead = { status: number; retryAfter: string | string[] | undefined };

const REPLY_TOO_LARGE_ERROR = new Error('The reply is too large');

const REASONS_BY_CODE = new Map([
  ['ECONNREFUSED', 'connection refused'],
  ['ECONNRESET', 'connection reset'],
  ['EPIPE', 'connection reset'],
  ['UND_ERR_SOCKET', 'connection closed'],
  ['ENOTFOUND', 'host not found'],
  ['EAI_AGAIN', 'host not found'],
]);

/** Returns the undici handler of one request, which passes its result to `settle`. It is cheaper than a stream. */
export function createReplyHandler<T>(
  policy: CallPolicy,
  attempt: Attempt,
  read: ReadReply<T>,
  settle: (result: OperationResult<T>) => void,
): Dispatcher.DispatchHandler {
  const chunks: Buffer[] = [];
  let byteCount = 0;
  let head: ReplyHead = { status: 0, retryAfter: undefined };
  const restartReadTimeout = (): void => attempt.expectProgress(policy.readTimeoutMs, 'read timeout');

  attempt.expectProgress(policy.connectTimeoutMs, 'connect timeout');
  return {
    // This runs before the first byte is written, so a call that timed out while connecting is never sent.
    onRequestStart(controller) {
      attempt.onTimeout((error) => controller.abort(error));
      restartReadTimeout();
    },
    onResponseStart(_controller, status, headers) {
      head = { status, retryAfter: headers['retry-after'] };
      restartReadTimeout();
    },
    onResponseData(controller, chunk) {
      byteCount += chunk.length;
      if (byteCount > policy.maxReplyBytes) controller.abort(REPLY_TOO_LARGE_ERROR);
      else chunks.push(chunk);
      restartReadTimeout();
    },
    onResponseEnd: () => settle(classifyReply(head, chunks, read)),
    onResponseError: (_controller, error) => settle(classifyError(error)),
  };
}

function createFailure(reason: string): OperationResult<never> & { ok: false } {
  return { ok: false, kind: 'failed', reason };
}

function createRetriableFailure({ status, retryAfter }: ReplyHead): OperationResult<never> {
  const retryAfterMs = parseRetryAfterMs(retryAfter, Date.now());
  return { ...createFailure(`HTTP ${status}`), retryAfterMs, isRateLimited: status === 429 };
}

function classifyReply<T>(head: ReplyHead, chunks: Buffer[], read: ReadReply<T>): OperationResult<T> {
  const { status, retryAfter } = head;
  if (status === 429 || status >= 500) return createRetriableFailure(head);
  const body = parseJson(Buffer.concat(chunks));
  try {
    return { ok: true, value: read({ status, body }) };
  } catch {
    if (status >= 400 && retryAfter !== undefined) return createRetriableFailure(head);
    const refusal = describeRefusal(status, body);
    if (refusal !== undefined) return { ok: false, kind: 'refused', reason: refusal };
    // The error of `read` is omitted, because it may quote user data from the response.
    const cause = status === 401 || status === 403 ? 'credentials rejected' : 'unusable reply';
    return createFailure(`${cause} (HTTP ${status})`);
  }
}

export const INVALID_REQUEST: OperationResult<never> = {
  ok: false,
  kind: 'blocked',
  reason: 'invalid request',
};

/** Derives the reason from `error.code`, because `error.message` contains hosts and addresses. */
function classifyError(error: Error & { code?: string }): OperationResult<never> {
  const code = error.code ?? error.name;
  // An invalid path or header is the caller's error, so it must not open the breaker.
  if (code === 'UND_ERR_INVALID_ARG') return INVALID_REQUEST;
  if (error === REPLY_TOO_LARGE_ERROR) return createFailure('reply too large');
  return createFailure(REASONS_BY_CODE.get(code) ?? `transport error (${code})`);
}

function parseJson(bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}
