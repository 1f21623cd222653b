import type { SqlClient } from '@backstitch/runtime';

/**
 * Returns a regular expression for PostgreSQL that matches all of `email` in any letter case. It lists the forms of each
 * character, because the database's locale may know the case of ASCII only.
 */
export function createAddressPattern(email: string): string {
  const groups = Array.from(email, (character) => {
    if (/[!-~]/.test(character) && !/\w/.test(character)) return `\\${character}`;
    const upperCase = character.toUpperCase();
    // After a letter, Σ is lowered to the final sigma.
    const finalForm = `a${upperCase}`.toLowerCase().slice(1);
    const forms = new Set([
      character,
      character.toLowerCase(),
      upperCase,
      upperCase.toLowerCase(),
      finalForm,
    ]);
    return `(?:${[...forms].join('|')})`;
  });
  return `^${groups.join('')}$`;
}

/**
 * Returns the ids of up to `limit` orders of `email`, in any letter case. The query filters the expression of
 * `orders_email_idx` by a range and sorts by it, because with an equality the planner would scan the table for an
 * address that has many orders.
 */
export async function findOrderIdsByAddress(sql: SqlClient, email: string, limit: number): Promise<string[]> {
  const indexKey = email.replace(/[^ -~]+/g, ' ').toLowerCase();
  const rows = await sql.query<{ orderId: string }[]>`
    SELECT "orderId" FROM (
      SELECT "orderId", email, lower(regexp_replace(email COLLATE "C", '[^ -~]+', ' ', 'g')) AS index_key FROM orders
    ) AS indexed
    WHERE index_key BETWEEN ${indexKey}::text AND ${indexKey}::text AND email ~ ${createAddressPattern(email)}::text
    ORDER BY index_key LIMIT ${limit}::integer`;
  return rows.map(({ orderId }) => orderId);
}
