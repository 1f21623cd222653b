import { countSchema, participantNameSchema } from '@backstitch/contracts';
import { resolveRequestSchema } from '@backstitch/saga/operator-schemas';
import { z } from 'zod';

export const resolutionSchema = z.object({
  service: participantNameSchema,
  step: z.enum(['charge', 'refund', 'confirmation mail', 'request']),
  action: resolveRequestSchema.shape.action,
});
export type Resolution = z.infer<typeof resolutionSchema>;

/** `POST /api/reconcile`. */
export const reconcileRequestSchema = z.strictObject({ dryRun: z.boolean().default(false) });

const findingSchema = z.object({
  service: participantNameSchema.optional(),
  orderId: z.string().optional(),
  sku: z.string().optional(),
  detail: z.string(),
});
export type Finding = z.infer<typeof findingSchema>;

export const reconcileReportSchema = z.object({
  /** `consistent` means that nothing is left to correct. */
  verdict: z.enum(['consistent', 'inconsistent']),
  dryRun: z.boolean(),
  /** The first 1,000 of `changeCount`. In a dry run, these are the changes that would be made. */
  changes: z.array(findingSchema),
  changeCount: countSchema,
  /** The findings that could not be corrected: the first 1,000 of `unresolvedCount`. */
  unresolved: z.array(findingSchema),
  unresolvedCount: countSchema,
  /** Data that no record contains any more. Except in a dry run, their health warnings are cleared. */
  losses: z.array(findingSchema),
});
export type ReconcileReport = z.infer<typeof reconcileReportSchema>;
