import type { OrderRequest } from '@backstitch/contracts';
import { Unavailable } from '@backstitch/messaging';
import type { Clock, TraceContext } from '@backstitch/runtime';
import type { Submit } from '@backstitch/saga';
import { v7 as createUuidV7 } from 'uuid';
import type { GetQuote } from '../clients/product.ts';
import { computeRequestFingerprint, isSameRequest, scopeKey } from '../domain/fingerprint.ts';
import type { Order, OrderInput } from '../domain/order.ts';
import type { OrderReader } from '../store/orders.ts';
import type { AdmitOrder } from './admission.ts';

export type PlaceOrderResult =
  | { outcome: 'placed' | 'replayed'; order: Order }
  | { outcome: 'key reused' | 'overloaded' | 'customer at limit' }
  | { outcome: 'unknown products'; skus: string[] };

export type PlaceOrder = (
  sender: { clientKey: string; customerId: string | null },
  request: OrderRequest,
  traceContext?: TraceContext,
) => Promise<PlaceOrderResult>;

interface PlaceOrderOptions {
  submit: Submit<Order, OrderInput>;
  reader: OrderReader;
  getQuote: GetQuote;
  admitOrder: AdmitOrder;
  maxPendingPerCustomer: number;
  clock: Clock;
}

/**
 * Returns the use case of `POST /orders`: it checks capacity, gets a quote, and submits `request.place` to `decideOrder`.
 * It resolves once the order and its `order.placed` event are committed, in one transaction.
 */
export function createPlaceOrderHandler(options: PlaceOrderOptions): PlaceOrder {
  const { submit, reader, getQuote, admitOrder, maxPendingPerCustomer, clock } = options;
  return async ({ clientKey, customerId }, request, traceContext) => {
    const idempotencyKey = scopeKey(clientKey, customerId);
    const fingerprint = computeRequestFingerprint(request);

    /**
     * Returns the order that is stored under `idempotencyKey`, or else `rejection`. A retry must get its order even
     * if a new request would be rejected. Without `rejection`, the order is known to have existed.
     */
    async function replayOrReject(rejection?: PlaceOrderResult): Promise<PlaceOrderResult> {
      const existing = await reader.findByKey(idempotencyKey);
      if (existing === undefined) {
        if (rejection !== undefined) return rejection;
        // A restore has removed the order since the decision. The recovery rebuilds it, so the client must retry.
        throw new Unavailable('The order with this idempotency key is no longer stored');
      }
      if (!isSameRequest(existing, { idempotencyKey, fingerprint })) return { outcome: 'key reused' };
      // This only adds a history entry, so the response does not wait for it.
      const historyMetadata = { note: 'duplicate' } as const;
      submit({ type: 'request.repeat', orderId: existing.orderId, historyMetadata }).catch(() => {});
      return { outcome: 'replayed', order: existing };
    }

    if (!(await admitOrder(request.deadlineSeconds, customerId)))
      return replayOrReject({ outcome: 'overloaded' });
    const { totalCents: quoteCents, unknownSkus: skus } = await getQuote(request.items);
    if (skus.length > 0) return replayOrReject({ outcome: 'unknown products', skus });

    // With `msecs`, the library uses random bits instead of a counter, so that ids cannot be guessed.
    const orderId = createUuidV7({ msecs: clock.now() });
    const historyMetadata = quoteCents === null ? { detail: 'accepted without a quote' } : undefined;
    const customer = customerId === null ? undefined : { customerId, maxPendingCount: maxPendingPerCustomer };
    const { after: order } = await submit(
      {
        type: 'request.place',
        orderId,
        idempotencyKey,
        fingerprint,
        request,
        customer,
        quoteCents,
        historyMetadata,
      },
      traceContext?.traceparent,
      traceContext?.tracestate,
    );
    if (order !== undefined) return { outcome: 'placed', order };
    // The decision creates no order if another order already has `idempotencyKey`, or if `customer` is at the limit.
    return replayOrReject(customer && { outcome: 'customer at limit' });
  };
}
