import { z } from 'zod';
import { countSchema, createTextSchema } from './values.ts';

/** `email` can be any text, because earlier releases stored addresses that `emailSchema` refuses. */
export const erasureRequestSchema = z.strictObject({ email: createTextSchema(254) });

/** The response of Order's operator port to `POST /erasures`. */
export const erasureBatchSchema = z.object({
  /** The number of orders from which the address was erased. */
  orderCount: countSchema,
  /** How many of them had not sent their confirmation and were not canceled. They finish without one. */
  skippedMailCount: countSchema,
  /** Whether more orders may have the address, so that the request must be sent again. */
  hasMore: z.boolean(),
});
export type ErasureBatch = z.infer<typeof erasureBatchSchema>;
