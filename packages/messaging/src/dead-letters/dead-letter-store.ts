import { hash } from 'node:crypto';
import { type SqlExecutor, sanitizeText } from '../database/sql-client.ts';
import type { DeadLetterCause, ReportEvent } from '../events.ts';
import type { IncomingRecord, OutgoingRecord } from '../transport.ts';

/** A record to store as a dead letter. */
export interface DeadLetterDraft {
  record: OutgoingRecord & { position?: string };
  cause: DeadLetterCause;
  error: string;
}

/** A record that could not be read, handled or sent. `retryAtMs` is null if no retry is scheduled. */
export interface DeadLetter {
  id: string;
  cause: DeadLetterCause;
  topic: string;
  key: string | null;
  type: string | null;
  error: string;
  attempts: number;
  parkedAtMs: number;
  retryAtMs: number | null;
}

/** How many dead letters a redrive handled, how many failed again, and how many it only scheduled for a retry. */
export interface RedriveResult {
  succeeded: number;
  failed: number;
  scheduled: number;
}

export type DueDeadLetter<Stored> = Pick<DeadLetter, 'id' | 'cause'> & { record: Stored };

/** The maximum number of dead letters that `leaseDueDeadLetters` returns. */
export const RETRY_BATCH_SIZE = 200;

const toBase64 = (bytes: string | Buffer | null): string | null =>
  bytes === null ? null : Buffer.from(bytes).toString('base64');
const fromBase64 = (text: string | null): Buffer | null =>
  text === null ? null : Buffer.from(text, 'base64');

function serializeRecord({ topic, position = '', key, value, headers }: DeadLetterDraft['record']): string {
  return JSON.stringify({ topic, position, key: toBase64(key), value: toBase64(value), headers });
}

function deserializeRecord(text: string): IncomingRecord {
  const { key, value, ...rest } = JSON.parse(text);
  return { ...rest, key: fromBase64(key), value: fromBase64(value) };
}

/** Hashes the position and the content of `record`, because a broker that has lost its disk reuses positions. */
export function computeRecordId(record: DeadLetterDraft['record']): string {
  return hash('sha256', serializeRecord(record)).slice(0, 16);
}

/** Stores `drafts`. A record that is already stored keeps its retry schedule, unless its cause has changed. */
export async function insertDeadLetters(
  sql: SqlExecutor,
  drafts: DeadLetterDraft[],
  report: ReportEvent,
): Promise<void> {
  if (drafts.length === 0) return;
  const rows = drafts.map(({ record, cause, error }) => ({
    id: computeRecordId(record),
    cause,
    topic: record.topic,
    key: record.key && sanitizeText(record.key.toString(), 255),
    type: record.headers.ce_type && sanitizeText(record.headers.ce_type, 255),
    record: serializeRecord(record),
    error: sanitizeText(error, 1_000),
  }));
  await sql.execute`
    INSERT INTO messaging.dead_letters AS stored (id, cause, topic, key, type, record, error, retry_at)
    SELECT DISTINCT ON (id) *,
           now() + CASE cause WHEN 'unreadable' THEN NULL WHEN 'crashed' THEN interval '20 s' ELSE interval '1 s' END
    FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb)
      AS letter(id text, cause text, topic text, key text, type text, record text, error text)
    ON CONFLICT (id) DO UPDATE
    SET cause = excluded.cause, error = excluded.error,
        retry_at = CASE WHEN excluded.cause = stored.cause AND excluded.cause <> 'unreadable'
                        THEN stored.retry_at ELSE excluded.retry_at END`;
  for (const { cause, topic, error } of rows) report({ type: 'parked', cause, topic, error });
}

/**
 * Returns the dead letters `ids`, or without `ids` up to `RETRY_BATCH_SIZE` that are due. Their next retry is scheduled
 * first, so the backoff also applies to a record that crashes the process.
 */
export async function leaseDueDeadLetters(
  sql: SqlExecutor,
  ids?: string[],
): Promise<DueDeadLetter<IncomingRecord>[]> {
  const rows = await sql.query<DueDeadLetter<string>[]>`
    UPDATE messaging.dead_letters
    SET attempts = attempts + 1, retry_at = now() + interval '1 s' * (1 - random() / 2) *
        CASE cause WHEN 'crashed' THEN 40 * 4 ^ least(attempts, 5) ELSE 2 * 2 ^ least(attempts, 3) END
    WHERE id = ANY (coalesce(${ids ?? null}::text[], ARRAY(
      SELECT id FROM messaging.dead_letters WHERE retry_at <= now()
      ORDER BY retry_at LIMIT ${RETRY_BATCH_SIZE}::integer FOR UPDATE SKIP LOCKED)))
    RETURNING id, cause, record`;
  return rows.map((row) => ({ ...row, record: deserializeRecord(row.record) }));
}

/** Deletes the dead letters `ids`, whatever their cause. */
export async function deleteDeadLetters(sql: SqlExecutor, ids: string[]): Promise<void> {
  await sql.execute`DELETE FROM messaging.dead_letters WHERE id = ANY (${ids}::text[])`;
}

/** Returns up to `limit` dead letters, oldest first. */
export async function listDeadLetters(sql: SqlExecutor, limit: number): Promise<DeadLetter[]> {
  return sql.query<DeadLetter[]>`
    SELECT id, cause, topic, key, type, error, attempts,
           round(extract(epoch FROM parked_at) * 1000)::float8 AS "parkedAtMs",
           round(extract(epoch FROM retry_at) * 1000)::float8 AS "retryAtMs"
    FROM messaging.dead_letters ORDER BY parked_at, id LIMIT ${limit}::integer`;
}

/** Returns the record of the dead letter `id`, or undefined if there is none. */
export async function findDeadLetterRecord(
  sql: SqlExecutor,
  id: string,
): Promise<IncomingRecord | undefined> {
  const [row] = await sql.query<
    { record: string }[]
  >`SELECT record FROM messaging.dead_letters WHERE id = ${id}::text`;
  return row && deserializeRecord(row.record);
}

/** Schedules every dead letter except `excludedIds` for an immediate retry. Returns their count. */
export async function makeDeadLettersDue(sql: SqlExecutor, excludedIds: string[]): Promise<number> {
  return sql.execute`UPDATE messaging.dead_letters SET retry_at = now() WHERE id <> ALL (${excludedIds}::text[])`;
}

/** Deletes the unreadable dead letter `id`, or all of them if `id` is undefined. Returns their count. */
export async function deleteUnreadableDeadLetters(sql: SqlExecutor, id: string | undefined): Promise<number> {
  return sql.execute`
    DELETE FROM messaging.dead_letters WHERE cause = 'unreadable' AND id = coalesce(${id ?? null}::text, id)`;
}
