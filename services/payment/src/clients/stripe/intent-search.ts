import type { CallResult } from '@backstitch/resilience';
import type { StripeClient } from './client.ts';
import { findOrderId, type Page } from './replies.ts';

/** An order whose intents were all created before `deadlineAtMs`. */
export interface SearchedOrder {
  orderId: string;
  deadlineAtMs: number;
}

/** A range of Stripe's creation times, in epoch seconds. */
export type CreationRange = { gte: number; lte: number };

/** How far this system's clocks may differ from Stripe's. Stripe allows the same for the signature of a webhook. */
export const MAX_CLOCK_SKEW_MS = 300_000;

/** Returns the timestamp that starts a UUIDv7, or 0 if `orderId` is another kind of UUID. */
function getOrderTimeMs(orderId: string): number {
  return orderId[14] === '7' ? Number.parseInt(orderId.slice(0, 13).replace('-', ''), 16) : 0;
}

/** Returns the disjoint ranges in which the intents of `orders` can have been created. */
export function getCreationRanges(orders: SearchedOrder[]): CreationRange[] {
  const ranges = orders.map(({ orderId, deadlineAtMs }) => ({
    gte: Math.max(0, Math.floor((getOrderTimeMs(orderId) - MAX_CLOCK_SKEW_MS) / 1_000)),
    lte: Math.ceil((Math.max(deadlineAtMs, getOrderTimeMs(orderId)) + MAX_CLOCK_SKEW_MS) / 1_000),
  }));
  const merged: CreationRange[] = [];
  for (const range of ranges.sort((a, b) => a.gte - b.gte)) {
    const previous = merged.at(-1);
    if (previous === undefined || range.gte > previous.lte) merged.push(range);
    else previous.lte = Math.max(previous.lte, range.lte);
  }
  return merged;
}

/**
 * Returns the shop's intents from the time of `orders`, by order id. It lists them by creation time, because Stripe's
 * search by metadata can lag by an hour, and a missed intent could be charged a second time.
 */
export async function searchIntents(
  client: StripeClient,
  { shopId, expand }: { shopId: string; expand?: string[] },
  orders: SearchedOrder[],
): Promise<CallResult<Map<string | undefined, Page['data']>>> {
  const pages: Page['data'][] = [];
  const startedAtMs = performance.now();
  for (const created of getCreationRanges(orders)) {
    const result = await client.listAll((stripe, page, options) =>
      stripe.paymentIntents.list({ ...page, created, expand }, options),
    );
    if (!result.ok) return result;
    pages.push(result.value);
  }
  const value = Map.groupBy(pages.flat(), (intent) => findOrderId(intent, shopId));
  return { ok: true, value, durationMs: performance.now() - startedAtMs };
}
