import { serviceFaults } from '@backstitch/faults';
import { connectKafka, dependOn, joinSaga, sagaHandler } from '@backstitch/participant';
import { exportRoute, startService } from '@backstitch/runtime';
import { createGatewayHeaders, gatewayClient, gatewayProbe } from './clients/gateway.ts';
import { config } from './config.ts';
import { faultyGateway } from './faults.ts';
import { PrismaClient } from './generated/client.ts';
import { gatewayJobs } from './handlers/gateway-jobs.ts';
import { paymentSteps } from './handlers/payments.ts';
import { paymentRoutes } from './http/payments.ts';
import { markChargesPossiblySent, PAYMENT_EXPORT, payments } from './store/payments.ts';

const name = 'payment';
const faults = serviceFaults(config.FAULTS);
const migrations = new URL('../prisma/migrations/', import.meta.url);
const service = await startService({ name, config, migrations, newDatabaseSocket: faults.newDatabaseSocket });
const { sql, transaction } = service.database;
const prisma = new PrismaClient(service.database.clientOptions);

const gateway = dependOn(service, {
  name: 'gateway',
  url: config.GATEWAY_URL,
  headers: createGatewayHeaders(config.GATEWAY_API_KEY),
  policy: config.GATEWAY_POLICY,
  probe: gatewayProbe,
});

const saga = await joinSaga(service, {
  name,
  config,
  sql,
  transaction: faults.transaction(transaction),
  transport: faults.transport(connectKafka(name, config, faults.onKafkaSocket)),
  table: payments,
  load: paymentSteps.load,
  handle: faults.handler(sagaHandler(service, paymentSteps, { calls: gateway })),
  jobs: gatewayJobs(faultyGateway(faults, gatewayClient(gateway)), gateway, service.clock),
  recovery: { onRebuilt: markChargesPossiblySent },
  dependencies: [gateway],
});

await service.listen({
  routes: [saga.requireCurrentState, paymentRoutes(prisma, service.clock)],
  operatorRoutes: [saga.operatorRoutes, exportRoute(service.database, PAYMENT_EXPORT), ...faults.routes],
  checks: saga.checks,
  getUnreadyReason: saga.getUnreadyReason,
  status: async () => ({ ...(await saga.status()), faults: faults.list() }),
});
