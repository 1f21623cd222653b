import { HttpProblem } from '@backstitch/runtime';
import { Router } from 'express';
import { findEventOrderId } from '../clients/stripe/replies.ts';
import { verifyWebhook } from '../clients/stripe/webhook.ts';

/** The events that end a wait. Any other is acknowledged and ignored. */
const HANDLED_EVENT_TYPES = new Set([
  'payment_intent.succeeded',
  'payment_intent.payment_failed',
  'payment_intent.canceled',
  'refund.updated',
  'refund.failed',
]);

interface WebhookOptions {
  webhookSecret: string;
  shopId: string;
  /** Tells the decider that the order's payment has changed, and resolves after the commit. */
  notify(orderId: string): Promise<unknown>;
}

/**
 * Returns the route for Stripe's webhooks, whose body must be unparsed. Events repeat and arrive in any order, so only
 * the order's id is taken from one, and a job then asks Stripe for the current state.
 */
export function createWebhookRouter({ webhookSecret, shopId, notify }: WebhookOptions): Router {
  return Router().post('/webhooks/stripe', async (request, response) => {
    const event = verifyWebhook(request.body ?? '', request.get('Stripe-Signature'), webhookSecret);
    if (event === undefined)
      throw new HttpProblem(
        400,
        'Stripe-Signature: is missing, is older than five minutes, or does not match the body and STRIPE_WEBHOOK_SECRET',
      );
    const orderId = HANDLED_EVENT_TYPES.has(event.type) ? findEventOrderId(event, shopId) : undefined;
    if (orderId !== undefined) await notify(orderId);
    response.json({ received: true });
  });
}
