import { countSchema, createIntegerSchema, epochMsSchema } from '@backstitch/contracts';
import { z } from 'zod';
import { auditReportSchema } from './audit.ts';
import { healthSchema } from './health.ts';

/** How long the console retains samples. */
export const HISTORY_MS = 180_000;

/** The activity between two health checks. Time that no sample covers was not observed. */
export const sampleSchema = z.object({
  fromMs: epochMsSchema,
  toMs: epochMsSchema,
  /** The increase of each counter, including `accepted`, `inputs:<service>` and `calls:<dependency>`. Zeros are omitted. */
  counts: z.record(z.string(), z.number()),
  /** Whether Order was reachable. If false, Order's counts are unknown, not zero. */
  orderAnswered: z.boolean(),
  /** The active faults, as `describeFault` words them. */
  faults: z.array(z.string()),
});
export type Sample = z.infer<typeof sampleSchema>;

export const auditRunSchema = z.object({
  atMs: epochMsSchema,
  /** The run covers the orders created at or after this time. Null means all orders. */
  sinceMs: epochMsSchema.nullable(),
  report: auditReportSchema,
});
export type AuditRun = z.infer<typeof auditRunSchema>;

export const liveAuditSchema = z.object({
  /** The latest run over all orders that reached every service. */
  full: auditRunSchema.nullable(),
  latest: auditRunSchema.nullable(),
  /** A run that found violations. It is cleared when a later run over all orders finds none. */
  failed: auditRunSchema.nullable(),
  /** The error message of the latest run, if it failed. */
  error: z.string().nullable(),
});
export type LiveAudit = z.infer<typeof liveAuditSchema>;

export const trafficLimits = { ratePerSecond: 500, seconds: 3_600 } as const;

export const trafficRequestSchema = z.strictObject({
  ratePerSecond: createIntegerSchema(1, trafficLimits.ratePerSecond),
  seconds: createIntegerSchema(1, trafficLimits.seconds).default(300),
});
export type TrafficRequest = z.infer<typeof trafficRequestSchema>;

export const trafficSchema = z.object({
  ratePerSecond: countSchema,
  endsAtMs: epochMsSchema,
  accepted: countSchema,
  notAccepted: countSchema,
});
export type Traffic = z.infer<typeof trafficSchema>;

/** One line of `GET /api/live`. */
export const liveFrameSchema = z.object({
  health: healthSchema,
  /** The samples that this subscriber has not received. The first frame contains the whole history. */
  samples: z.array(sampleSchema),
  audit: liveAuditSchema,
  /** Why `audit` cannot be brought up to date, or null if it can. */
  auditStaleCause: z.string().nullable(),
  traffic: trafficSchema.nullable(),
  /** Order's public URL, for the curl command. */
  orderUrl: z.string(),
});
export type LiveFrame = z.infer<typeof liveFrameSchema>;
