import {
  type Caller,
  canAccessOrder,
  idempotencyKeySchema,
  limits,
  type OwnOrderPage,
  orderIdSchema,
  orderRequestSchema,
  ownOrderQuerySchema,
} from '@backstitch/contracts';
import {
  type Clock,
  createRetryableProblem,
  createValidationProblem,
  HttpProblem,
  parsePreferredWaitSeconds,
  sendJson,
  type Tracer,
  traceRequest,
  validateRequestHeader,
  validateRequestValue,
} from '@backstitch/runtime';
import type { Submit } from '@backstitch/saga';
import { type Request, type Response, Router } from 'express';
import type { Order, OrderInput } from '../domain/order.ts';
import { toOrderView } from '../domain/view.ts';
import type { PlaceOrder, PlaceOrderResult } from '../handlers/place-order.ts';
import type { Waiters } from '../handlers/waiters.ts';
import type { SagaMetrics } from '../saga-metrics.ts';
import type { OrderReader } from '../store/orders.ts';

interface OrderRouterOptions {
  placeOrder: PlaceOrder;
  submit: Submit<Order, OrderInput>;
  reader: OrderReader;
  waiters: Waiters;
  sagaMetrics: SagaMetrics;
  tracer: Tracer | undefined;
  clock: Clock;
  getCaller(response: Response): Caller;
}

/** Created once, because under overload it is thrown thousands of times per second. */
const OVERLOAD_PROBLEM = createRetryableProblem(
  429,
  'Too many orders are pending. Nothing was stored; send the same request again.',
);
const CUSTOMER_LIMIT_PROBLEM = createRetryableProblem(
  429,
  'Too many of your orders are pending. Nothing was stored; send the same request again.',
);

/** Returns the customer whom `caller` acts as. An order that an operator places has none. */
function getCustomerId(caller: Caller): string | null {
  return caller.role === 'public' ? caller.customerId : null;
}

/** Returns `order`, or throws a 404 problem. Another customer's order gets the same problem as an unknown one. */
function requireAccess(caller: Caller, order: Order | undefined): Order {
  if (order !== undefined && canAccessOrder(caller, order)) return order;
  throw new HttpProblem(404, 'There is no order with this id.');
}

function getPreferredWaitMs(request: Request): number {
  return parsePreferredWaitSeconds(request.get('Prefer'), limits.waitSeconds) * 1_000;
}

function toProblem(result: Exclude<PlaceOrderResult, { order: Order }>): HttpProblem {
  if (result.outcome === 'overloaded') return OVERLOAD_PROBLEM;
  if (result.outcome === 'customer at limit') return CUSTOMER_LIMIT_PROBLEM;
  const errors =
    result.outcome === 'unknown products'
      ? result.skus.map((sku) => ({ field: 'items', detail: `there is no product with the SKU ${sku}` }))
      : [{ field: 'Idempotency-Key', detail: 'was already used for an order with other content' }];
  return createValidationProblem(422, errors);
}

/** Returns Order's public routes. A command responds with 202 once it is committed; the saga continues asynchronously. */
export function createOrderRouter(options: OrderRouterOptions): Router {
  const { placeOrder, submit, reader, waiters, sagaMetrics, tracer, clock, getCaller } = options;

  /** Responds with `order`, after waiting up to `waitMs` for it to become final. */
  async function sendOrder(response: Response, status: number, order: Order, waitMs: number): Promise<void> {
    sendJson(response, status, toOrderView(await waiters.waitUntilFinal(order, waitMs), clock.now()));
  }

  return Router()
    .post('/orders', async (request, response) => {
      const traceContext = traceRequest(tracer, request, response);
      const waitMs = getPreferredWaitMs(request);
      const clientKey = validateRequestHeader(idempotencyKeySchema, request, 'Idempotency-Key');
      const orderRequest = validateRequestValue(orderRequestSchema, request.body);
      const customerId = getCustomerId(getCaller(response));
      const result = await placeOrder({ clientKey, customerId }, orderRequest, traceContext);
      if (result.outcome === 'overloaded') sagaMetrics.recordShedOrder();
      if (!('order' in result)) throw toProblem(result);
      response.setHeader('Location', `/orders/${result.order.orderId}`);
      if (result.outcome === 'replayed') response.setHeader('Idempotent-Replayed', 'true');
      await sendOrder(response, 202, result.order, waitMs);
    })
    .get('/orders', async (request, response) => {
      const customerId = getCustomerId(getCaller(response));
      if (customerId === null)
        throw new HttpProblem(
          404,
          "There is no route GET /orders without AUTH_ISSUER, because it lists a customer's own orders.",
        );
      const { before, limit } = validateRequestValue(ownOrderQuerySchema, request.query, 'query');
      // One more than `limit` shows whether there is a next page.
      const foundIds = await reader.findIdsByCustomer(customerId, { before, limit: limit + 1 });
      const pageIds = foundIds.slice(0, limit);
      const items = (await reader.findByIds(pageIds)).map((order) => toOrderView(order, clock.now()));
      const next = foundIds.length > limit ? pageIds.at(-1) : undefined;
      sendJson(response, 200, { items, next: next ?? null } satisfies OwnOrderPage);
    })
    .get('/orders/:id', async (request, response) => {
      const waitMs = getPreferredWaitMs(request);
      const orderId = validateRequestValue(orderIdSchema, request.params.id, 'id');
      const order = requireAccess(getCaller(response), await reader.findById(orderId));
      await sendOrder(response, 200, order, waitMs);
    })
    .post('/orders/:id/cancel', async (request, response) => {
      const waitMs = getPreferredWaitMs(request);
      const orderId = validateRequestValue(orderIdSchema, request.params.id, 'id');
      const caller = getCaller(response);
      const { after } = await submit({ type: 'request.cancel', orderId, caller });
      const order = requireAccess(caller, after);
      if (order.status === 'APPROVED') {
        const detail = 'The order is paid and being completed. It can be canceled once it is COMPLETED.';
        throw createRetryableProblem(409, detail);
      }
      await sendOrder(response, 202, order, waitMs);
    });
}
