import { z } from 'zod';

/** The most ids that one `POST /export` may name. */
export const MAX_IDS_PER_EXPORT = 1_000;

/** `POST /export` answers with an array in the order of the ids: the rows of `ids`, or a page after the id `after`. */
export const exportRequestSchema = z.union([
  z.strictObject({ ids: z.array(z.guid()).max(MAX_IDS_PER_EXPORT) }),
  z.strictObject({ after: z.guid(), limit: z.int().min(1).max(10_000) }),
]);

/** The body of `POST /export`. */
export type ExportRequest = z.infer<typeof exportRequestSchema>;
