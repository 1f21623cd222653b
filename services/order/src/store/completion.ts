import type { SqlClient } from '@backstitch/runtime';

/** Counts the orders with a deadline before `deadlineBeforeMs` for which `getCompletionResult` is undefined. */
export async function countWithoutResult(sql: SqlClient, deadlineBeforeMs: number): Promise<number> {
  const [{ orderCount }] = await sql.query<[{ orderCount: number }]>`
    SELECT count(*)::integer AS "orderCount" FROM orders
    WHERE status IN ('APPROVAL_PENDING', 'APPROVED', 'CANCEL_PENDING') AND "deadlineAtMs" < ${deadlineBeforeMs}::bigint
      AND reason IS DISTINCT FROM 'deadline_exceeded' AND "completedAtMs" IS NULL`;
  return orderCount;
}
