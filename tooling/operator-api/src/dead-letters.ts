import { countSchema, epochMsSchema, participantNameSchema } from '@backstitch/contracts';
import { formatCount } from '@backstitch/contracts/format';
import { z } from 'zod';

export const deadLetterSchema = z.object({
  /** Identifies one service's row. Two services that store the same record list it under different ids. */
  id: z.string(),
  service: participantNameSchema,
  /** Only an `unreadable` dead letter is not retried automatically, and only it can be discarded. */
  cause: z.enum(['unreadable', 'failed', 'crashed', 'unsendable']),
  topic: z.string(),
  key: z.string().nullable(),
  type: z.string().nullable(),
  error: z.string(),
  attempts: countSchema,
  parkedAtMs: epochMsSchema,
  retryAtMs: epochMsSchema.nullable(),
});
export type DeadLetter = z.infer<typeof deadLetterSchema>;

export const deadLetterListSchema = z.object({
  /** The oldest 200 of each service. */
  items: z.array(deadLetterSchema),
  total: countSchema,
  unreachable: z.array(z.string()),
});
export type DeadLetterList = z.infer<typeof deadLetterListSchema>;

/** The record of a dead letter. Payment tokens are masked. */
export const deadLetterRecordSchema = z.object({
  headers: z.record(z.string(), z.string()),
  /** The first 10,000 characters of the value, decoded as UTF-8. Null if the record has no value. */
  payload: z.string().nullable(),
  sizeBytes: countSchema,
});
export type DeadLetterRecord = z.infer<typeof deadLetterRecordSchema>;

/** The number of dead letters or events that an operator's request affected. */
export const affectedSchema = z.object({ affected: countSchema, unreachable: z.array(z.string()) });
export type AffectedResult = z.infer<typeof affectedSchema>;

/** `affected` is the sum of the other three counts. */
export const redriveReportSchema = affectedSchema.extend({
  succeeded: countSchema,
  /** The records that failed again, and remain dead letters. */
  failed: countSchema,
  /** The records beyond the oldest 200 of a service, which it retries in the background. */
  scheduled: countSchema,
});
export type RedriveReport = z.infer<typeof redriveReportSchema>;

/** Formats `report` as, for example, `Retried 2 dead letters: 1 handled, 1 failed again`. */
export function describeRedrive({ affected, succeeded, failed, scheduled }: RedriveReport): string {
  const results = [
    succeeded > 0 && `${succeeded} handled`,
    failed > 0 && `${failed} failed again`,
    scheduled > 0 && `${scheduled} still being retried`,
  ].filter(Boolean);
  return affected === 0
    ? 'No dead letter was retried'
    : `Retried ${formatCount(affected, 'dead letter')}: ${results.join(', ')}`;
}
