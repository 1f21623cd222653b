import { DBOS } from '@dbos-inc/dbos-sdk';
import { config } from '../src/shop/config.ts';
import { serveOrders } from '../src/shop/http-api.ts';
import { type Order, runSaga } from '../src/shop/saga.ts';
import { singleSteps } from '../src/shop/steps.ts';

// Plain steps and no queue: the statements are idempotent, so they need no transaction of DBOS around them.
const placeOrder = DBOS.registerWorkflow(
  (order: Order) =>
    runSaga(order, singleSteps, (name, step) => DBOS.runStep(step, { name, retriesAllowed: true })),
  { name: 'placeOrder' },
);

DBOS.setConfig({
  name: 'shop',
  systemDatabaseUrl: config.DATABASE_URL,
  systemDatabasePoolSize: 10,
  enableOTLP: false,
  logLevel: 'error',
});
await DBOS.launch();

await serveOrders((order) => DBOS.withNextWorkflowID(order.id, () => placeOrder(order)));
