import { OPERATOR, OPERATOR_SHOP_PATH, redactedLogFields } from '@backstitch/contracts';
import { getApiDocuments } from '@backstitch/contracts/api-documents';
import {
  createAuthentication,
  createExportRouter,
  getCallerId,
  requireAuthenticationBeyondLoopback,
  startService,
} from '@backstitch/runtime';
import { type ParticipantMiddleware, requireCurrentState, startParticipant } from '@backstitch/saga';
import { Router } from 'express';
import { registerMailer, registerProduct } from './clients/dependencies.ts';
import type { SendMail } from './clients/mailer.ts';
import { createProductClient } from './clients/product.ts';
import { config, pendingLimits } from './config.ts';
import type { OrderInput } from './domain/order.ts';
import { PrismaClient } from './generated/client.ts';
import { createAdmission } from './handlers/admission.ts';
import { createPlaceOrderHandler } from './handlers/place-order.ts';
import { startTimeouts } from './handlers/timeouts.ts';
import { createWaiters } from './handlers/waiters.ts';
import { createErasureRouter, createOperatorRouter } from './http/operator.ts';
import { createOrderRouter } from './http/orders.ts';
import { orderParticipant } from './participant.ts';
import { createSagaMetrics } from './saga-metrics.ts';
import { migrationsDirectory } from './store/migrations.ts';
import { createOrderReader, ORDER_EXPORT_QUERY } from './store/orders.ts';
import { createOrderQueries } from './store/queries.ts';
import { createOrderSearch } from './store/search.ts';

export async function startOrderService(
  middleware?: ParticipantMiddleware<OrderInput, SendMail>,
): Promise<void> {
  const authentication = createAuthentication(config, '/orders');
  requireAuthenticationBeyondLoopback(config);
  const options = { name: 'order', config, migrationsDirectory, redactedLogFields, middleware };
  const service = await startService({ ...options, guards: authentication.guards });
  authentication.start(service);
  const { database, clock, tracer } = service;
  const prisma = new PrismaClient(database.clientOptions);
  const reader = createOrderReader(database.sql);
  const queries = createOrderQueries(prisma);
  const waiters = createWaiters(reader, service.stopSignal);
  const sagaMetrics = createSagaMetrics(service, queries);
  const product = registerProduct(service);
  const mailer = registerMailer(service);

  const { messaging, submit, listen } = await startParticipant(service, orderParticipant, {
    config,
    jobs: { client: mailer.sendMail, dependency: mailer },
    dependencies: [product, mailer],
    listeners: [waiters, sagaMetrics],
    middleware,
  });
  startTimeouts(service, queries, messaging);

  const admitOrder = createAdmission(queries, mailer, pendingLimits);
  const getQuote = createProductClient(product);
  const placeOrder = createPlaceOrderHandler({
    submit,
    reader,
    admitOrder,
    getQuote,
    clock,
    maxPendingPerCustomer: pendingLimits.perCustomer,
  });
  const routerOptions = { placeOrder, submit, reader, waiters, sagaMetrics, tracer, clock };
  const customerRouter = createOrderRouter({
    ...routerOptions,
    getCaller: (response) => ({ role: 'public', customerId: getCallerId(response) }),
  });
  const operatorRouter = createOrderRouter({ ...routerOptions, getCaller: () => OPERATOR });
  await listen({
    routes: [customerRouter, sagaMetrics.countFailedRequest],
    operatorRoutes: [
      Router().use(
        OPERATOR_SHOP_PATH,
        requireCurrentState(messaging),
        operatorRouter,
        sagaMetrics.countFailedRequest,
      ),
      createOperatorRouter(createOrderSearch(prisma), reader, clock),
      createErasureRouter(database.sql, messaging),
      createExportRouter(database, 'orderId', ORDER_EXPORT_QUERY),
    ],
    apiDocuments: getApiDocuments('order'),
    getStatus: async () => ({ ...(await sagaMetrics.getStatus()), warnings: authentication.getWarnings() }),
  });
}
