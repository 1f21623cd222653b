import type { EventDraft } from '../cloud-event.ts';
import type { SqlExecutor } from '../database/sql-client.ts';
import type { Write } from '../database/writes.ts';

/** The events of one transaction. The id of each is `id`, a dot, and its index in `events`. */
export interface OutboxRow {
  id: string;
  createdAt: string;
  events: EventDraft[];
}

/** How long a row is reserved for one replica before any other may send it too. */
const SEND_LEASE_MS = 3_000;
/** The maximum number of rows that `leaseUnsentRows` returns. */
export const MAX_ROWS_PER_POLL = 50;

/** Returns a write that inserts an outbox row, leased to this replica for `SEND_LEASE_MS`. */
export function createOutboxInsert({ id, createdAt, events }: OutboxRow): Write {
  const text = `
    INSERT INTO messaging.outbox (id, events, event_count, created_at, send_after)
    VALUES ($1::uuid, $2, $3::integer, $4::timestamptz, clock_timestamp() + $5::integer * interval '1 ms')`;
  return { text, values: [id, JSON.stringify(events), events.length, createdAt, SEND_LEASE_MS] };
}

/**
 * Leases the oldest unsent rows. It selects by `sent_at` rather than by an id cursor, because ids commit out of order.
 */
export async function leaseUnsentRows(sql: SqlExecutor): Promise<OutboxRow[]> {
  const rows = await sql.query<{ id: string; createdAtMs: number; events: string }[]>`
    UPDATE messaging.outbox SET send_after = now() + ${SEND_LEASE_MS}::integer * interval '1 ms'
    WHERE id = ANY (ARRAY(
      SELECT id FROM messaging.outbox WHERE sent_at IS NULL AND send_after <= now()
      ORDER BY send_after LIMIT ${MAX_ROWS_PER_POLL}::integer FOR UPDATE SKIP LOCKED))
    RETURNING id, round(extract(epoch FROM created_at) * 1000)::float8 AS "createdAtMs", events`;
  return rows
    .map(({ id, createdAtMs, events }) => ({
      id,
      createdAt: new Date(createdAtMs).toISOString(),
      events: JSON.parse(events),
    }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Marks the rows `ids` as sent, except those that `markUnsentSince` has scheduled for a replay meanwhile. */
export async function markRowsSent(sql: SqlExecutor, ids: string[]): Promise<void> {
  await sql.execute`
    UPDATE messaging.outbox SET sent_at = now() WHERE id = ANY (${ids}::uuid[]) AND send_after <> created_at`;
}

/**
 * Schedules the rows sent at or after `since` to be sent again, and returns their event count. Unmarked rows are
 * included, because they may have been sent just now. Rows older than twice `retentionMs` are excluded, because the
 * consumers' inboxes may have pruned their ids.
 */
export async function markUnsentSince(sql: SqlExecutor, since: Date, retentionMs: number): Promise<number> {
  const [row] = await sql.query<{ events: number }[]>`
    WITH replayed AS (
      UPDATE messaging.outbox SET sent_at = NULL, send_after = created_at
      WHERE id = ANY (ARRAY(
          SELECT id FROM messaging.outbox WHERE sent_at >= ${since.toISOString()}::timestamptz
          UNION ALL SELECT id FROM messaging.outbox WHERE sent_at IS NULL))
        AND created_at > now() - ${retentionMs}::float8 * interval '2 ms'
      RETURNING event_count
    ) SELECT coalesce(sum(event_count), 0)::integer AS events FROM replayed`;
  return row?.events ?? 0;
}

/** Returns whether a row created at or before `createdUntil` is unsent. */
export async function hasUnsentRows(sql: SqlExecutor, createdUntil: Date): Promise<boolean> {
  const rows = await sql.query<unknown[]>`
    SELECT id FROM messaging.outbox
    WHERE sent_at IS NULL AND created_at <= ${createdUntil.toISOString()}::timestamptz LIMIT 1`;
  return rows.length > 0;
}

/** Returns those of `ids` that have a row. */
export async function findOutboxRowIds(sql: SqlExecutor, ids: Set<string>): Promise<Set<string>> {
  const rows = await sql.query<{ id: string }[]>`
    SELECT id::text FROM messaging.outbox WHERE id = ANY (${[...ids]}::uuid[])`;
  return new Set(rows.map(({ id }) => id));
}
