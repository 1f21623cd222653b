import { z } from 'zod';

/**
 * The 4xx statuses that are not permanent refusals. 401, 403 and 407 concern the caller's credentials: they affect
 * every call, and correcting the credentials must resume every call.
 */
const RETRIABLE_STATUSES = new Set([401, 403, 407, 408, 425, 429]);
const MAX_CAUSE_LENGTH = 160;

const causeSchema = z.string().trim().min(1);
const errorObjectSchema = z.union([
  causeSchema,
  ...['detail', 'message', 'title', 'code'].map((field) =>
    z.object({ [field]: causeSchema }).transform((error) => error[field]),
  ),
]);

/** Extracts the cause from an RFC 9457 problem, `{ message }`, `{ error }` or `{ errors: [...] }`. */
const errorBodySchema = z.union([
  errorObjectSchema,
  z.object({ error: errorObjectSchema }).transform(({ error }) => error),
  z.object({ errors: z.tuple([errorObjectSchema], z.unknown()) }).transform(({ errors }) => errors[0]),
]);

/**
 * Returns the reason of a permanent refusal, such as "HTTP 400: The charge is disputed.", or undefined if
 * `status` and the parsed JSON `body` are none. A 4xx without an error body may come from a proxy.
 */
export function describeRefusal(status: number, body: unknown): string | undefined {
  if (status < 400 || status >= 500 || RETRIABLE_STATUSES.has(status)) return undefined;
  const cause = errorBodySchema.safeParse(body).data;
  return cause === undefined ? undefined : `HTTP ${status}: ${formatCause(cause)}`;
}

/** Returns `cause` as one line of at most `MAX_CAUSE_LENGTH` code units, without control characters. */
function formatCause(cause: string): string {
  const line = cause.replace(/[\p{C}\s]+/gu, ' ').trim();
  return line.length <= MAX_CAUSE_LENGTH ? line : `${line.slice(0, MAX_CAUSE_LENGTH - 1).toWellFormed()}…`;
}
