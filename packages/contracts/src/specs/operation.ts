import type { z } from 'zod';

export interface Operation {
  summary: string;
  /** With AUTH_ISSUER, the public port requires a customer's access token. */
  isAuthenticated?: true;
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodType;
  /** A body that the route accepts on the demo stack. Without one, a viewer would offer random values. */
  example?: object;
  /** The schemas of the successful responses, by status. */
  replies: Record<number, z.ZodType>;
  /** The response is newline-delimited JSON, with one value on each line. */
  streams?: true;
  /** The descriptions of the route's own error responses, by status. Those common to all routes are added. */
  problems?: Record<number, string>;
}

/** By method and path, such as `GET /orders/{id}`. */
export type Operations = Record<string, Operation>;
