import {
  erasureRequestSchema,
  type OperatorOrderView,
  type OrderPage,
  orderIdSchema,
  orderQuerySchema,
} from '@backstitch/contracts';
import { type Clock, HttpProblem, type SqlClient, validateRequestValue } from '@backstitch/runtime';
import { requireCurrentState } from '@backstitch/saga';
import { Router } from 'express';
import { getClientKey } from '../domain/fingerprint.ts';
import type { Order } from '../domain/order.ts';
import { toOrderView } from '../domain/view.ts';
import { eraseAddressBatch, type OrderMessaging } from '../handlers/erase-address.ts';
import type { OrderReader } from '../store/orders.ts';
import type { SearchOrders } from '../store/search.ts';

function toOperatorView(order: Order, nowMs: number): OperatorOrderView {
  const { email, idempotencyKey, completedAtMs } = order;
  return {
    ...toOrderView(order, nowMs),
    email,
    // An order that was rebuilt from its events, or whose address was erased, has only a hash of its key.
    idempotencyKey: getClientKey(idempotencyKey),
    customerId: order.customerId ?? null,
    completedAt: completedAtMs === null ? null : new Date(completedAtMs).toISOString(),
  };
}

export function createOperatorRouter(searchOrders: SearchOrders, reader: OrderReader, clock: Clock): Router {
  return Router()
    .get('/orders', async (request, response) => {
      const query = validateRequestValue(orderQuerySchema, request.query, 'query');
      const nowMs = clock.now();
      // One more than `limit` shows whether there is a next page.
      const foundIds = await searchOrders({ ...query, limit: query.limit + 1 }, nowMs);
      const pageIds = foundIds.slice(0, query.limit);
      const items = (await reader.findByIds(pageIds)).map((order) => toOperatorView(order, nowMs));
      const next = foundIds.length > query.limit ? pageIds.at(-1) : undefined;
      response.json({ items, next: next ?? null } satisfies OrderPage);
    })
    .get('/orders/:id', async (request, response) => {
      const order = await reader.findById(validateRequestValue(orderIdSchema, request.params.id, 'id'));
      if (order === undefined) throw new HttpProblem(404, 'There is no order with this id.');
      response.json(toOperatorView(order, clock.now()));
    });
}

/** Returns the route behind `saga erase`. It answers 503 during a recovery, when orders may still be missing. */
export function createErasureRouter(sql: SqlClient, messaging: OrderMessaging): Router {
  return Router().post('/erasures', requireCurrentState(messaging), async (request, response) => {
    const { email } = validateRequestValue(erasureRequestSchema, request.body);
    response.json(await eraseAddressBatch(sql, messaging, email));
  });
}
