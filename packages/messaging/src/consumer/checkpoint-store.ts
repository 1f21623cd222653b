import type { SqlExecutor } from '../database/sql-client.ts';
import type { Checkpoint, Checkpoints, Gap } from '../transport.ts';

/** Returns the stored checkpoint of every partition that has one. */
export async function loadCheckpoints(sql: SqlExecutor): Promise<Checkpoints> {
  const rows = await sql.query<(Checkpoint & { topicPartition: string })[]>`
    SELECT topic_partition AS "topicPartition", next_offset::float8 AS "offset", timestamp_ms::float8 AS "timestampMs"
    FROM messaging.checkpoints`;
  return new Map(rows.map(({ topicPartition, ...checkpoint }) => [topicPartition, checkpoint]));
}

/**
 * Advances the stored checkpoints. A later `timestampMs` overrides a greater `offset`, because it means that the topic
 * was re-created.
 */
export async function saveCheckpoints(sql: SqlExecutor, checkpoints: Checkpoints): Promise<void> {
  await sql.execute`
    INSERT INTO messaging.checkpoints AS stored (topic_partition, next_offset, timestamp_ms)
    SELECT key, (value ->> 'offset')::bigint, (value ->> 'timestampMs')::bigint
    FROM jsonb_each(${JSON.stringify(Object.fromEntries(checkpoints))}::jsonb) ORDER BY key
    ON CONFLICT (topic_partition) DO UPDATE
    SET next_offset = excluded.next_offset, timestamp_ms = greatest(excluded.timestamp_ms, stored.timestamp_ms)
    WHERE excluded.next_offset > stored.next_offset OR excluded.timestamp_ms > stored.timestamp_ms`;
}

/** Stores a gap, and replaces any gap with the same partition and `fromOffset`. */
export async function saveGap(
  sql: SqlExecutor,
  { topicPartition, fromOffset, toOffset }: Gap,
): Promise<void> {
  await sql.execute`
    INSERT INTO messaging.gaps AS stored (topic_partition, from_offset, to_offset)
    VALUES (${topicPartition}, ${fromOffset}::bigint, ${toOffset}::bigint)
    ON CONFLICT (topic_partition, from_offset) DO UPDATE SET to_offset = excluded.to_offset, detected_at = now()`;
}

/** Returns the gaps that have not been pruned yet, newest first. */
export async function listGaps(sql: SqlExecutor, limit: number): Promise<Gap[]> {
  return sql.query<Gap[]>`
    SELECT topic_partition AS "topicPartition", from_offset::float8 AS "fromOffset", to_offset::float8 AS "toOffset"
    FROM messaging.gaps ORDER BY detected_at DESC LIMIT ${limit}::integer`;
}
