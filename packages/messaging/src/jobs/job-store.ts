import { randomUUID } from 'node:crypto';
import type { SqlExecutor } from '../database/sql-client.ts';
import type { Write } from '../database/writes.ts';
import type { TraceContext } from '../trace-context.ts';

/** Identifies a job: at most one exists for each `kind` and `key`. */
export interface JobId {
  kind: string;
  key: string;
}

/** A job to schedule. `payload` is stored as JSON. */
export interface JobDraft extends JobId, Partial<TraceContext> {
  payload: object;
}

/** A leased job, as its worker receives it. */
export interface Job extends JobDraft {
  /** The token that permits this run to store its outcome. */
  lease: string;
  /** The number of earlier runs that failed. */
  failures: number;
  /** True if the job was started directly by the transaction that scheduled it, so it cannot have run before. */
  isFirstAttempt: boolean;
}

/**
 * Stores `jobs`. A job with a `lease` is about to start on this replica, and is due after `leaseMs`; any other is due
 * now.
 */
export function createJobUpsert(jobs: (JobDraft & { lease: string | null })[], leaseMs: number): Write {
  const text = `
    INSERT INTO messaging.jobs (key, kind, payload, traceparent, tracestate, lease, run_at)
    SELECT key, kind, payload, traceparent, tracestate, lease,
           statement_timestamp() + (lease IS NOT NULL)::integer * $2::integer * interval '1 ms'
    FROM jsonb_to_recordset($1::jsonb) AS job(key text, kind text, payload jsonb, traceparent text, tracestate text, lease uuid)
    ON CONFLICT (key, kind) DO UPDATE
    SET payload = excluded.payload, traceparent = excluded.traceparent, tracestate = excluded.tracestate,
        lease = excluded.lease, run_at = excluded.run_at, failures = 0`;
  return { text, values: [JSON.stringify(jobs), leaseMs] };
}

/**
 * Returns a write that deletes those of `jobs` that exist. It must not select them by `ctid`, which a concurrent lease
 * changes.
 */
export function createJobDelete(jobs: JobId[]): Write {
  const text = `
    DELETE FROM messaging.jobs
    WHERE key = ANY (ARRAY(SELECT key FROM jsonb_to_recordset($1::jsonb) AS named(key text)))
      AND (kind, key) IN (SELECT kind, key FROM jsonb_to_recordset($1::jsonb) AS named(kind text, key text))`;
  return { text, values: [JSON.stringify(jobs)] };
}

/** Makes those of `jobs` due that are not running. */
export function createJobResume(jobs: JobId[]): Write {
  const text = `
    UPDATE messaging.jobs job SET run_at = statement_timestamp()
    FROM jsonb_to_recordset($1::jsonb) AS named(kind text, key text)
    WHERE job.key = named.key AND job.kind = named.kind AND job.lease IS NULL`;
  return { text, values: [JSON.stringify(jobs)] };
}

/**
 * Leases up to `limit` due jobs for `leaseMs`. First attempts go before retries, except that retries may take a tenth
 * of `limit`, so that a steady backlog of first attempts cannot starve them. If `kinds` is given, jobs of any other
 * kind are left for a replica that knows them.
 */
export async function leaseDueJobs(
  sql: SqlExecutor,
  { limit, leaseMs, kinds }: { limit: number; leaseMs: number; kinds: readonly string[] | undefined },
): Promise<Job[]> {
  const lease = randomUUID();
  const rows = await sql.query<(JobDraft & { failures: number })[]>`
    WITH retries AS (
      SELECT ctid, run_at FROM messaging.jobs
      WHERE failures > 0 AND run_at <= now() AND coalesce(${JSON.stringify(kinds) ?? null}::jsonb ? kind, true)
      ORDER BY run_at LIMIT ${limit}::integer FOR UPDATE SKIP LOCKED
    ), first_attempts AS (
      SELECT ctid FROM messaging.jobs
      WHERE failures = 0 AND run_at <= now() AND coalesce(${JSON.stringify(kinds) ?? null}::jsonb ? kind, true)
      ORDER BY run_at LIMIT ${limit}::integer - least(${limit}::integer / 10, (SELECT count(*) FROM retries))
      FOR UPDATE SKIP LOCKED
    )
    UPDATE messaging.jobs SET lease = ${lease}::uuid, run_at = now() + ${leaseMs}::integer * interval '1 ms'
    WHERE ctid = ANY (ARRAY(
      SELECT ctid FROM first_attempts UNION ALL (SELECT ctid FROM retries ORDER BY run_at) LIMIT ${limit}::integer))
    RETURNING kind, key, payload, traceparent, tracestate, failures`;
  return rows.map((row) => ({
    ...row,
    traceparent: row.traceparent ?? undefined,
    tracestate: row.tracestate ?? undefined,
    lease,
    isFirstAttempt: false,
  }));
}
