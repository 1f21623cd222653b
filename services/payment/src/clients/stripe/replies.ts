import type { GatewayRecord } from '@backstitch/contracts';
import { z } from 'zod';
import type { Intent, Refund } from '../../domain/stripe-protocol.ts';

// The SDK does not validate replies, so a 200 from a proxy could otherwise pass for an outcome.

const INTENT_STATUSES = {
  requires_confirmation: 'unconfirmed',
  // An intent is created with its payment method, which Stripe removes when a charge or a challenge fails.
  requires_payment_method: 'declined',
  requires_action: 'requires_action',
  processing: 'processing',
  requires_capture: 'processing',
  succeeded: 'succeeded',
  canceled: 'canceled',
} as const;

const REFUND_STATUSES = {
  pending: 'pending',
  requires_action: 'pending',
  succeeded: 'succeeded',
  failed: 'failed',
  canceled: 'failed',
} as const;

function createStatusSchema<Statuses extends Record<string, string>>(
  statuses: Statuses,
): z.ZodType<Statuses[keyof Statuses]> {
  return z.enum(Object.keys(statuses)).transform((status) => statuses[status] as Statuses[keyof Statuses]);
}

export const intentSchema: z.ZodType<Intent> = z
  .object({ id: z.string().min(1), status: createStatusSchema(INTENT_STATUSES), amount: z.int() })
  .transform(({ id, status, amount }) => ({ id, status, amountCents: amount }));

export const refundSchema: z.ZodType<Refund> = z
  .object({ status: createStatusSchema(REFUND_STATUSES), amount: z.int() })
  .transform(({ status, amount }) => ({ status, amountCents: amount }));

/** One page of a list. Only this shop's items are parsed further, so that no other item can fail the call. */
export const pageSchema = z.object({
  data: z.array(z.looseObject({ id: z.string() })),
  has_more: z.boolean(),
});
export type Page = z.infer<typeof pageSchema>;

/** Returns the metadata that marks an intent or a refund as that of `orderId` in the shop `shopId`. */
export function createMetadata(shopId: string, orderId: string): Record<string, string> {
  return { shop_id: shopId, order_id: orderId };
}

const markedObjectSchema = z.object({ metadata: z.object({ shop_id: z.string(), order_id: z.uuid() }) });

/** Returns the order that `stripeObject` belongs to, or undefined if it is not one of the shop `shopId`. */
export function findOrderId(stripeObject: unknown, shopId: string): string | undefined {
  const metadata = markedObjectSchema.safeParse(stripeObject).data?.metadata;
  return metadata?.shop_id === shopId ? metadata.order_id : undefined;
}

const eventSchema = z.object({ data: z.object({ object: z.unknown() }) });

/** Does the same for the object that `event` reports on. */
export function findEventOrderId(event: unknown, shopId: string): string | undefined {
  return findOrderId(eventSchema.safeParse(event).data?.data.object, shopId);
}

const expandedIntentSchema = z.object({
  latest_charge: z.object({ refunds: z.object({ data: z.array(refundSchema) }) }),
});

/** Returns the record of an intent that was listed with its refunds, or undefined unless it has succeeded. */
export function toGatewayRecord(orderId: string, listedIntent: unknown): GatewayRecord | undefined {
  const { status, amountCents } = intentSchema.parse(listedIntent);
  if (status !== 'succeeded') return undefined;
  const refundedCents = expandedIntentSchema
    .parse(listedIntent)
    .latest_charge.refunds.data.filter((refund) => refund.status === 'succeeded')
    .reduce((sum, refund) => sum + refund.amountCents, 0);
  return { orderId, charges: 1, refunds: Number(refundedCents > 0), netCents: amountCents - refundedCents };
}
