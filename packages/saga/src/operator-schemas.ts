import { z } from 'zod';

/**
 * `POST /barrier` waits, for a few seconds at most, until all that the service had stored for sending
 * is `published`, or all that was on its topics is `consumed`.
 */
export const barrierRequestSchema = z.strictObject({ until: z.enum(['published', 'consumed']) });
/** The condition that `POST /barrier` waits for. */
export type Barrier = z.infer<typeof barrierRequestSchema>['until'];

/** The mode of a circuit breaker: automatic, or forced open or closed. */
export const breakerModeSchema = z.enum(['auto', 'open', 'closed']);

/** The body of `PUT /breakers/:name`. */
export const breakerRequestSchema = z.strictObject({ mode: breakerModeSchema });

/** A dead letter's id in a path or a body. */
export const deadLetterIdSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[0-9a-f]{16}$/, 'must be the id of a dead letter');

/** The body of a redrive or a discard. Without `id`, it selects every eligible dead letter. */
export const deadLetterSelectionSchema = z.strictObject({ id: deadLetterIdSchema.optional() });

/** The body of `POST /replay`, which publishes the events since `since` again. */
export const replayRequestSchema = z.strictObject({ since: z.iso.datetime({ offset: true }) });

/** The body of `POST /resolve/:id`. The `note` is stored in the saga's history. */
export const resolveRequestSchema = z.strictObject({
  action: z.enum(['retry', 'settle']),
  note: z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(300, 'must have at most 300 characters')
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must not hold control characters'),
});
/** The parsed body of `POST /resolve/:id`. */
export type ResolveRequest = z.infer<typeof resolveRequestSchema>;

/** `GET /recovery` on a service's operator port. */
export interface RecoveryReport {
  phase: 'loading' | 'rebuilding' | 'blocked' | 'catching_up' | 'current';
  /** What a restore or Kafka has lost, as sentences. */
  losses: string[];
}

/** `POST /recovery/accept-losses` is refused unless the service is still in `phase`. */
export const acceptLossesRequestSchema = z.strictObject({ phase: z.enum(['blocked', 'current']) });

/** A saga's id in a path or a body. */
export const sagaIdSchema = z.string().trim().toLowerCase().pipe(z.uuid('must be a UUID'));

/** `POST /unfinished-work` asks which of these sagas have a job, or a dead letter that will be retried. */
export const sagaIdsSchema = z.strictObject({ ids: z.array(sagaIdSchema).max(1_000) });
