import type { SqlExecutor } from './sql-client.ts';

const OUTBOX_ROWS_PER_PASS = 200;
const INBOX_ROWS_PER_PASS = 10_000;

/**
 * Deletes one batch of rows older than `retentionMs`, and returns whether more may remain. Inbox rows are retained
 * twice as long, so that every event that another service can replay is still deduplicated.
 */
export async function pruneExpiredRows(sql: SqlExecutor, retentionMs: number): Promise<boolean> {
  const outboxRowCount = await sql.execute`
    DELETE FROM messaging.outbox WHERE id = ANY (ARRAY(
      SELECT id FROM messaging.outbox WHERE sent_at < now() - ${retentionMs}::float8 * interval '1 ms'
      ORDER BY sent_at LIMIT ${OUTBOX_ROWS_PER_PASS}::integer FOR UPDATE SKIP LOCKED))`;
  const inboxRowCount = await sql.execute`
    DELETE FROM messaging.inbox WHERE ctid = ANY (ARRAY(
      SELECT ctid FROM messaging.inbox WHERE received_at < now() - ${retentionMs}::float8 * interval '2 ms'
      ORDER BY received_at LIMIT ${INBOX_ROWS_PER_PASS}::integer FOR UPDATE SKIP LOCKED))`;
  await sql.execute`DELETE FROM messaging.suspects WHERE first_seen_at < now() - interval '1 day'`;
  await sql.execute`
    DELETE FROM messaging.gaps WHERE detected_at < now() - ${retentionMs}::float8 * interval '1 ms'`;
  return outboxRowCount === OUTBOX_ROWS_PER_PASS || inboxRowCount === INBOX_ROWS_PER_PASS;
}
