import cors from 'cors';
import type { RequestHandler } from 'express';
import { z } from 'zod';
import { listVariable } from '../config.ts';

const originSchema = z.string().transform((text, context) => {
  const url = URL.parse(text);
  if (url !== null && url.href === `${url.origin}/` && !url.host.includes('*')) return url.origin;
  context.addIssue(
    `must be an origin without a path or a wildcard, such as https://shop.example, but is ${text}`,
  );
  return z.NEVER;
});

/** The schema of a variable that holds a list of origins. Each is normalized to the form that a browser sends. */
export const originListVariable = listVariable.pipe(z.array(originSchema));

const CORS_OPTIONS: cors.CorsOptions = {
  methods: ['GET', 'POST'],
  allowedHeaders: ['Authorization', 'Content-Type', 'Idempotency-Key', 'Prefer', 'traceparent', 'tracestate'],
  exposedHeaders: ['Idempotent-Replayed', 'Link', 'Location', 'Retry-After', 'WWW-Authenticate'],
  maxAge: 600,
};

/**
 * Returns the middleware that answers preflight requests, and lets a page of one of `origins` read every response.
 * There is none if `origins` is empty. It must run before any middleware that can reject a request.
 */
export function createCorsMiddleware(origins: string[]): RequestHandler[] {
  return origins.length === 0 ? [] : [cors({ ...CORS_OPTIONS, origin: origins })];
}
