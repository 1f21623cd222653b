import { type GatewayInfo, OPERATOR, OPERATOR_SHOP_PATH, redactedLogFields } from '@backstitch/contracts';
import { getApiDocuments } from '@backstitch/contracts/api-documents';
import {
  createAuthentication,
  createExportRouter,
  getCallerId,
  type Service,
  startService,
} from '@backstitch/runtime';
import {
  type ParticipantMiddleware,
  registerDependency,
  requireCurrentState,
  startParticipant,
} from '@backstitch/saga';
import { Router, raw } from 'express';
import type { PaymentGateway } from './clients/gateway.ts';
import { createKeyedDependency, createKeyedGateway } from './clients/keyed-gateway.ts';
import { config, gatewaySettings } from './config.ts';
import { decidePayment } from './domain/decide.ts';
import type { PaymentInput } from './domain/payment.ts';
import type { GatewayConnection } from './gateway-connection.ts';
import { PrismaClient } from './generated/client.ts';
import { createPaymentRouter } from './http/payments.ts';
import { paymentParticipant } from './participant.ts';
import { migrationsDirectory } from './store/migrations.ts';
import { PAYMENT_EXPORT_QUERY } from './store/payments.ts';

/** A webhook's signature covers its exact bytes. */
const webhookBodyParser = Router().use('/webhooks', raw({ type: () => true, limit: '1mb' }));

async function connectGateway(service: Service, prisma: PrismaClient): Promise<GatewayConnection> {
  // The SDK is large, so it is loaded only if it is used.
  if (gatewaySettings.kind === 'stripe')
    return (await import('./stripe-connection.ts')).connectStripe(service, prisma, gatewaySettings);
  const { url, policy } = gatewaySettings;
  const dependency = registerDependency(service, (onEvent) =>
    createKeyedDependency({ url, apiKey: config.GATEWAY_API_KEY, policy, onEvent }),
  );
  return { gateway: createKeyedGateway(dependency), dependency };
}

export async function startPaymentService(
  middleware?: ParticipantMiddleware<PaymentInput, PaymentGateway>,
): Promise<void> {
  const options = { name: 'payment', config, migrationsDirectory, redactedLogFields, middleware };
  // A webhook is authenticated by its signature instead.
  const authentication = createAuthentication(config, '/payments');
  const service = await startService({
    ...options,
    guards: authentication.guards,
    bodyParsers: [webhookBodyParser],
  });
  authentication.start(service);
  const prisma = new PrismaClient(service.database.clientOptions);
  const connection = await connectGateway(service, prisma);
  const { gateway, dependency } = connection;

  const decide: typeof decidePayment = gateway.intents
    ? (payment, input, context) => decidePayment(payment, input, { ...context, needsIntent: true })
    : decidePayment;
  const participant = await startParticipant(
    service,
    { ...paymentParticipant, decide },
    {
      config,
      jobs: { client: gateway, dependency },
      dependencies: [dependency],
      middleware,
    },
  );
  const { routes = [], operatorRoutes = [] } = connection.start?.(participant.submit) ?? {};
  const { kind, isSimulated } = gatewaySettings;
  const gatewayInfo: GatewayInfo = { kind, currency: config.CURRENCY, isSimulated };
  const { clock } = service;
  const customerRouter = createPaymentRouter({
    prisma,
    clock,
    getCaller: (response) => ({ role: 'public', customerId: getCallerId(response) }),
    getNextAction: connection.getNextAction,
  });
  // Without `getNextAction`, because only the customer may see the client secret.
  const operatorRouter = createPaymentRouter({ prisma, clock, getCaller: () => OPERATOR });
  await participant.listen({
    routes: [customerRouter, ...routes],
    operatorRoutes: [
      Router().use(OPERATOR_SHOP_PATH, requireCurrentState(participant.messaging), operatorRouter),
      createExportRouter(service.database, 'orderId', PAYMENT_EXPORT_QUERY),
      ...operatorRoutes,
    ],
    apiDocuments: getApiDocuments('payment'),
    getStatus: async () => ({
      gateway: gatewayInfo,
      warnings: [...(connection.getWarnings?.() ?? []), ...authentication.getWarnings()],
    }),
  });
}
