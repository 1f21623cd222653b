import Stripe from 'stripe';

/**
 * Returns the event in `rawBody`, or undefined unless `signature`, the header `Stripe-Signature`, was made for exactly
 * these bytes with `webhookSecret` in the last five minutes.
 */
export function verifyWebhook(
  rawBody: Buffer | string,
  signature: string | undefined,
  webhookSecret: string,
): Stripe.Event | undefined {
  try {
    return Stripe.webhooks.constructEvent(rawBody, signature ?? '', webhookSecret);
  } catch (error) {
    if (error instanceof Stripe.errors.StripeSignatureVerificationError) return undefined;
    throw error;
  }
}
