import assert from 'node:assert';
import { pickCustomerId, type SagaEvent } from '@backstitch/contracts';
import { NO_CHANGE } from '@backstitch/saga/decision';
import { getRequestHashes } from './fingerprint.ts';
import type { Order, OrderDecision } from './order.ts';
import { isFullyCompensated } from './progress.ts';

const MAX_REPEAT_INTERVAL_MS = 300_000;

export function createPlacedEvent(order: Order, paymentToken: string): SagaEvent<'order.placed'> {
  const { orderId, quoteCents, maxTotalCents, deadlineAtMs, createdAtMs } = order;
  const hashes = getRequestHashes(order);
  return {
    type: 'order.placed',
    orderId,
    ...pickCustomerId(order),
    items: order.items.map(({ sku, quantity }) => ({ sku, quantity })),
    ceilingCents: maxTotalCents ?? quoteCents,
    paymentToken,
    deadlineAtMs,
    placedAtMs: createdAtMs,
    // An order that was rebuilt from an event without `request` has no hash, and consumers reject an empty one.
    ...(hashes.contentHash !== '' && { request: { ...hashes, quoteCents, maxTotalCents } }),
  };
}

/** Returns the fields from which the orchestrator builds each command for `order`. */
export function getCommandData(order: Order): object {
  const { orderId, items, totalCents, paymentToken, deadlineAtMs, reason } = order;
  const ceilingCents = order.maxTotalCents ?? order.quoteCents;
  return {
    orderId,
    ...pickCustomerId(order),
    items,
    ceilingCents,
    totalCents,
    paymentToken,
    deadlineAtMs,
    placedAtMs: order.createdAtMs,
    reason,
  };
}

/**
 * Republishes the unanswered request of `order`, in case the request or its response was lost. Each participant
 * responds to a repeat with its current outcome.
 */
export function repeatRequest(order: Order, nowMs: number): OrderDecision {
  const { orderId, status, stock, reason, paymentToken } = order;
  const state = { ...order, repeatedAtMs: nowMs };
  if (status === 'APPROVAL_PENDING' || (status === 'APPROVED' && stock !== 'committed')) {
    // An order that was stored in format 1 or 2 has no token, and so no request to repeat.
    if (paymentToken === null) return { state, events: [] };
    return { state, events: [{ ...createPlacedEvent(order, paymentToken), repeat: true }] };
  }
  if (status === 'CANCEL_PENDING' || (status === 'CANCELED' && !isFullyCompensated(order))) {
    assert(reason !== null, `Order ${orderId} is ${status}, but reason is null`);
    return {
      state,
      events: [{ type: 'order.cancel_requested', orderId, reason, ...pickCustomerId(order), repeat: true }],
    };
  }
  return order.repeatedAtMs === null ? NO_CHANGE : { state: { ...order, repeatedAtMs: null } };
}

/** Returns when the next repeat is due. The interval starts at `firstIntervalMs`, and doubles up to five minutes. */
export function getRepeatDueAtMs(
  { statusAtMs, repeatedAtMs }: Pick<Order, 'statusAtMs' | 'repeatedAtMs'>,
  firstIntervalMs: number,
): number {
  const sentAtMs = repeatedAtMs ?? statusAtMs;
  return sentAtMs + Math.max(firstIntervalMs, Math.min(sentAtMs - statusAtMs, MAX_REPEAT_INTERVAL_MS));
}

/**
 * Returns whether the request was repeated at or after `deadlineAtMs`. Only then may the order expire, so that a lost
 * `payment.captured` cannot expire a paid order.
 */
export function wasRepeatedSinceDeadline(order: Pick<Order, 'repeatedAtMs' | 'deadlineAtMs'>): boolean {
  return order.repeatedAtMs !== null && order.repeatedAtMs >= order.deadlineAtMs;
}
