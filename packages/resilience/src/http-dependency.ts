import { Pool } from 'undici';
import type { Operation } from './attempt.ts';
import { type CallOptions, createDependency, type Dependency, type DependencyOptions } from './dependency.ts';
import { createReplyHandler, INVALID_REQUEST, type ReadReply } from './http-reply.ts';
import type { CallResult } from './result.ts';

/**
 * The request header with the number of milliseconds that the caller will wait. It is relative, so clock skew does
 * not affect it.
 */
export const DEADLINE_HEADER = 'x-deadline-ms';

/** One HTTP request, and the function that parses its response. */
export interface HttpCall<T> extends CallOptions {
  method: 'GET' | 'POST';
  /** Appended to the dependency's URL unchanged, so user input must be percent-encoded. */
  path: string;
  headers?: Record<string, string> | undefined;
  /** Sent as JSON. */
  body?: unknown;
  read: ReadReply<T>;
}

/** The options of `httpDependency`. */
export interface HttpDependencyOptions extends Omit<DependencyOptions, 'probe'> {
  url: string;
  /** Sent with every call and probe, such as credentials. A call's own header of the same name replaces one. */
  headers?: Record<string, string> | undefined;
  /** The request that tests whether the dependency works. It must have no side effect. */
  probe: HttpCall<unknown>;
}

/** A `Dependency` with its own HTTP connection pool. */
export interface HttpDependency extends Dependency {
  /** Sends `call` at most once. It never rejects: a failure is returned as a `CallFailure`. */
  request<T>(call: HttpCall<T>): Promise<CallResult<T>>;
}

/** Returns a `Dependency` for the JSON API at `options.url`. Throws unless that is an http or https URL. */
export function httpDependency(options: HttpDependencyOptions): HttpDependency {
  const { name, url, policy, probe, headers: sharedHeaders } = options;
  const baseUrl = URL.parse(url);
  if (baseUrl?.protocol !== 'http:' && baseUrl?.protocol !== 'https:') {
    throw new Error(`The URL of ${name} must be a valid http:// or https:// URL`);
  }
  const sharedEntries = Object.entries(sharedHeaders ?? {});
  const pathPrefix = baseUrl.pathname.replace(/\/$/, '');
  // No connection limit: the bulkhead is the limit, and a second one would be a hidden queue.
  const pool = new Pool(baseUrl.origin, {
    allowH2: false,
    // undici's timers have a resolution of one second, so `Attempt` enforces the timeouts. This one only frees the
    // socket.
    connectTimeout: policy.connectTimeoutMs + 1_000,
    headersTimeout: 0,
    bodyTimeout: 0,
  });

  function createOperation<T>(call: HttpCall<T>): Operation<T> {
    return (attempt) =>
      new Promise((settle) => {
        const headers: Record<string, string> = { [DEADLINE_HEADER]: String(attempt.timeLeftMs) };
        if (call.body !== undefined) headers['content-type'] = 'application/json';
        for (const [header, value] of [...sharedEntries, ...Object.entries(call.headers ?? {})])
          headers[header.toLowerCase()] = value;
        try {
          pool.dispatch(
            { method: call.method, path: pathPrefix + call.path, headers, body: JSON.stringify(call.body) },
            createReplyHandler(policy, attempt, call.read, settle),
          );
        } catch {
          // The body is not serializable as JSON. undici reports its own validation errors to the handler.
          settle(INVALID_REQUEST);
        }
      });
  }

  const dependency = createDependency({ ...options, probe: createOperation(probe) });
  return {
    ...dependency,
    request: (call) => dependency.call(createOperation(call), call),
    async close(): Promise<void> {
      await dependency.close();
      // Only a probe, or the connection attempt of a call that timed out, can still be open.
      await pool.destroy();
    },
  };
}
