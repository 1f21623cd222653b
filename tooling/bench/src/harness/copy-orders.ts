import { runQuery } from '@backstitch/chaos/sql';
import { type ServiceName, serviceNames } from '@backstitch/operator-api';
import type { Stack } from '@backstitch/stack';

const GENERATED_SERVICE_TABLES = ['steps'];
const tablesByService: Partial<Record<ServiceName, string[]>> = {
  order: ['orders'],
  product: ['reservations'],
  payment: ['payments'],
  providers: ['charges', 'mails'],
};

/** A version 7 UUID from before any real order's, and the same in every database. */
const COPY_ID = `(lpad(to_hex(copy), 12, '0') || overlay(overlay(
  left(md5("orderId"::text || copy), 20) PLACING '7' FROM 1) PLACING '8' FROM 5))::uuid`;

/** The SQL expression that replaces each unique column's value in a copy. */
const replacements: Record<string, string> = {
  orderId: 'copy_id',
  key: 'copy_id::text',
  idempotencyKey: 'md5(copy_id::text)',
};

const SELL_COPIES = `
  UPDATE products SET sold = sold + units * $2, available = available - units * $2
  FROM (SELECT sku, sum(quantity) AS units
        FROM reservations, jsonb_to_recordset(items) AS line(sku text, quantity integer)
        WHERE "orderId" = ANY ($1::uuid[]) AND status = 'COMMITTED' GROUP BY sku) AS bought
  WHERE products.sku = bought.sku`;

async function copyRows(url: string, table: string, orderIds: string[], copies: number): Promise<void> {
  const columns = await runQuery<{ name: string }>(
    url,
    `SELECT column_name AS name FROM information_schema.columns
     WHERE table_schema = 'public' AND table_name = $1 ORDER BY ordinal_position`,
    [table],
  );
  const values = columns.map(({ name }) => replacements[name] ?? `"${name}"`);
  await runQuery(
    url,
    `WITH originals AS MATERIALIZED (SELECT * FROM ${table} WHERE "orderId" = ANY ($1::uuid[]))
     INSERT INTO ${table} SELECT ${values.join(', ')}
     FROM generate_series(1, $2::integer) AS copy,
          LATERAL (SELECT *, ${COPY_ID} AS copy_id FROM originals OFFSET 0) AS copied`,
    [orderIds, copies],
  );
  // In a database that had grown to this size gradually, autovacuum would already have run.
  await runQuery(url, `VACUUM ANALYZE ${table}`);
}

/** Inserts `copies` copies of each final order in `orderIds` into every service, so that the audit still passes. */
export async function copyOrders(stack: Stack, orderIds: string[], copies: number): Promise<void> {
  const copyTasks = serviceNames.flatMap((service) => {
    const url = stack.getDatabaseUrl(service);
    return (tablesByService[service] ?? GENERATED_SERVICE_TABLES).map((table) =>
      copyRows(url, table, orderIds, copies),
    );
  });
  await Promise.all(copyTasks);
  await runQuery(stack.getDatabaseUrl('product'), SELL_COPIES, [orderIds, copies]);
}
