import { once } from 'node:events';
import { createServer } from 'node:http2';
import { createConnectionPool } from '@backstitch/load';
import * as restate from '@restatedev/restate-sdk';
import { config } from '../src/shop/config.ts';
import { serveOrders } from '../src/shop/http-api.ts';
import { type Order, runSaga } from '../src/shop/saga.ts';
import { singleSteps } from '../src/shop/steps.ts';

// A service called with an idempotency key, which is lighter than a workflow and all that a saga needs.
const orders = restate.service({
  name: 'orders',
  handlers: {
    place: (context: restate.Context, order: Order) =>
      runSaga(order, singleSteps, (name, step) => context.run(name, step)),
  },
  // The result is still kept for the key. Only the finished steps are dropped, which spares Restate work.
  options: { journalRetention: 0 },
});

const endpointPort = config.PORT + 1;
const endpoint = createServer(restate.createEndpointHandler({ services: [orders] }));
await once(endpoint.listen(endpointPort, '127.0.0.1'), 'listening');

const registered = await fetch(`${process.env.RESTATE_ADMIN_URL}/deployments`, {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ uri: `http://127.0.0.1:${endpointPort}` }),
});
if (!registered.ok) throw new Error(`Restate refused the deployment: ${await registered.text()}`);

const ingress = createConnectionPool(String(process.env.RESTATE_INGRESS_URL), 60_000);
await serveOrders(async (order) => {
  const { status, text } = await ingress.post({
    path: '/orders/place',
    headers: { 'content-type': 'application/json', 'idempotency-key': order.id },
    body: JSON.stringify(order),
  });
  if (status !== 200) throw new Error(`Restate answered ${status}: ${text}`);
  return JSON.parse(text);
});
