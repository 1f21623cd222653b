import type { Request, Response } from 'express';
import { extractContext, formatContext, type TraceContext } from './trace-context.ts';
import type { Tracer } from './tracer.ts';

/**
 * Starts a server span that ends when `response` closes, and returns its context, to be stored with the effects of
 * `request`. Without a `tracer` it returns the context from the request's headers.
 */
export function traceRequest(tracer: Tracer | undefined, request: Request, response: Response): TraceContext {
  const parent = { traceparent: request.get('traceparent'), tracestate: request.get('tracestate') };
  if (tracer === undefined) return formatContext(extractContext(parent));
  const { method, route } = request;
  const span = tracer.start(`${method} ${route.path}`, { kind: 'SERVER', parent });
  response.once('close', () => {
    const { statusCode } = response;
    const attributes = {
      'http.request.method': method,
      'http.route': route.path,
      'http.response.status_code': statusCode,
    };
    span.end(attributes, statusCode >= 500 ? `HTTP ${statusCode}` : undefined);
  });
  return span.context;
}
