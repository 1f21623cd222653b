import type { SqlExecutor } from './sql-client.ts';

/** The numbers of unsent events, of jobs, of jobs that are stalled or suspended, and of dead letters. */
export interface Backlog {
  outbox: number;
  jobs: number;
  jobsNeedingAttention: number;
  deadLetters: number;
}

/** A job needs attention once it has failed `failures` times, or is older than `ageMs`. */
export interface StalledJobThresholds {
  failures: number;
  ageMs: number;
}

/** Counts the backlog in one statement. `thresholds` decides which jobs need attention. */
export async function getBacklog(sql: SqlExecutor, thresholds: StalledJobThresholds): Promise<Backlog> {
  const [backlog] = await sql.query<[Backlog]>`
    SELECT (SELECT coalesce(sum(event_count), 0) FROM messaging.outbox WHERE sent_at IS NULL)::integer AS outbox,
           (SELECT count(*) FROM messaging.dead_letters)::integer AS "deadLetters",
           count(*)::integer AS jobs,
           count(*) FILTER (
             WHERE failures >= ${thresholds.failures}::integer
                OR run_at = 'infinity'
                OR created_at < now() - ${thresholds.ageMs}::integer * interval '1 ms'
           )::integer AS "jobsNeedingAttention"
    FROM messaging.jobs`;
  return backlog;
}

/** Returns those of `keys` that have a job, or a dead letter that will be retried. */
export async function findKeysWithPendingWork(sql: SqlExecutor, keys: string[]): Promise<string[]> {
  const rows = await sql.query<{ key: string }[]>`
    SELECT key FROM messaging.jobs WHERE key = ANY (${keys}::text[])
    UNION SELECT key COLLATE "C" FROM messaging.dead_letters WHERE key = ANY (${keys}::text[]) AND retry_at IS NOT NULL`;
  return rows.map(({ key }) => key);
}
