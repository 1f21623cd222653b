import { orderSaga } from '@backstitch/contracts';
import type { Write } from '@backstitch/messaging';
import type { SqlClient } from '@backstitch/runtime';
import { createSagaRepository } from '@backstitch/saga';
import type { Reservation, StockInput } from '../domain/reservation.ts';
import type { StockLevel } from '../domain/stock-level.ts';
import { Prisma } from '../generated/client.ts';

/** The stock levels that one batch has locked, by SKU. */
export interface LockedStock {
  stockLevels: Map<string, StockLevel>;
  /** The SKUs that had a row. Any other is a product that a restore lost and a restored reservation names. */
  storedSkus: Set<string>;
}

export const reservationRepository = createSagaRepository<Reservation>(
  orderSaga,
  'reservations',
  Prisma.ReservationScalarFieldEnum,
);

export const RESERVATION_EXPORT_QUERY =
  'SELECT "orderId", status, reason, items, "sagaVersion", coordination FROM reservations';

/** Locks the products that `inputs` name or have reserved, in the order of their SKUs, so that two replicas cannot deadlock. */
export async function lockStock(tx: SqlClient, inputs: StockInput[]): Promise<LockedStock> {
  const events = inputs.map((input) => (input.type === 'restore' ? input.event : input));
  const skus = new Set(
    events.flatMap((event) => ('items' in event ? event.items.map(({ sku }) => sku) : [])),
  );
  const orderIds = events.filter(({ type }) => type !== 'stock.reserve').map(({ orderId }) => orderId);
  const [{ rows }] = await tx.query<[{ rows: string }]>`
    SELECT coalesce(json_agg(level), '[]')::text AS rows FROM (
      SELECT sku, "priceCents", "priceRaisedAtMs", available, held, sold, inferred FROM products
      WHERE sku = ANY (ARRAY(
        SELECT jsonb_array_elements_text(${JSON.stringify([...skus])}::jsonb)
        UNION ALL
        SELECT jsonb_array_elements(items) ->> 'sku' FROM reservations
        WHERE "orderId" = ANY (ARRAY(SELECT jsonb_array_elements_text(${JSON.stringify(orderIds)}::jsonb)::uuid))
      ))
      ORDER BY sku FOR NO KEY UPDATE
    ) AS level`;
  const stockLevels = new Map<string, StockLevel>(
    JSON.parse(rows).map((stockLevel: StockLevel) => [stockLevel.sku, stockLevel]),
  );
  return { stockLevels, storedSkus: new Set(stockLevels.keys()) };
}

/** Returns the writes that store each SKU once, however many orders of the batch contain it. */
export function saveStock({ stockLevels, storedSkus }: LockedStock): Write[] {
  const update = `
    UPDATE products SET available = level.available, held = level.held, sold = level.sold,
                        stocked = stocked + level.inferred - products.inferred, inferred = level.inferred
    FROM jsonb_to_recordset($1::jsonb) AS level(sku text, available bigint, held bigint, sold bigint, inferred bigint)
    WHERE products.sku = level.sku`;
  const insert = `
    INSERT INTO products (sku, name, "priceCents", stocked, available, held, sold, inferred)
    SELECT sku, sku, "priceCents", inferred, available, held, sold, inferred
    FROM jsonb_populate_recordset(NULL::products, $1::jsonb)`;
  const rowsByStatement = Map.groupBy(stockLevels.values(), ({ sku }) =>
    storedSkus.has(sku) ? update : insert,
  );
  return Array.from(rowsByStatement, ([text, rows]) => ({ text, values: [JSON.stringify(rows)] }));
}

/** Returns what a restore has lost of the catalog, and counts the inferred units as ordinary stock from now on. */
export async function describeCatalogLosses(tx: SqlClient): Promise<string[]> {
  const products = await tx.query<{ sku: string; unitCount: number }[]>`
    SELECT sku, inferred::float8 AS "unitCount" FROM products WHERE inferred > 0 ORDER BY sku LIMIT 20`;
  await tx.execute`UPDATE products SET inferred = 0 WHERE inferred > 0`;
  return [
    'The restore has lost any restock or catalog edit that was made after the backup.',
    ...products.map(
      ({ sku, unitCount }) =>
        `Orders took ${unitCount} more units of ${sku} than the backup had: check its stock, name and price.`,
    ),
  ];
}

/** The export of each product's counters. */
const COUNTERS_QUERY = 'SELECT sku, stocked, available, held, sold FROM products';

/** The export of the counters and the sums of the reservations. One statement reads both, from the same snapshot. */
const COUNTERS_AND_RESERVATIONS_QUERY = `
  SELECT sku, sum(stocked) AS stocked, sum(available) AS available, sum(held) AS held, sum(sold) AS sold,
         sum(reserved_held) AS "heldByReservations", sum(reserved_sold) AS "soldByReservations"
  FROM (
    SELECT sku, stocked, available, held, sold, 0 AS reserved_held, 0 AS reserved_sold FROM products
    UNION ALL
    SELECT sku, 0, 0, 0, 0, quantity * (status = 'HELD')::integer, quantity * (status = 'COMMITTED')::integer
    FROM reservations, jsonb_to_recordset(items) AS line(sku text, quantity integer)
  ) AS counted GROUP BY sku`;

/** Returns the stock of every product as JSON text, with the sums of its reservations if `includeReservations`. */
export async function exportStock(sql: SqlClient, includeReservations: boolean): Promise<string> {
  const query = includeReservations ? COUNTERS_AND_RESERVATIONS_QUERY : COUNTERS_QUERY;
  const aggregate = `SELECT coalesce(json_agg(level), '[]')::text AS json FROM (${query}) AS level`;
  const [{ json }] = await sql.queryText<[{ json: string }]>(aggregate);
  return json;
}
