import type { GatewayRecordPage } from '@backstitch/contracts';
import type { CallResult } from '@backstitch/resilience';
import { PAGE_SIZE, type StripeClient } from './client.ts';
import { MAX_CLOCK_SKEW_MS, type SearchedOrder, searchIntents } from './intent-search.ts';
import { findEventOrderId, findOrderId, type Page, pageSchema, toGatewayRecord } from './replies.ts';

/** Reads Stripe's own records of one shop. The account's other payments are left out. */
export interface StripeRecords {
  /** Returns one page, newest first, of the orders that were placed at or after `sinceMs`, and perhaps of some before. */
  listPage(request: {
    cursor?: string | undefined;
    sinceMs?: number | undefined;
  }): Promise<CallResult<GatewayRecordPage>>;
  listByOrder(orders: SearchedOrder[]): Promise<CallResult<GatewayRecordPage>>;
  /** Returns the orders with a refund that failed in the last 30 days, for which Stripe keeps its events. */
  listOrdersWithFailedRefund(): Promise<CallResult<string[]>>;
}

const expand = ['data.latest_charge.refunds'];

export function createStripeRecords(client: StripeClient, shopId: string): StripeRecords {
  function toRecords(intents: Page['data']): GatewayRecordPage['records'] {
    return intents.flatMap((intent) => {
      const orderId = findOrderId(intent, shopId);
      return (orderId && toGatewayRecord(orderId, intent)) || [];
    });
  }

  return {
    listPage: ({ cursor, sinceMs = 0 }) =>
      client.request(async (stripe, options) => {
        const created = { gte: Math.max(0, Math.floor((sinceMs - MAX_CLOCK_SKEW_MS) / 1_000)) };
        const parameters = { limit: PAGE_SIZE, starting_after: cursor, created, expand };
        const { data, has_more } = pageSchema.parse(await stripe.paymentIntents.list(parameters, options));
        return { records: toRecords(data), nextCursor: has_more ? (data.at(-1)?.id ?? null) : null };
      }),

    async listByOrder(orders) {
      const result = await searchIntents(client, { shopId, expand }, orders);
      if (!result.ok) return result;
      const records = toRecords(orders.flatMap(({ orderId }) => result.value.get(orderId) ?? []));
      return { ...result, value: { records, nextCursor: null } };
    },

    async listOrdersWithFailedRefund() {
      const result = await client.listAll((stripe, page, options) =>
        stripe.events.list({ ...page, type: 'refund.failed' }, options),
      );
      if (!result.ok) return result;
      const orderIds = result.value.flatMap((event) => findEventOrderId(event, shopId) ?? []);
      return { ...result, value: [...new Set(orderIds)] };
    },
  };
}
