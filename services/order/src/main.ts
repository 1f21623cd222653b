import { serviceFaults } from '@backstitch/faults';
import { connectKafka, dependOn, joinSaga, sagaHandler } from '@backstitch/participant';
import { exportRoute, startService } from '@backstitch/runtime';
import { mailerClient, mailerProbe } from './clients/mailer.ts';
import { productClient, productProbe } from './clients/product.ts';
import { config } from './config.ts';
import { PrismaClient } from './generated/client.ts';
import { createAdmission } from './handlers/admission.ts';
import { mailJobs } from './handlers/mail-jobs.ts';
import { lockKeyOf, orderSteps } from './handlers/orders.ts';
import { placingOrders } from './handlers/place-order.ts';
import { startTimeouts } from './handlers/timeouts.ts';
import { createWaiters } from './handlers/waiters.ts';
import { operatorRoutes } from './http/operator.ts';
import { orderRoutes } from './http/orders.ts';
import { watchOutcomes } from './outcomes.ts';
import { describeOrderLosses, ORDER_EXPORT, orders, readOrders } from './store/orders.ts';
import { queryOrders } from './store/queries.ts';
import { orderSearch } from './store/search.ts';

const name = 'order';
const faults = serviceFaults(config.FAULTS);
const migrations = new URL('../prisma/migrations/', import.meta.url);
const service = await startService({ name, config, migrations, newDatabaseSocket: faults.newDatabaseSocket });
const { sql, transaction } = service.database;
const prisma = new PrismaClient(service.database.clientOptions);
const reader = readOrders(sql);
const queries = queryOrders(prisma, sql);
const waiters = createWaiters(reader, service.stopping);
const outcomes = watchOutcomes(service, queries);

const product = dependOn(service, {
  name: 'product',
  url: config.PRODUCT_URL,
  policy: config.PRODUCT_POLICY,
  probe: productProbe,
});
const mailer = dependOn(service, {
  name: 'mailer',
  url: config.MAILER_URL,
  policy: config.MAILER_POLICY,
  probe: mailerProbe,
});

const saga = await joinSaga(service, {
  name,
  config,
  sql,
  transaction: faults.transaction(transaction),
  transport: faults.transport(connectKafka(name, config, faults.onKafkaSocket)),
  table: orders,
  keyOf: lockKeyOf,
  load: orderSteps.load,
  handle: faults.handler(sagaHandler(service, orderSteps, { calls: mailer, watchers: [waiters, outcomes] })),
  jobs: mailJobs(faults.call(mailerClient(mailer)), mailer),
  recovery: { describeLosses: describeOrderLosses },
  dependencies: [product, mailer],
});
startTimeouts(service, {
  queries,
  messaging: saga.messaging,
  repeatAfterMs: config.REPEAT_AFTER_SECONDS * 1_000,
  graceMs: config.DEADLINE_GRACE_SECONDS * 1_000,
});

const { submit } = saga.messaging;
const admission = createAdmission(queries, mailer, config.MAX_PENDING_ORDERS);
const placeOrder = placingOrders({
  submit,
  reader,
  admission,
  quotes: productClient(product),
  clock: service.clock,
});

await service.listen({
  routes: [
    saga.requireCurrentState,
    orderRoutes({
      placeOrder,
      submit,
      reader,
      waiters,
      outcomes,
      tracer: service.tracer,
      clock: service.clock,
    }),
  ],
  operatorRoutes: [
    saga.operatorRoutes,
    operatorRoutes(orderSearch(prisma), reader, service.clock),
    exportRoute(service.database, ORDER_EXPORT),
    ...faults.routes,
  ],
  checks: saga.checks,
  getUnreadyReason: saga.getUnreadyReason,
  status: async () => ({ ...(await outcomes.addTo(await saga.status())), faults: faults.list() }),
});
