import { countSchema, epochMsSchema, gatewayInfoSchema, orderSummarySchema } from '@backstitch/contracts';
import { breakerModeSchema } from '@backstitch/saga/operator-schemas';
import { z } from 'zod';
import { processStatusSchema, serviceNames } from './components.ts';
import { faultListSchema, faultSchema } from './faults.ts';

export const healthStatusSchema = z.enum(['OK', 'STALE', 'DOWN']);
export type HealthStatus = z.infer<typeof healthStatusSchema>;

/** The dependencies of the three original services. `Health.breakers` also has those of any other participant. */
export const dependencyNames = ['product', 'mailer', 'recommender', 'gateway'] as const;
export type DependencyName = (typeof dependencyNames)[number];
/** The service that calls each dependency, and so contains its breaker. */
export const callerByDependency = {
  product: 'order',
  mailer: 'order',
  recommender: 'product',
  gateway: 'payment',
} as const;

export const dependencyStatusSchema = z.object({
  name: z.string(),
  state: z.enum(['closed', 'open', 'half-open']),
  mode: breakerModeSchema,
  health: healthStatusSchema,
  nextProbeInMs: z.number().nullable(),
  consecutiveFailures: countSchema,
  lastSuccessAtMs: z.number().nullable(),
  lastFailureAtMs: z.number().nullable(),
  lastFailureReason: z.string().nullable(),
  inFlight: countSchema,
  concurrencyLimit: z.number(),
  /** The current slow-call threshold. A replica of an earlier release omits this field and the next. */
  slowCallMs: z.number().optional(),
  /** The latency that an adaptive threshold follows. Null if the threshold is fixed, or has not adapted yet. */
  usualLatencyMs: z.number().nullish(),
  recent: z.object({
    windowMs: z.number(),
    calls: countSchema,
    failures: countSchema,
    p50Ms: z.number().nullable(),
    p99Ms: z.number().nullable(),
  }),
  lifetime: z.record(
    z.enum(['allowed', 'succeeded', 'failed', 'timedOut', 'blocked', 'probed', 'fallbacks', 'opened']),
    countSchema,
  ),
});
export type DependencyStatus = z.infer<typeof dependencyStatusSchema>;

/**
 * One dependency's breakers in all reachable replicas of `service`. Counts are sums, and the state and the latencies are
 * those of the worst replica.
 */
export const breakerStatusSchema = dependencyStatusSchema.extend({
  service: z.enum(serviceNames),
  replicaCount: countSchema,
});
export type BreakerStatus = z.infer<typeof breakerStatusSchema>;

export const backlogSchema = z.object({
  outbox: countSchema,
  jobs: countSchema,
  jobsNeedingAttention: countSchema,
  deadLetters: countSchema,
});

/** The body of a replica's `GET /status`. Fields that need the database are null while it is unavailable. */
export const replicaStatusSchema = z.object({
  startedAtMs: epochMsSchema,
  /** The time of the replica's database server during the request. */
  clockMs: epochMsSchema.optional(),
  checks: z.record(z.string(), z.boolean()),
  /** Messages for an operator, for example about clock skew. */
  warnings: z.array(z.string()),
  dependencies: z.array(dependencyStatusSchema),
  /** Absent if the service runs without fault injection. */
  faults: z.array(faultSchema).optional(),
  backlog: backlogSchema.nullish(),
  orders: orderSummarySchema.nullish(),
  /** Only Payment reports it. */
  gateway: gatewayInfoSchema.optional(),
  /** Counts since the replica started, such as `emitted:stock.reserved` or `duplicates`. */
  counters: z.record(z.string(), z.number()).optional(),
});
export type ReplicaStatus = z.infer<typeof replicaStatusSchema>;

export const replicaHealthSchema = z.object({
  reachable: z.boolean(),
  /** Why the replica is unreachable. `timeout` means that it accepted the connection or dropped its packets. */
  failure: z.enum(['refused', 'timeout', 'broken']).optional(),
  /** When `status` was received. An unreachable replica keeps its last `status`. */
  seenAtMs: epochMsSchema.nullable(),
  status: replicaStatusSchema.nullable(),
});
export type ReplicaHealth = z.infer<typeof replicaHealthSchema>;

export function isReplicaReady({ reachable, status }: ReplicaHealth): boolean {
  return reachable && Object.values(status?.checks ?? {}).every(Boolean);
}

/** Returns the current status of each of the `replicas` that is reachable. */
export function getReachableStatuses(replicas: ReplicaHealth[]): ReplicaStatus[] {
  return replicas.flatMap(({ reachable, status }) => (reachable && status) || []);
}

export const serviceHealthSchema = z.object({
  name: z.enum(serviceNames),
  /** STALE means that a replica is reachable, but one is unreachable or not ready, or there is a warning. */
  health: healthStatusSchema,
  /** A sentence that says why the service, or one of its replicas, is unreachable or not ready. */
  cause: z.string().nullable(),
  /** The distinct warnings of the reachable replicas, and any clock skew against Order's database. */
  warnings: z.array(z.string()),
  /** The consumer lag in records. Null if Kafka is unreachable, or the service consumes no topic. */
  lag: countSchema.nullable(),
  backlog: backlogSchema.nullable(),
  replicas: z.array(replicaHealthSchema),
});
export type ServiceHealth = z.infer<typeof serviceHealthSchema>;

export const healthSchema = z.object({
  atMs: epochMsSchema,
  health: healthStatusSchema,
  services: z.array(serviceHealthSchema),
  breakers: z.array(breakerStatusSchema),
  /** As Payment last reported it. Null until it has responded. */
  gateway: gatewayInfoSchema.nullable(),
  kafka: healthStatusSchema,
  postgres: healthStatusSchema,
  orders: orderSummarySchema.nullable(),
  /** `share` is the fraction of recent orders that completed. Null if there are no recent orders. */
  completion: z.object({ share: z.number(), grade: z.enum(['GOOD', 'LOW', 'POOR']) }).nullable(),
  /** The injected faults, the killed components and the forced breakers. */
  faults: z.array(faultSchema),
  abortedFaults: faultListSchema.shape.abortedFaults,
  faultsEnabled: z.boolean(),
  parts: z.array(processStatusSchema),
});
export type Health = z.infer<typeof healthSchema>;
