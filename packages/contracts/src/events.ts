import type { SagaMessage } from '@backstitch/saga/definition';
import { z } from 'zod';
import { customerIdSchema } from './customers.ts';
import { mailStatusSchema } from './orders.ts';
import {
  cancelReasonSchema,
  centsSchema,
  createTextSchema,
  epochMsSchema,
  limits,
  lineSchema,
  orderIdSchema,
  pricedLineSchema,
} from './values.ts';

const baseEventSchema = z.object({
  orderId: orderIdSchema,
  /** Set on a request that is sent again, and on the outcome that answers it. Such an event reports nothing new. */
  repeat: z.boolean().optional(),
});
const failureEventSchema = baseEventSchema.extend({ reason: cancelReasonSchema });
/** Each message from which Order or Payment can create its record names the order's customer, if it has one. */
const customerField = { customerId: customerIdSchema.optional() };
const chargeableEventSchema = baseEventSchema.extend({
  ...customerField,
  paymentToken: createTextSchema(255),
  deadlineAtMs: epochMsSchema,
});

/** An order as it was placed. Each step before Product's passes it on. */
const placedOrderSchema = chargeableEventSchema.extend({
  items: z
    .array(lineSchema)
    .min(1)
    .max(limits.linesPerOrder)
    .refine(
      (lines) => new Set(lines.map(({ sku }) => sku)).size === lines.length,
      'contains a duplicate SKU',
    ),
  /** The highest total that Product may reserve at: `maxTotalCents`, or else the quote. Null if there is neither. */
  ceilingCents: centsSchema.nullable(),
  placedAtMs: epochMsSchema.optional(),
});

/** An order with Product's prices. Each step between Product's and Payment's passes it on. */
const pricedOrderSchema = chargeableEventSchema.extend({
  items: z.array(pricedLineSchema),
  totalCents: centsSchema,
});

/** The data of each command, by its type. Commands cross Kafka only under orchestration. */
export const commandSchemas = {
  'stock.reserve': placedOrderSchema,
  'stock.commit': baseEventSchema,
  'stock.release': failureEventSchema,
  'payment.charge': pricedOrderSchema,
  'payment.reverse': failureEventSchema.extend(customerField),
} as const;

/** The data of each event, by its type. Unknown fields are dropped, so a producer may add some. */
export const eventSchemas = {
  'order.placed': placedOrderSchema.extend({
    /** Lets Order recognize a retried request after a restore. It contains neither the key nor the e-mail address. */
    request: z
      .object({
        keyHash: createTextSchema(64),
        contentHash: createTextSchema(64),
        quoteCents: centsSchema.nullable(),
        maxTotalCents: centsSchema.nullable(),
      })
      .optional(),
  }),
  'order.approved': baseEventSchema.extend({ totalCents: centsSchema.optional() }),
  'order.completed': baseEventSchema.extend({
    totalCents: centsSchema,
    mail: mailStatusSchema.optional(),
    mailTransport: z.literal('smtp').optional(),
  }),
  'order.cancel_requested': failureEventSchema.extend(customerField),
  'order.canceled': failureEventSchema,
  'stock.reserved': pricedOrderSchema,
  'stock.rejected': failureEventSchema,
  'stock.committed': baseEventSchema,
  'stock.released': failureEventSchema,
  'payment.captured': baseEventSchema.extend({
    ...customerField,
    amountCents: centsSchema,
    /** Stripe's id of the payment, which a refund needs after a restore. It is no secret. */
    intentId: createTextSchema(255).optional(),
  }),
  'payment.declined': failureEventSchema.extend(customerField),
  'payment.reversed': failureEventSchema.extend({
    ...customerField,
    refundedCents: centsSchema,
    /** An operator recorded that the money was returned by other means than the gateway's reversal. */
    settledManually: z.boolean().optional(),
  }),
  /** The gateway permanently refused a call. `cause` is the reason, or null once an operator has retried the call. */
  'payment.stalled': baseEventSchema.extend({
    cause: createTextSchema(500).nullable(),
    /** Set if a refund has failed, which Stripe can report even after `payment.reversed`. */
    owedCents: centsSchema.optional(),
  }),
} as const;

export type EventType = keyof typeof eventSchemas;
export type SagaEvent<Type extends EventType = EventType> = SagaMessage<typeof eventSchemas, Type>;
export type CommandType = keyof typeof commandSchemas;
export type SagaCommand<Type extends CommandType = CommandType> = SagaMessage<typeof commandSchemas, Type>;

/** Sent as `ce_dataschema`. It changes only when an existing consumer would misread the data. */
export const EVENT_DATA_SCHEMA = 'urn:backstitch:events:1';
