import { runStatementsInOrder, type SqlExecutor } from '../database/sql-client.ts';
import { createInboxInsert, readInbox } from '../inbox/inbox-store.ts';
import type { Effects } from './effects.ts';
import type { JobCompletion, WorkItem } from './work-item.ts';

/** Takes a transaction-level advisory lock for each of `keys`, in sorted order to prevent deadlocks. */
function lockKeys(tx: SqlExecutor, keys: string[]): PromiseLike<unknown> {
  return tx.query`
    SELECT count(pg_advisory_xact_lock(lock_id)) FROM (
      SELECT DISTINCT hashtextextended(key, 0) AS lock_id
      FROM jsonb_array_elements_text(${JSON.stringify(keys)}::jsonb) AS key ORDER BY lock_id
    ) AS sorted`;
}

/** Deletes or reschedules each job whose lease is still held, and returns those of `completions` that were applied. */
async function completeJobs(
  tx: SqlExecutor,
  completions: JobCompletion[],
): Promise<Set<JobCompletion | undefined>> {
  if (completions.length === 0) return new Set();
  // Each write checks the lease itself, because a poll may take the lease over until the row is locked.
  const [{ ordinals }] = await tx.query<[{ ordinals: string }]>`
    WITH completions AS MATERIALIZED (
      SELECT s.*, (SELECT ctid FROM messaging.jobs j WHERE j.key = s.key AND j.kind = s.kind) AS job
      FROM ROWS FROM (jsonb_to_recordset(${JSON.stringify(completions)}::jsonb)
        AS (kind text, key text, lease uuid, "retryInMs" integer, suspend boolean, error text)) WITH ORDINALITY AS s
    ), finished AS (
      DELETE FROM messaging.jobs j
      USING completions s WHERE j.ctid = s.job AND j.lease = s.lease AND s."retryInMs" IS NULL
      RETURNING ordinality
    ), postponed AS (
      UPDATE messaging.jobs j
      SET lease = NULL, run_at = CASE WHEN s.suspend THEN 'infinity' ELSE now() + s."retryInMs" * interval '1 ms' END,
          failures = failures + (s.error IS NOT NULL)::integer, last_error = coalesce(s.error, last_error)
      FROM completions s WHERE j.ctid = s.job AND j.lease = s.lease AND s."retryInMs" IS NOT NULL
      RETURNING ordinality
    )
    SELECT to_json(ARRAY(TABLE finished UNION ALL TABLE postponed))::text AS ordinals`;
  return new Set(JSON.parse(ordinals).map((ordinal: number) => completions[ordinal - 1]));
}

/**
 * Locks the keys of `items`, adds their event ids to the inbox, and completes their jobs. Returns, for each item,
 * whether its input may be delivered. State must be read by a later statement, whose snapshot is taken under the locks.
 */
export async function lockAndClaim(tx: SqlExecutor, items: WorkItem[], effects: Effects): Promise<boolean[]> {
  const keys = items.map(({ key }) => key);
  const eventIds = items.map(({ eventId }) => eventId).filter((id) => id !== undefined);
  const completions = items
    .map(({ completion }) => completion)
    .filter((completion) => completion !== undefined);
  const [, seenEventIds, accepted] = await runStatementsInOrder(
    tx,
    () => lockKeys(tx, keys),
    () => readInbox(tx, eventIds),
    () => completeJobs(tx, completions),
  );
  const newEventIds: string[] = [];
  const isGranted = items.map(({ eventId, completion }) => {
    if (completion !== undefined) return accepted.has(completion);
    if (eventId === undefined) return true;
    if (seenEventIds.has(eventId)) return false;
    // This also rejects a second copy within the same batch.
    seenEventIds.add(eventId);
    newEventIds.push(eventId);
    return true;
  });
  if (newEventIds.length > 0) effects.write(createInboxInsert(newEventIds));
  return isGranted;
}
