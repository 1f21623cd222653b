import { type OwnOrderQuery, orderSaga } from '@backstitch/contracts';
import { formatCount } from '@backstitch/contracts/format';
import { createBatcher } from '@backstitch/messaging';
import type { SqlClient } from '@backstitch/runtime';
import { createSagaRepository } from '@backstitch/saga';
import { MAX as MAX_UUID } from 'uuid';
import { getStoredKeys } from '../domain/fingerprint.ts';
import type { Order } from '../domain/order.ts';
import { Prisma } from '../generated/client.ts';

export const orderRepository = createSagaRepository<Order>(orderSaga, 'orders', Prisma.OrderScalarFieldEnum);

export const ORDER_EXPORT_QUERY = `
  SELECT "orderId", status, reason, items, "totalCents", "quoteCents", "maxTotalCents", "deadlineAtMs", "completedAtMs",
         mail, payment, "stallCause", "sagaVersion", coordination, "mailTransport", "customerId",
         "paymentToken" IS NOT NULL AS "canRepeat" FROM orders`;

/** Returns the ids of the orders that are stored under `keys`, by key. */
export async function findOrderIdsByKey(sql: SqlClient, keys: string[]): Promise<Map<string, string>> {
  if (keys.length === 0) return new Map();
  const rows = await sql.query<{ idempotencyKey: string; orderId: string }[]>`
    SELECT "idempotencyKey", "orderId" FROM orders
    WHERE "idempotencyKey" = ANY (ARRAY(SELECT jsonb_array_elements_text(${JSON.stringify(keys)}::jsonb)))`;
  return new Map(rows.map(({ idempotencyKey, orderId }) => [idempotencyKey, orderId]));
}

/** Returns the number of pending orders of each of `customerIds`. A paid order that waits for its mail is not pending. */
export async function countPendingByCustomer(
  sql: SqlClient,
  customerIds: string[],
): Promise<Map<string, number>> {
  if (customerIds.length === 0) return new Map();
  const rows = await sql.query<{ customerId: string; pendingCount: number }[]>`
    SELECT "customerId", count(*)::integer AS "pendingCount" FROM orders
    WHERE "customerId" = ANY (ARRAY(SELECT jsonb_array_elements_text(${JSON.stringify(customerIds)}::jsonb)))
      AND "customerId" IS NOT NULL AND status IN ('APPROVAL_PENDING', 'CANCEL_PENDING')
    GROUP BY "customerId"`;
  return new Map(rows.map(({ customerId, pendingCount }) => [customerId, pendingCount]));
}

export interface OrderReader {
  /** Returns the ids of up to `limit` orders of `customerId` that are older than `before`, newest first. */
  findIdsByCustomer(customerId: string, query: OwnOrderQuery): Promise<string[]>;
  findById(orderId: string): Promise<Order | undefined>;
  findByKey(idempotencyKey: string): Promise<Order | undefined>;
  /** Returns the orders in the sequence of `orderIds`, omitting unknown ids. */
  findByIds(orderIds: string[]): Promise<Order[]>;
  /** Returns those of `orderIds` that are COMPLETED or CANCELED. */
  findFinal(orderIds: string[]): Promise<Order[]>;
}

/**
 * Returns batched reads: concurrent calls share one query, so that polling clients cannot exhaust the connection
 * pool.
 */
export function createOrderReader(sql: SqlClient): OrderReader {
  async function loadOrders(orderIds: (string | undefined)[]): Promise<(Order | undefined)[]> {
    const definedIds = orderIds.filter((orderId) => orderId !== undefined);
    const records = await orderRepository.load(sql, definedIds);
    return orderIds.map((orderId) => records.get(orderId ?? '')?.state);
  }
  const findByIds = async (orderIds: string[]): Promise<Order[]> =>
    (await loadOrders(orderIds)).filter((order) => order !== undefined);

  return {
    findByIds,
    findById: createBatcher(loadOrders).submit,
    findByKey: createBatcher(async (keys: string[]) => {
      const keyPairs = keys.map(getStoredKeys);
      const orderIds = await findOrderIdsByKey(sql, keyPairs.flat());
      return loadOrders(keyPairs.map(([original, hashed]) => orderIds.get(original) ?? orderIds.get(hashed)));
    }).submit,
    async findIdsByCustomer(customerId, { before = MAX_UUID, limit }) {
      // With an equality and no sort by "customerId", the planner may scan all orders by the primary key.
      const rows = await sql.query<{ orderId: string }[]>`
        SELECT "orderId" FROM orders
        WHERE "customerId" >= ${customerId} AND "customerId" <= ${customerId} AND "orderId" < ${before}::uuid
        ORDER BY "customerId" DESC, "orderId" DESC LIMIT ${limit}::integer`;
      return rows.map(({ orderId }) => orderId);
    },
    async findFinal(orderIds) {
      if (orderIds.length === 0) return [];
      // `status || ''` makes the planner use the primary key instead of the status index.
      const rows = await sql.query<{ orderId: string }[]>`
        SELECT "orderId" FROM orders
        WHERE "orderId" = ANY (ARRAY(SELECT jsonb_array_elements_text(${JSON.stringify(orderIds)}::jsonb)::uuid))
          AND status || '' IN ('COMPLETED', 'CANCELED')`;
      return findByIds(rows.map(({ orderId }) => orderId));
    },
  };
}

/** Returns what a restore has lost of the orders that were rebuilt from events. */
export async function describeOrderLosses(tx: SqlClient): Promise<string[]> {
  const [{ orderCount }] = await tx.query<[{ orderCount: number }]>`
    SELECT count(*)::integer AS "orderCount" FROM orders
    WHERE email IS NULL AND NOT history @> '[{"on": "operator.erase"}]'`;
  if (orderCount === 0) return [];
  return [`A restore has lost the e-mail address of ${formatCount(orderCount, 'order')}.`];
}
