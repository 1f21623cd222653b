import { isUtf8 } from 'node:buffer';
import { once } from 'node:events';
import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import type { Logger } from '../telemetry/log.ts';
import { prioritizeAccepts } from './accept-priority.ts';
import { HttpProblem } from './problem.ts';

/** A router or other middleware, or a handler of the errors of those before it. */
export type Route = RequestHandler | ErrorRequestHandler;

/** The options of `startHttpServer`. */
export interface ServerOptions {
  host: string;
  port: number;
  /** Lets the replicas on one machine share a port. */
  reusePort?: boolean;
  log: Logger;
  /** Middleware that runs before the body is read. If one reads the body itself, it is not parsed as JSON. */
  guards?: RequestHandler[];
  routes: Route[];
  /** Returns the problem for an error that a route threw, such as 503 in a database outage. The default is 500. */
  mapErrorToProblem?: (error: unknown) => HttpProblem | undefined | Promise<HttpProblem | undefined>;
}

/** A larger request body is answered with 413. */
export const MAX_BODY_BYTES = 64 * 1024;
const STOP_GRACE_PERIOD_MS = 3_000;

/**
 * Ends `response` with `status` and `body` as JSON of the media type `type`. It uses less CPU than Express's
 * `json()`.
 */
export function sendJson(
  response: ServerResponse,
  status: number,
  body: unknown,
  type = 'application/json',
): void {
  response.statusCode = status;
  response.setHeader('Content-Type', type);
  response.end(JSON.stringify(body));
}

const parseJsonBody = express.json({
  limit: MAX_BODY_BYTES,
  // Every body is parsed as JSON whatever its Content-Type, because curl's default is a form type.
  type: () => true,
  // The parser would replace invalid bytes with U+FFFD.
  verify(_request, _response, body, charset) {
    if (charset === 'utf-8' && !isUtf8(body))
      throw new Error('must be UTF-8, but has an invalid byte sequence');
  },
});

const rejectUnknownRoute: RequestHandler = ({ method, path }, _response, next) =>
  next(new HttpProblem(404, `There is no route ${method} ${path}.`));

/** Returns the problem for a client error, which Express and its body parser mark with a 4xx `status`. */
function mapClientError(error: Error & { status?: number; type?: string }): HttpProblem | undefined {
  if (error instanceof HttpProblem) return error;
  if (error.type === 'entity.too.large')
    return new HttpProblem(413, `body: must be at most ${MAX_BODY_BYTES} bytes`);
  if (error.type === 'entity.verify.failed') return new HttpProblem(400, `body: ${error.message}`);
  if (error.type === 'charset.unsupported')
    return new HttpProblem(400, `body: must be UTF-8, but Content-Type has an ${error.message}`);
  if (error.type === 'entity.parse.failed')
    return new HttpProblem(400, `body: is not JSON (${error.message})`);
  return error.status && error.status < 500 ? new HttpProblem(error.status, error.message) : undefined;
}

function createErrorHandler({ log, mapErrorToProblem }: ServerOptions): ErrorRequestHandler {
  return async (error, request, response, _next) => {
    let problem = mapClientError(error) ?? (await mapErrorToProblem?.(error));
    if (problem === undefined) {
      log.error({ err: error, method: request.method, route: request.route?.path }, 'request failed');
      problem = new HttpProblem(500, 'The request failed. The cause is in the log of the service.');
    }
    if (response.headersSent) return void response.destroy();
    response.set(problem.extras.headers ?? {});
    sendJson(response, problem.status, problem.body, 'application/problem+json');
  };
}

/**
 * Returns a constructor of `base` objects that have the prototype `prototype`. Express gives every request and
 * response the prototype `app.request` or `app.response`. Changing a prototype deoptimizes property accesses in V8,
 * so the objects are created with it.
 */
function createConstructor<Base extends typeof IncomingMessage | typeof ServerResponse>(
  base: Base,
  prototype: object,
): Base {
  function constructInstance(...args: unknown[]): object {
    return Reflect.construct(base, args, constructInstance);
  }
  return Object.assign(constructInstance, { prototype }) as unknown as Base;
}

/**
 * Serves `options.routes` with JSON bodies and RFC 9457 errors, and resolves once it is listening. The returned
 * function stops the server, and gives requests in progress `STOP_GRACE_PERIOD_MS` to finish.
 */
export async function startHttpServer(options: ServerOptions): Promise<() => Promise<void>> {
  const { host, port, reusePort, guards = [], routes } = options;
  const app = express().disable('x-powered-by').disable('etag');
  const server = createServer(
    {
      IncomingMessage: createConstructor(IncomingMessage, app.request),
      ServerResponse: createConstructor(ServerResponse, app.response),
      headersTimeout: 5_000,
      requestTimeout: 10_000,
      connectionsCheckingInterval: 1_000,
      keepAliveTimeout: 65_000,
    },
    app,
  );
  app.use(prioritizeAccepts(server), ...guards, parseJsonBody);
  app.use(...routes, rejectUnknownRoute, createErrorHandler(options));
  server.maxConnections = 20_000;
  await once(server.listen({ host, port, reusePort, backlog: 4_096 }), 'listening');

  return async () => {
    using _idleTimer = setInterval(() => server.closeIdleConnections(), 20);
    using _graceTimer = setTimeout(() => server.closeAllConnections(), STOP_GRACE_PERIOD_MS);
    await once(server.close(), 'close');
  };
}
