import { openDatabase } from '@backstitch/runtime';
import { config } from './config.ts';
import type { FinalStatus, Order } from './saga.ts';

// The pool and the session settings of Backstitch's own services.
const { pool } = openDatabase(config);

/** Applies the rows of `moved` to the stock. It locks in the order of the SKUs, so that it cannot deadlock. */
const MOVE_STOCK = `
  UPDATE products
  SET available = available + moved.to_available, held = held + moved.to_held, sold = sold + moved.to_sold
  FROM moved
  WHERE products.sku = moved.sku AND products.sku = ANY (ARRAY(
    SELECT sku FROM products WHERE sku = ANY (ARRAY(SELECT sku FROM moved)) ORDER BY sku FOR NO KEY UPDATE))`;

const RESERVE = `
  WITH requested AS (SELECT * FROM jsonb_to_recordset($1) AS requested(id uuid, email text, items jsonb)),
  created AS (
    INSERT INTO orders (id, email, items, status, total_cents)
    SELECT id, email, items, 'PENDING', (
      SELECT sum(quantity * (SELECT price_cents FROM products WHERE sku = line.sku))
      FROM jsonb_to_recordset(items) AS line(sku text, quantity integer))
    FROM requested ON CONFLICT (id) DO NOTHING RETURNING id, items, total_cents),
  moved AS (
    SELECT sku, -sum(quantity) AS to_available, sum(quantity) AS to_held, 0 AS to_sold
    FROM created, jsonb_to_recordset(items) AS line(sku text, quantity integer) GROUP BY sku),
  holding AS (${MOVE_STOCK})
  SELECT id, total_cents FROM created
  UNION ALL SELECT id, total_cents FROM orders WHERE id = ANY (ARRAY(SELECT id FROM requested))`;

const SETTLE = `
  WITH settled AS (
    UPDATE orders SET status = CASE WHEN id = ANY ($2::uuid[]) THEN 'CANCELED' ELSE 'COMPLETED' END
    WHERE id = ANY ($1::uuid[]) AND status = 'PENDING' RETURNING status, items),
  moved AS (
    SELECT sku, sum(quantity * (status = 'CANCELED')::integer) AS to_available, -sum(quantity) AS to_held,
           sum(quantity * (status = 'COMPLETED')::integer) AS to_sold
    FROM settled, jsonb_to_recordset(items) AS line(sku text, quantity integer) GROUP BY sku)
  ${MOVE_STOCK}`;

/** Stores and reserves all `orders` with one prepared statement, and returns their totals in cents. */
export async function reserveAll(orders: Order[]): Promise<number[]> {
  const { rows } = await pool.query({ name: 'reserve', text: RESERVE, values: [JSON.stringify(orders)] });
  const totals = new Map(rows.map((row) => [row.id, row.total_cents]));
  return orders.map(({ id }) => Number(totals.get(id)));
}

export async function settleAll(outcomes: { id: string; status: FinalStatus }[]): Promise<void> {
  const canceled = outcomes.filter(({ status }) => status === 'CANCELED');
  const values = [outcomes, canceled].map((group) => group.map(({ id }) => id));
  await pool.query({ name: 'settle', text: SETTLE, values });
}
