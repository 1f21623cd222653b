import { z } from 'zod';
import { DEFAULT_CURRENCY } from './format.ts';
import {
  cancelReasonSchema,
  centsSchema,
  countSchema,
  createTextSchema,
  epochMsSchema,
  orderIdSchema,
} from './values.ts';

export const paymentStatusSchema = z.enum(['CHARGING', 'CAPTURED', 'DECLINED', 'REVERSING', 'REVERSED']);
export type PaymentStatus = z.infer<typeof paymentStatusSchema>;

/** What the gateway waits for before it has an outcome: 3-D Secure, the bank's answer to a charge, or a refund. */
export const pendingActionSchema = z.enum(['authentication', 'processing', 'refund']);
export type PendingAction = z.infer<typeof pendingActionSchema>;

export const paymentViewSchema = z.object({
  orderId: z.uuid(),
  status: paymentStatusSchema,
  reason: cancelReasonSchema.nullable(),
  amountCents: centsSchema,
  refundedCents: centsSchema,
  /** A call failed, so the gateway may or may not have acted on it. */
  outcomeUnknown: z.boolean(),
  /** The failed attempts of the pending charge or reversal. */
  failedAttempts: countSchema,
  needsAttention: z.boolean(),
  /**
   * The cause, if the gateway permanently refused the charge or the reversal. The call then waits for `saga resolve`.
   */
  stallCause: z.string().nullable(),
  /** An operator recorded that the money was returned by other means. */
  settledManually: z.boolean(),
  pendingAction: pendingActionSchema.nullable(),
  /** What the customer is owed because a refund has failed. */
  owedCents: centsSchema,
  /** Present while the card needs authentication. Pass `clientSecret` to `handleNextAction` of Stripe.js. */
  nextAction: z.object({ type: z.literal('authenticate'), clientSecret: z.string() }).optional(),
});
export type PaymentView = z.infer<typeof paymentViewSchema>;

/** The variable CURRENCY: an ISO 4217 code, which is converted to lower case. */
export const currencySchema = z
  .string()
  .toLowerCase()
  .refine(
    (code) => Intl.supportedValuesOf('currency').includes(code.toUpperCase()),
    'must be an ISO 4217 currency code, such as usd or jpy',
  )
  .default(DEFAULT_CURRENCY);

export const gatewayKinds = ['keyed', 'stripe'] as const;
export type GatewayKind = (typeof gatewayKinds)[number];

/** The field `gateway` of Payment's status. If `isSimulated`, the providers' ledger and faults apply to it. */
export const gatewayInfoSchema = z.object({
  kind: z.enum(gatewayKinds),
  currency: z.string(),
  isSimulated: z.boolean(),
});
export type GatewayInfo = z.infer<typeof gatewayInfoSchema>;

/** The body of `POST /gateway/records`: the orders to read, or the `nextCursor` of the previous page and the time of the oldest order of interest. */
export const gatewayRecordsRequestSchema = z.union([
  z.strictObject({ ids: z.array(orderIdSchema).max(1_000) }),
  z.strictObject({ cursor: createTextSchema(255).optional(), sinceMs: epochMsSchema.optional() }),
]);
export type GatewayRecordsRequest = z.infer<typeof gatewayRecordsRequestSchema>;

/** Stripe's record of one successful charge. An order can have several. Only a refund that succeeded counts. */
export const gatewayRecordSchema = z.object({
  orderId: z.uuid(),
  charges: countSchema,
  refunds: countSchema,
  netCents: centsSchema,
});
export type GatewayRecord = z.infer<typeof gatewayRecordSchema>;

export const gatewayRecordPageSchema = z.object({
  records: z.array(gatewayRecordSchema),
  nextCursor: z.string().nullable(),
});
export type GatewayRecordPage = z.infer<typeof gatewayRecordPageSchema>;
