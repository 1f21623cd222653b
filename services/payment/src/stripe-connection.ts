import type { StripeTestPaymentMethod, TestCard } from '@backstitch/contracts';
import { startPeriodicTask, Unavailable } from '@backstitch/messaging';
import { withOverrides } from '@backstitch/resilience';
import type { Service } from '@backstitch/runtime';
import { registerDependency } from '@backstitch/saga';
import { LRUCache } from 'lru-cache';
import { createStripeClient } from './clients/stripe/client.ts';
import { createStripeRecords, type StripeRecords } from './clients/stripe/records.ts';
import { createStripeGateway } from './clients/stripe/stripe-gateway.ts';
import { config } from './config.ts';
import type { GatewayConnection } from './gateway-connection.ts';
import type { StripeSettings } from './gateway-settings.ts';
import type { PrismaClient } from './generated/client.ts';
import { createGatewayRecordRouter } from './http/gateway-records.ts';
import { createWebhookRouter } from './http/stripe-webhooks.ts';

/** With a test key, the keyed simulator's basic cards work too, so that every example runs against either gateway. */
const TEST_PAYMENT_METHODS = new Map<TestCard, StripeTestPaymentMethod>([
  ['card_ok', 'pm_card_visa'],
  ['card_declined', 'pm_card_visa_chargeDeclined'],
]);
const KEY_WARNING =
  'Stripe rejects STRIPE_SECRET_KEY, or the key lacks a permission. Payments wait, and no card is declined. Correct the key, and restart Payment.';
const READER_CALLS_PER_SECOND = 5;
const POLL_RETRY_MS = 5_000;

/**
 * Notifies the decider of each refund that failed in the last 30 days, now and then every STRIPE_POLL_SECONDS. No job
 * watches a finished refund, so this covers its lost webhook, and a restore that lost the failure.
 */
function startRefundPoll(
  service: Service,
  records: StripeRecords,
  notify: (orderId: string) => Promise<unknown>,
): void {
  const intervalMs = config.STRIPE_POLL_SECONDS * 1_000;
  let dueAtMs = 0;
  async function pollFailedRefunds(): Promise<undefined> {
    if (performance.now() < dueAtMs) return;
    const result = await records.listOrdersWithFailedRefund();
    if (!result.ok) return;
    await Promise.all(result.value.map(notify));
    dueAtMs = performance.now() + intervalMs;
  }
  const task = startPeriodicTask(Math.min(intervalMs, POLL_RETRY_MS), pollFailedRefunds, (error) => {
    // Health already reports a recovery, and the poll is repeated after it.
    if (!(error instanceof Unavailable))
      service.log.warn({ err: error }, 'the poll for failed refunds failed');
  });
  task.wake();
  service.onStop(task.stop);
}

export function connectStripe(
  service: Service,
  prisma: PrismaClient,
  settings: StripeSettings,
): GatewayConnection {
  const { secretKey, webhookSecret, apiUrl, policy, isLive, isSimulated } = settings;
  const { CURRENCY: currency, STRIPE_SHOP_ID: shopId } = config;
  const client = registerDependency(service, (onEvent) =>
    createStripeClient({ secretKey, apiUrl, policy, onEvent }),
  );
  // The audit, the poll and the public route have a breaker and a rate limit of their own, so they cannot delay a charge.
  const readerPolicy = withOverrides(policy, isSimulated ? {} : { maxPerSecond: READER_CALLS_PER_SECOND });
  const reader = createStripeClient({ name: 'gateway-reader', secretKey, apiUrl, policy: readerPolicy });
  service.onStop(reader.close);
  const records = createStripeRecords(reader, shopId);
  // A client polls its payment during the challenge, which must not cost a request to Stripe each time.
  const clientSecrets = new LRUCache<string, string>({
    max: 10_000,
    async fetchMethod(intentId) {
      const result = await reader.request((stripe, options) =>
        stripe.paymentIntents.retrieve(intentId, {}, options),
      );
      return (result.ok && result.value.client_secret) || undefined;
    },
  });

  return {
    gateway: createStripeGateway(client, {
      currency,
      shopId,
      paymentMethodsByToken: isLive ? undefined : TEST_PAYMENT_METHODS,
    }),
    dependency: client,
    async getNextAction(intentId) {
      const clientSecret = await clientSecrets.fetch(intentId);
      return clientSecret === undefined ? undefined : { type: 'authenticate', clientSecret };
    },
    getWarnings: () => (client.isKeyRejected() || reader.isKeyRejected() ? [KEY_WARNING] : []),
    start(submit) {
      const notify = (orderId: string): Promise<unknown> => submit({ type: 'gateway.notified', orderId });
      startRefundPoll(service, records, notify);
      return {
        routes: [createWebhookRouter({ webhookSecret, shopId, notify })],
        operatorRoutes: [createGatewayRecordRouter(records, prisma, service.clock)],
      };
    },
  };
}
