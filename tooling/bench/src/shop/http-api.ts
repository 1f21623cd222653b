import { idempotencyKeySchema, orderRequestSchema } from '@backstitch/contracts';
import {
  createHealthRouter,
  createLogger,
  sendJson,
  startHttpServer,
  validateRequestValue,
} from '@backstitch/runtime';
import { Router } from 'express';
import { NIL, v5 } from 'uuid';
import { config } from './config.ts';
import type { FinalStatus, Order } from './saga.ts';

/** Serves `POST /orders` with Order's HTTP server and validation. It always responds as if to `Prefer: wait`. */
export async function serveOrders(runOrder: (order: Order) => Promise<FinalStatus>): Promise<void> {
  const orders = Router().post('/orders', async (request, response) => {
    const key = request.get('Idempotency-Key');
    const id = v5(validateRequestValue(idempotencyKeySchema, key, 'Idempotency-Key'), NIL);
    const { email, items, paymentMethod } = validateRequestValue(orderRequestSchema, request.body);
    sendJson(response, 202, { id, status: await runOrder({ id, email, items, paymentMethod }) });
  });
  await startHttpServer({
    host: '127.0.0.1',
    port: config.PORT,
    log: createLogger('shop', 'warn'),
    routes: [orders, createHealthRouter(async () => ({ running: true }))],
  });
}
