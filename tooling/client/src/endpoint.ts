import type { ProblemBody } from '@backstitch/contracts/values';

export interface RequestOptions {
  body?: unknown;
  headers?: Record<string, string>;
  timeoutMs?: number;
}

/** The server responded with a status other than 2xx. `problem` is the response body. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly problem: Partial<ProblemBody>;

  constructor(status: number, problem: Partial<ProblemBody>) {
    super(problem.detail ?? `HTTP ${status}`);
    this.status = status;
    this.problem = problem;
  }
}

/**
 * `refused`: no connection was made, so the request had no effect. After a `timeout` or a `broken` response, it may or
 * may not have taken effect.
 */
export type ConnectionFailure = 'refused' | 'timeout' | 'broken';

/** No complete response was received. */
export class UnreachableError extends Error {
  override readonly name = 'UnreachableError';
  readonly failure: ConnectionFailure;

  constructor(message: string, options: { cause?: unknown; failure?: ConnectionFailure } = {}) {
    super(message, options);
    this.failure = options.failure ?? classifyFailure(options.cause);
  }
}

const CONNECT_ERROR_CODES = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'EHOSTUNREACH', 'ENETUNREACH'];

/** Classifies the `error` of a `fetch`. A browser reports no code, so it never yields `refused`. */
function classifyFailure(error: unknown): ConnectionFailure {
  const { name, cause } = (error ?? {}) as { name?: string; cause?: { code?: string } };
  if (name === 'TimeoutError') return 'timeout';
  return CONNECT_ERROR_CODES.includes(cause?.code ?? '') ? 'refused' : 'broken';
}

export interface Endpoint {
  readonly url: string;
  /** Resolves with the response, whatever its status. Rejects with `UnreachableError` if there is none. */
  send(method: string, path: string, options?: RequestOptions): Promise<Response>;
  /** Resolves with the body of a 2xx response, which is not validated. Rejects with `ApiError` otherwise. */
  call<Body>(method: string, path: string, options?: RequestOptions): Promise<Body>;
}

export async function readJsonBody<Body>(response: Response): Promise<Body> {
  if (!response.ok)
    throw new ApiError(response.status, (await response.json().catch(() => ({}))) as ProblemBody);
  return (await response.json().catch((cause: unknown) => {
    throw new UnreachableError(`The response from ${response.url} is incomplete or is not JSON`, { cause });
  })) as Body;
}

/** Creates a JSON client for the base `url`. `token` is sent as a bearer token. */
export function createEndpoint(url: string, options: { token?: string; userAgent?: string } = {}): Endpoint {
  const defaultHeaders = {
    'Content-Type': 'application/json',
    ...(options.token && { Authorization: `Bearer ${options.token}` }),
    ...(options.userAgent && { 'User-Agent': options.userAgent }),
  };
  const send: Endpoint['send'] = async (method, path, { body, headers, timeoutMs = 40_000 } = {}) => {
    // `fetch` would reject such a header in the same way as a network failure.
    if (/[^ -~\xa0-\xff]/.test(options.token ?? ''))
      throw new ApiError(401, {
        detail: 'The token is wrong: it has a character that an HTTP header cannot hold.',
      });
    return fetch(url + path, {
      method,
      headers: { ...defaultHeaders, ...headers },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    }).catch((cause: unknown) => {
      throw new UnreachableError(`${url} does not answer`, { cause });
    });
  };
  return { url, send, call: async (...request) => readJsonBody(await send(...request)) };
}
