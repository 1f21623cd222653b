import { z } from 'zod';
import {
  centsSchema,
  countSchema,
  createIntegerSchema,
  createTextSchema,
  limits,
  skuSchema,
} from './values.ts';

const MAX_UNITS = 1_000_000_000;

export const productViewSchema = z.object({
  sku: z.string(),
  name: z.string(),
  priceCents: centsSchema,
  available: countSchema,
  held: countSchema,
  sold: countSchema,
});
export type ProductView = z.infer<typeof productViewSchema>;

/** Products are sorted by SKU. The `Link` header points to the next page. */
export const productQuerySchema = z.strictObject({
  after: skuSchema.optional(),
  limit: createIntegerSchema(1, 1_000).default(1_000),
});

export const productRequestSchema = z.strictObject({
  name: createTextSchema(200),
  priceCents: createIntegerSchema(0, limits.centsPerUnit),
  /** Applies only if the product is new, so that a repeated request adds no stock. */
  initialStock: createIntegerSchema(0, MAX_UNITS).default(0),
});
export type ProductRequest = z.infer<typeof productRequestSchema>;

export const restockRequestSchema = z.strictObject({ quantity: createIntegerSchema(1, MAX_UNITS) });

/** A negative `quantity` removes available units. */
export const adjustmentRequestSchema = z.strictObject({
  quantity: createIntegerSchema(-MAX_UNITS, MAX_UNITS).refine((quantity) => quantity !== 0, 'must not be 0'),
});

export const MAX_SKUS_PER_QUOTE = 200;
export const quoteRequestSchema = z.strictObject({ skus: z.array(skuSchema).max(MAX_SKUS_PER_QUOTE) });
/** An unknown SKU is omitted. */
export const quoteSchema = z.object({
  prices: z.array(productViewSchema.pick({ sku: true, priceCents: true })),
});
export type Quote = z.infer<typeof quoteSchema>;

export const recommendationsSchema = z.object({
  items: z.array(productViewSchema.pick({ sku: true, name: true, priceCents: true })),
  /** True if the recommender was unavailable, and `items` are the cached best sellers. */
  stale: z.boolean(),
  ageSeconds: countSchema,
});
export type Recommendations = z.infer<typeof recommendationsSchema>;

export const reservationStatusSchema = z.enum(['HELD', 'COMMITTED', 'RELEASED', 'REJECTED']);
export type ReservationStatus = z.infer<typeof reservationStatusSchema>;

/** `reservations=false` omits the sums, which require a scan of all reservations. */
export const stockExportQuerySchema = z.strictObject({ reservations: z.stringbool().default(true) });
