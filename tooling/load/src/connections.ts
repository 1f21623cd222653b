import { Client, type Dispatcher } from 'undici';

export interface PostRequest {
  path: string;
  headers: Record<string, string>;
  body?: string;
}

export interface Reply {
  /** 0 if no complete response arrived. The request may or may not have taken effect. */
  status: number;
  text: string;
  retryAfterMs?: number;
}

export interface ConnectionPool {
  post(request: PostRequest): Promise<Reply>;
  /** Aborts all requests in flight. */
  close(): Promise<void>;
}

const NO_REPLY: Reply = { status: 0, text: '' };
const MAX_REPLY_BYTES = 1024 * 1024;

/** Creates a handler that passes one complete reply to `onReply`, without the cost of a stream. */
function createReplyHandler(onReply: (reply: Reply) => void): Dispatcher.DispatchHandler {
  const chunks: Buffer[] = [];
  let status = 0;
  let retryAfterMs: number | undefined;
  return {
    onRequestStart() {},
    onResponseStart(_controller, statusCode, headers) {
      status = statusCode;
      const seconds = Number(headers['retry-after']);
      if (seconds > 0) retryAfterMs = seconds * 1_000;
    },
    onResponseData: (_controller, chunk) => void chunks.push(chunk),
    onResponseEnd: () => onReply({ status, text: Buffer.concat(chunks).toString(), retryAfterMs }),
    onResponseError: () => onReply(NO_REPLY),
  };
}

/**
 * Creates a pool with one connection to `origin` for each request in flight. Idle connections are kept on a stack,
 * because undici's Pool searches all connections for each request, which at 1,000 costs more than the request.
 */
export function createConnectionPool(origin: string, timeoutMs: number): ConnectionPool {
  const clients: Client[] = [];
  const idleClients: Client[] = [];
  let isClosed = false;

  function createClient(): Client {
    const client = new Client(origin, {
      connectTimeout: timeoutMs,
      headersTimeout: timeoutMs,
      bodyTimeout: timeoutMs,
      maxResponseSize: MAX_REPLY_BYTES,
    });
    clients.push(client);
    return client;
  }

  return {
    post: ({ path, headers, body }) =>
      new Promise((resolve) => {
        if (isClosed) return resolve(NO_REPLY);
        const client = idleClients.pop() ?? createClient();
        const handler = createReplyHandler((reply) => {
          idleClients.push(client);
          resolve(reply);
        });
        client.dispatch({ method: 'POST', path, headers, body }, handler);
      }),
    async close() {
      isClosed = true;
      await Promise.all(clients.map((client) => client.destroy()));
    },
  };
}
