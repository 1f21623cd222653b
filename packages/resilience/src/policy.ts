import { z } from 'zod';

const HOUR_MS = 3_600_000;
const durationMs = z.int().min(1).max(HOUR_MS);
const durationOrOffMs = z.int().min(0).max(HOUR_MS);
const count = z.int().min(1).max(1_000_000);
const ratio = z.number().positive().max(1);

/** The fields are flat, so that configuration can override each one separately. The README describes them. */
const fieldsSchema = z.strictObject({
  timeoutMs: durationMs,
  connectTimeoutMs: durationMs,
  readTimeoutMs: durationMs,
  maxReplyBytes: z.int().positive(),

  maxConcurrent: count,
  maxPerSecond: z.number().positive().optional(),
  maxRetryAfterMs: durationOrOffMs,

  consecutiveFailures: count,
  failureRate: ratio,
  slowCallRate: ratio,
  slowCallMs: durationMs,
  minSlowCallMs: durationMs.optional(),
  slowCallFactor: z.number().min(1.5).max(100),
  minCalls: count,
  windowMs: durationMs,
  windowCalls: count.optional(),
  outageAfterMs: durationMs,
  groupFailures: count,

  firstOpenMs: durationMs,
  maxOpenMs: durationMs,
  stableAfterMs: durationOrOffMs,
  probeSuccesses: z.int().min(1).max(100),
  rampUpMs: durationOrOffMs,

  retryBurst: count,
  retriesPerCall: z.number().min(0).max(1),
  retriesPerSecond: z.number().positive(),
});

/** The timeouts, limits and thresholds of one dependency. The README describes each field and its default. */
export type CallPolicy = z.infer<typeof fieldsSchema>;

/** Validates a complete `CallPolicy`, including the constraints between its fields. */
export const callPolicySchema: z.ZodType<CallPolicy> = fieldsSchema
  .refine((policy) => policy.maxOpenMs >= policy.firstOpenMs, {
    path: ['maxOpenMs'],
    message: 'must be at least firstOpenMs',
  })
  .refine((policy) => (policy.minSlowCallMs ?? 0) <= policy.slowCallMs, {
    path: ['minSlowCallMs'],
    message: 'must be at most slowCallMs, which is the maximum of the adaptive threshold',
  })
  .refine((policy) => (policy.windowCalls ?? Infinity) >= policy.minCalls, {
    path: ['windowCalls'],
    message: 'must be at least minCalls, or no rate could ever open the breaker',
  });

type RequiredFields = Pick<CallPolicy, 'timeoutMs' | 'maxConcurrent'>;

/**
 * Returns `fields` with a default for each missing field. Throws an error that names every unknown or invalid field.
 */
export function callPolicy(fields: RequiredFields & Partial<CallPolicy>): CallPolicy {
  return parsePolicy(callPolicySchema, { ...getDefaults(fields), ...fields });
}

/**
 * Returns `policy` with the fields of `overrides`, and throws like `callPolicy`. A field that had its default is
 * recomputed from the new `timeoutMs` or `maxConcurrent`, so that the old read timeout does not limit a longer
 * timeout.
 */
export function withOverrides(policy: CallPolicy, overrides: unknown): CallPolicy {
  const changes = parsePolicy(fieldsSchema.partial(), overrides ?? {});
  const defaults: Record<string, unknown> = getDefaults(policy);
  const explicitEntries = Object.entries(policy).filter(([field, value]) => value !== defaults[field]);
  const { timeoutMs, maxConcurrent } = policy;
  return callPolicy({ timeoutMs, maxConcurrent, ...Object.fromEntries(explicitEntries), ...changes });
}

function getDefaults({ timeoutMs, maxConcurrent }: RequiredFields): Omit<CallPolicy, keyof RequiredFields> {
  return {
    connectTimeoutMs: Math.min(timeoutMs, 1_000),
    readTimeoutMs: timeoutMs,
    maxReplyBytes: 1_048_576,
    maxRetryAfterMs: 15_000,
    consecutiveFailures: 5,
    failureRate: 0.5,
    slowCallRate: 0.5,
    slowCallMs: Math.ceil((timeoutMs * 2) / 3),
    slowCallFactor: 3,
    minCalls: 50,
    windowMs: 20_000,
    outageAfterMs: Math.max(2_000, timeoutMs + 500),
    groupFailures: 20,
    firstOpenMs: 2_000,
    maxOpenMs: 15_000,
    stableAfterMs: 10_000,
    probeSuccesses: 3,
    rampUpMs: 2_000,
    retryBurst: maxConcurrent,
    retriesPerCall: 0.2,
    retriesPerSecond: 10,
  };
}

function parsePolicy<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues.map(({ path, message }) => [...path, message].join(': '));
  throw new Error(`Invalid call policy: ${causes.join('; ')}`);
}
