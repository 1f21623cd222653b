import type { ErasureBatch } from '@backstitch/contracts';
import type { SqlClient } from '@backstitch/runtime';
import type { Participant } from '@backstitch/saga';
import { getHashedKey } from '../domain/erasure.ts';
import type { Order, OrderInput } from '../domain/order.ts';
import { findOrderIdsByAddress } from '../store/address-lookup.ts';
import { findOrderIdsByKey, orderRepository } from '../store/orders.ts';

export type OrderMessaging = Participant<Order, OrderInput>['messaging'];

/** Limits how long an erasure delays the other inputs in the queue. */
const ORDERS_PER_BATCH = 200;

/**
 * Erases `email` from up to `ORDERS_PER_BATCH` orders. Each erasure is an input to the decider, so it is serialized with
 * the order's other decisions, and none of them can schedule a mail to the address afterwards.
 */
export async function eraseAddressBatch(
  sql: SqlClient,
  messaging: OrderMessaging,
  email: string,
): Promise<ErasureBatch> {
  const orderIds = await findOrderIdsByAddress(sql, email, ORDERS_PER_BATCH);
  const orders = [...(await orderRepository.load(sql, orderIds)).values()].map(({ state }) => state);
  const orderIdsByKey = await findOrderIdsByKey(sql, orders.map(getHashedKey));
  const transitions = await Promise.all(
    orders.map((order) => {
      const isHashedKeyTaken = orderIdsByKey.has(getHashedKey(order));
      return messaging.submit({ type: 'operator.erase', orderId: order.orderId, isHashedKeyTaken });
    }),
  );
  const erased = transitions.flatMap(({ before }) => (before?.email ? before : []));
  const skipped = erased.filter(({ status, mail }) => status === 'APPROVAL_PENDING' || mail === 'queued');
  return {
    orderCount: erased.length,
    skippedMailCount: skipped.length,
    hasMore: orderIds.length === ORDERS_PER_BATCH,
  };
}
