import { erasureBatchSchema } from '@backstitch/contracts';
import type { z } from 'zod';

/** The response to `POST /api/erasures`: the sums of Order's batches. */
export const erasureReportSchema = erasureBatchSchema.omit({ hasMore: true });
export type ErasureReport = z.infer<typeof erasureReportSchema>;
