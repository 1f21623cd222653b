import { z } from 'zod';
import {
  centsSchema,
  countSchema,
  createTextSchema,
  epochMsSchema,
  orderIdSchema,
  skuSchema,
} from './values.ts';

export const testCards = ['card_ok', 'card_declined', 'card_slow', 'card_flaky', 'card_lost_reply'] as const;
export type TestCard = (typeof testCards)[number];

/** The test payment methods that the simulated Stripe API knows. All but `pm_card_processing` are Stripe's own. */
export const stripeTestPaymentMethods = [
  'pm_card_visa',
  'pm_card_visa_chargeDeclined',
  'pm_card_authenticationRequired',
  'pm_card_pendingRefund',
  'pm_card_refundFail',
  'pm_card_processing',
] as const;
export type StripeTestPaymentMethod = (typeof stripeTestPaymentMethods)[number];

/** The customer's result in a simulated 3-D Secure challenge. */
export const challengeRequestSchema = z.strictObject({ outcome: z.enum(['succeeded', 'failed']) });
export type ChallengeOutcome = z.infer<typeof challengeRequestSchema>['outcome'];

/** The key is sent in a header, which allows no other characters. */
export const gatewayApiKeySchema = z.string().regex(/^[!-~]+$/, 'must be printable ASCII without spaces');

export const chargeRequestSchema = z.strictObject({
  orderId: orderIdSchema,
  amountCents: centsSchema,
  paymentToken: createTextSchema(255),
});
export type ChargeRequest = z.infer<typeof chargeRequestSchema>;

/** A key's first outcome is permanent. `barred` means that its reversal came first. */
export const chargeReplySchema = z.object({ outcome: z.enum(['captured', 'declined', 'barred']) });
export type ChargeOutcome = z.infer<typeof chargeReplySchema>['outcome'];

export const lookupReplySchema = z.object({
  outcome: z.enum([...chargeReplySchema.shape.outcome.options, 'none']),
});

export const reversalRequestSchema = z.strictObject({ orderId: orderIdSchema });
export const reversalReplySchema = z.object({ outcome: z.literal('reversed'), refundedCents: centsSchema });

export const mailRequestSchema = z.strictObject({
  orderId: orderIdSchema,
  to: createTextSchema(254),
  totalCents: centsSchema,
});
export type MailRequest = z.infer<typeof mailRequestSchema>;
export const mailReplySchema = z.object({ outcome: z.enum(['sent', 'refused']) });
export type MailOutcome = z.infer<typeof mailReplySchema>['outcome'];

export const recommenderReplySchema = z.object({ skus: z.array(skuSchema).max(100) });

/** What the providers recorded for one order. */
export const ledgerEntrySchema = z.object({
  orderId: z.uuid(),
  charges: countSchema,
  refunds: countSchema,
  netCents: centsSchema,
  mails: countSchema,
  mailRefused: z.boolean(),
  /** The refunds that a repair after sabotage made. They are included in `refunds`. Absent if there are none. */
  repairs: z.array(z.object({ atMs: epochMsSchema, refundedCents: centsSchema })).nullish(),
});
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

/** The repair after sabotage: it refunds every charge of the order, except one of `chargedCents`. */
export const ledgerRepairSchema = z.strictObject({
  orderId: orderIdSchema,
  chargedCents: centsSchema.nullable(),
});
export type LedgerRepair = z.infer<typeof ledgerRepairSchema>;
