import { randomUUID } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { computeBackoffMs } from '@backstitch/messaging/backoff';
import { createConnectionPool, type PostRequest, type Reply } from './connections.ts';
import { sleepUntilAborted } from './sleep.ts';
import type { OrderBody } from './workload.ts';

export type { Reply };

export interface SenderOptions {
  /** The base URL of `/orders`: Order's URL, or the console's followed by `/api`. */
  url: string;
  headers?: Record<string, string>;
  /** Customers' access tokens. They take turns by idempotency key, so a repeated request is sent by the same customer. */
  bearerTokens?: readonly string[];
  /** The console's `/api` and its ADMIN_TOKEN. Once `url` has answered 401, all requests go there, as an operator's. */
  operatorApi?: { url: string; token?: string | undefined };
  /** Sent as `Prefer: wait`, which delays each response until the order is final. */
  waitSeconds?: number;
  /** How long a request is retried after a retryable status or no response. The default is 0. */
  retryForMs?: number;
  /** Called with the reply to every attempt. */
  onReply?(reply: Reply): void;
}

/** The last reply to a request. */
export interface FinalReply extends Reply {
  attempts: number;
}

export interface Sender {
  placeOrder(order: OrderBody, key?: string): Promise<FinalReply>;
  /** With `bearerTokens`, `key` must be the one that placed the order. */
  cancelOrder(orderId: string, key?: string): Promise<FinalReply>;
  /** Aborts all requests in flight, and their retries. */
  close(): Promise<void>;
}

const REPLY_TIMEOUT_MS = 15_000;
const FIRST_BACKOFF_MS = 300;
const MAX_BACKOFF_MS = 3_000;

function isRetryable({ status, retryAfterMs }: Reply): boolean {
  return status === 0 || status === 429 || status >= 500 || retryAfterMs !== undefined;
}

/** Returns at least `retryAfterMs`, or else an exponential backoff. Both have jitter, to spread out the retries. */
export function computeRetryDelayMs({ retryAfterMs, attempts }: FinalReply): number {
  if (retryAfterMs !== undefined) return retryAfterMs * (1 + Math.random() / 2);
  return computeBackoffMs(attempts - 1, FIRST_BACKOFF_MS, MAX_BACKOFF_MS);
}

interface Target {
  post(request: PostRequest, bearerToken: string | undefined): Promise<Reply>;
  close(): Promise<void>;
}

/** Returns a connection pool whose paths are relative to `baseUrl`. */
function createTarget(baseUrl: string, timeoutMs: number): Target {
  const { origin, pathname } = new URL(baseUrl);
  const basePath = pathname.replace(/\/$/, '');
  const connections = createConnectionPool(origin, timeoutMs);
  return {
    post: ({ path, headers, body }, bearerToken) =>
      connections.post({
        path: basePath + path,
        headers: bearerToken ? { ...headers, authorization: `Bearer ${bearerToken}` } : headers,
        body,
      }),
    close: connections.close,
  };
}

/** Creates a client of the order API whose retries reuse the idempotency key and respect `Retry-After`. */
export function createSender(options: SenderOptions): Sender {
  const { waitSeconds, retryForMs = 0, onReply, bearerTokens = [], operatorApi } = options;
  const headers = {
    'content-type': 'application/json',
    ...(waitSeconds !== undefined && { prefer: `wait=${waitSeconds}` }),
    ...options.headers,
  };
  const timeoutMs = (waitSeconds ?? 0) * 1_000 + REPLY_TIMEOUT_MS;
  const publicTarget = createTarget(options.url, timeoutMs);
  const operatorTarget = operatorApi && createTarget(operatorApi.url, timeoutMs);
  const closeController = new AbortController();
  let isTokenRequired = false;

  async function post(request: PostRequest, key: string): Promise<Reply> {
    if (operatorTarget !== undefined && isTokenRequired)
      return operatorTarget.post(request, operatorApi?.token);
    const token = bearerTokens.length === 0 ? undefined : bearerTokens[crc32(key) % bearerTokens.length];
    const reply = await publicTarget.post(request, token);
    if (reply.status !== 401 || operatorTarget === undefined) return reply;
    isTokenRequired = true;
    return post(request, key);
  }

  async function send(request: PostRequest, key: string): Promise<FinalReply> {
    const deadlineMs = performance.now() + retryForMs;
    for (let attempts = 1; ; attempts++) {
      const reply = { attempts, ...(await post(request, key)) };
      onReply?.(reply);
      if (!isRetryable(reply)) return reply;
      const waitMs = computeRetryDelayMs(reply);
      if (performance.now() + waitMs > deadlineMs) return reply;
      await sleepUntilAborted(waitMs, closeController.signal);
      if (closeController.signal.aborted) return reply;
    }
  }

  return {
    placeOrder: (order, key = randomUUID()) =>
      send(
        { path: '/orders', headers: { 'idempotency-key': key, ...headers }, body: JSON.stringify(order) },
        key,
      ),
    cancelOrder: (orderId, key = '') =>
      send({ path: `/orders/${encodeURIComponent(orderId)}/cancel`, headers }, key),
    async close() {
      closeController.abort();
      await Promise.all([publicTarget.close(), operatorTarget?.close()]);
    },
  };
}
