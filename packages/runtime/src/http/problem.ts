import { STATUS_CODES } from 'node:http';
import type { Request } from 'express';
import { z } from 'zod';

/** Why one field of a request is invalid. */
export type FieldError = { field: string; detail: string };

/** The body of an RFC 9457 problem. */
export interface ProblemBody {
  type: string;
  title: string;
  status: number;
  detail: string;
  errors?: FieldError[];
}

interface ProblemExtras {
  headers?: Record<string, string>;
  errors?: FieldError[];
}

/** Thrown by a route to answer with an RFC 9457 problem. */
export class HttpProblem extends Error {
  readonly status: number;
  readonly extras: ProblemExtras;

  constructor(status: number, detail: string, extras: ProblemExtras = {}) {
    super(detail);
    this.status = status;
    this.extras = extras;
  }

  get body(): ProblemBody {
    const { status, message: detail, extras } = this;
    return {
      type: 'about:blank',
      title: STATUS_CODES[status] ?? 'Error',
      status,
      detail,
      errors: extras.errors,
    };
  }
}

/** Returns a problem with the header `Retry-After: retryAfterSeconds`. */
export function createRetryableProblem(status: number, detail: string, retryAfterSeconds = 1): HttpProblem {
  return new HttpProblem(status, detail, { headers: { 'Retry-After': String(retryAfterSeconds) } });
}

/** Returns a problem that lists the first ten of `errors`. */
export function createValidationProblem(status: number, errors: FieldError[]): HttpProblem {
  const listedErrors = errors.slice(0, 10);
  const summary = listedErrors.map(({ field, detail }) => `${field}: ${detail}`).join('; ');
  return new HttpProblem(status, summary, { errors: listedErrors });
}

function createFieldError(path: PropertyKey[], rootName: string, detail: string): FieldError {
  const name = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${String(part)}`)).join('');
  return { field: name.replace(/^\./, '') || rootName, detail };
}

/** Options for Zod that report a missing value as "is required", instead of as a value of the wrong type. */
export const parseOptions: z.core.ParseContext<z.core.$ZodIssue> = {
  error: (issue) => (issue.input === undefined ? 'is required' : undefined),
};

/** Compiled code validates a valid value several times faster. An invalid one is passed to the original schema. */
const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/**
 * Returns `value` parsed by `schema`, or throws a 400 problem that names each invalid field. An error in `value` as
 * a whole is reported under `name`.
 */
export function validateRequestValue<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  name = 'body',
): z.output<Schema> {
  const compiledSchema = compiledSchemas.getOrInsertComputed(schema, () => z.compile(schema)) as Schema;
  const parsed = compiledSchema.safeParse(value, parseOptions);
  if (parsed.success) return parsed.data;
  const errors = parsed.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => createFieldError([...issue.path, key], name, 'is not a known field'))
      : createFieldError(issue.path, name, issue.message),
  );
  throw createValidationProblem(400, errors);
}

/** Returns the header `headerName` of `request`, parsed by `schema`, or throws a 400 problem that names the header. */
export function validateRequestHeader<Schema extends z.ZodType>(
  schema: Schema,
  request: Request,
  headerName: string,
): z.output<Schema> {
  return validateRequestValue(schema, request.get(headerName), headerName);
}
