import { redactedLogFields } from '@backstitch/contracts';
import { getApiDocuments } from '@backstitch/contracts/api-documents';
import {
  createFaultRegistry,
  createProviderFaultMiddleware,
  createServiceMiddleware,
} from '@backstitch/faults';
import { createExportRouter, startService } from '@backstitch/runtime';
import { config } from './config.ts';
import { getFaultContext } from './faults.ts';
import { PrismaClient } from './generated/client.ts';
import { requireGatewayKey } from './http/api-key.ts';
import { createGatewayRouter } from './http/gateway.ts';
import { createLedgerRouter, createRepairRouter } from './http/ledger.ts';
import { createMailerRouter } from './http/mailer.ts';
import { createRecommenderRouter } from './http/recommender.ts';
import { createChallengeRouter, createStripeRouter, parseStripeBody } from './http/stripe.ts';
import { createLedger, createLedgerExportQuery } from './store/ledger.ts';
import { migrationsDirectory } from './store/migrations.ts';
import { startAccount } from './stripe/account.ts';
import { createWebhookSender } from './stripe/webhook-sender.ts';

const faults = createFaultRegistry(config.FAULTS);
const middleware = createServiceMiddleware(faults);
const options = { name: 'providers', config, migrationsDirectory, redactedLogFields, middleware };
const service = await startService({ ...options, bodyParsers: [parseStripeBody] });
const ledger = createLedger(new PrismaClient(service.database.clientOptions), service.database.sql);
const { STRIPE_WEBHOOK_URL: webhookUrl, STRIPE_WEBHOOK_SECRET: webhookSecret } = config;
const sendWebhook =
  webhookUrl && webhookSecret ? createWebhookSender(webhookUrl, webhookSecret, faults) : undefined;
const stripeAccount = startAccount(service, config.STRIPE_KEY_TTL_SECONDS * 1_000, sendWebhook);

await service.listen({
  routes: [
    requireGatewayKey(config.GATEWAY_API_KEY),
    createProviderFaultMiddleware(faults, getFaultContext),
    createGatewayRouter(ledger),
    createMailerRouter(ledger),
    createRecommenderRouter(),
    createLedgerRouter(ledger),
    createStripeRouter(stripeAccount, config.STRIPE_SECRET_KEY, faults),
    createChallengeRouter(stripeAccount),
  ],
  operatorRoutes: [
    createExportRouter(service.database, 'orderId', createLedgerExportQuery),
    ...(config.FAULTS ? [createRepairRouter(ledger)] : []),
  ],
  apiDocuments: getApiDocuments('providers'),
  getStatus: async () => ({ dependencies: [] }),
});
