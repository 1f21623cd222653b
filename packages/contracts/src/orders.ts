import { coordinationModes } from '@backstitch/saga/definition';
import { z } from 'zod';
import { customerIdSchema } from './customers.ts';
import {
  cancelReasonSchema,
  centsSchema,
  countSchema,
  createIntegerSchema,
  createTextSchema,
  emailSchema,
  type Line,
  limits,
  lineSchema,
  orderIdSchema,
  skuSchema,
} from './values.ts';

function mergeBySku(lines: Line[]): Line[] {
  const quantities = new Map<string, number>();
  for (const { sku, quantity } of lines) quantities.set(sku, (quantities.get(sku) ?? 0) + quantity);
  return Array.from(quantities, ([sku, quantity]) => ({ sku, quantity }));
}

export const coordinationSchema = z.enum(coordinationModes, `must be ${coordinationModes.join(' or ')}`);

export const orderRequestSchema = z.strictObject({
  email: emailSchema,
  items: z
    .array(z.unknown())
    .min(1, 'must contain at least one line')
    .max(limits.linesPerOrder, `must contain at most ${limits.linesPerOrder} lines`)
    .pipe(z.array(z.strictObject({ sku: skuSchema, quantity: createIntegerSchema(1, limits.unitsPerLine) })))
    .transform(mergeBySku)
    .refine(
      (lines) => lines.every(({ quantity }) => quantity <= limits.unitsPerLine),
      `must add up to at most ${limits.unitsPerLine} units of each SKU`,
    ),
  paymentMethod: createTextSchema(255),
  maxTotalCents: createIntegerSchema(0, Number.MAX_SAFE_INTEGER).nullable().default(null),
  deadlineSeconds: createIntegerSchema(1, 3600).default(30),
  /** `choreography` by default. */
  coordination: z.string().trim().toLowerCase().pipe(coordinationSchema).nullish(),
});
export type OrderRequest = z.infer<typeof orderRequestSchema>;

export const orderStatusSchema = z.enum([
  'APPROVAL_PENDING',
  'APPROVED',
  'COMPLETED',
  'CANCEL_PENDING',
  'CANCELED',
]);
export type OrderStatus = z.infer<typeof orderStatusSchema>;

export function isFinal(status: OrderStatus): boolean {
  return status === 'COMPLETED' || status === 'CANCELED';
}

/** `skipped`: the address was erased or lost in a restore, or an operator settled the mail by other means. It may or may not have been sent. */
export const mailStatusSchema = z.enum(['none', 'queued', 'sent', 'refused', 'skipped']);
export type MailStatus = z.infer<typeof mailStatusSchema>;

export const orderViewSchema = z.object({
  id: z.uuid(),
  status: orderStatusSchema,
  reason: cancelReasonSchema.nullable(),
  /** `awaitedSteps` as English text, or null once the order is final. */
  waitingFor: z.string().nullable(),
  /** The same for a program to read: the commands of the saga's definition whose outcome is awaited, and `mail.send`. */
  awaitedSteps: z.array(z.string()),
  coordination: coordinationSchema,
  /** The version of the saga's definition under which the order runs. */
  sagaVersion: z.int(),
  needsAttention: z.boolean(),
  /** The cause, if the gateway or the mailer permanently refused a step. The step then waits for `saga resolve`. */
  stallCause: z.string().nullable(),
  items: z.array(lineSchema.extend({ unitPriceCents: centsSchema.optional() })),
  quoteCents: centsSchema.nullable(),
  maxTotalCents: centsSchema.nullable(),
  totalCents: centsSchema.nullable(),
  mail: mailStatusSchema,
  createdAt: z.iso.datetime(),
  deadlineAt: z.iso.datetime(),
  /** When the status last changed. */
  updatedAt: z.iso.datetime(),
});
export type OrderView = z.infer<typeof orderViewSchema>;

/** An order as the operator port shows it. The public routes never show the address or the key. */
export const operatorOrderViewSchema = orderViewSchema.extend({
  /** This field and the next are null if a restore lost them, or the address was erased. */
  email: z.string().nullable(),
  idempotencyKey: z.string().nullable(),
  /** Null if an anonymous caller or an operator placed the order. */
  customerId: customerIdSchema.nullable(),
  /** Kept when a completed order is canceled. */
  completedAt: z.iso.datetime().nullable(),
});
export type OperatorOrderView = z.infer<typeof operatorOrderViewSchema>;

/** Newest first. `q` is an order's id, its start, its last six characters, an idempotency key or an e-mail address. */
export const orderQuerySchema = z.strictObject({
  status: z.string().trim().toUpperCase().pipe(orderStatusSchema).optional(),
  reason: z.string().trim().toLowerCase().pipe(cancelReasonSchema).optional(),
  needsAttention: z.stringbool().optional(),
  q: createTextSchema(255).optional(),
  before: z.uuid().optional(),
  limit: createIntegerSchema(1, 500).default(50),
});
export type OrderQuery = z.infer<typeof orderQuerySchema>;

export const orderPageSchema = z.object({
  items: z.array(operatorOrderViewSchema),
  /** Pass it as `before` for the next page. Null on the last page. */
  next: z.uuid().nullable(),
});
export type OrderPage = z.infer<typeof orderPageSchema>;

/** The query of a customer's `GET /orders`. */
export const ownOrderQuerySchema = z.strictObject({
  before: orderIdSchema.optional(),
  limit: createIntegerSchema(1, 500).default(50),
});
export type OwnOrderQuery = z.infer<typeof ownOrderQuerySchema>;

export const ownOrderPageSchema = orderPageSchema.extend({ items: z.array(orderViewSchema) });
export type OwnOrderPage = z.infer<typeof ownOrderPageSchema>;

/** The order counts of all replicas together. */
export const orderSummarySchema = z.object({
  unfinished: z.record(z.enum(['APPROVAL_PENDING', 'APPROVED', 'CANCEL_PENDING']), countSchema),
  needsAttention: countSchema,
  /** Counts the newest orders that are final or overdue. */
  recent: z.object({ orders: countSchema, completed: countSchema }),
});
export type OrderSummary = z.infer<typeof orderSummarySchema>;
