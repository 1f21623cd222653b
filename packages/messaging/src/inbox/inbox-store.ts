import type { SqlExecutor } from '../database/sql-client.ts';
import type { Write } from '../database/writes.ts';

/**
 * Siblings are the events of one outbox row, whose ids differ only in a trailing index. Siblings that arrive in one
 * batch share an inbox row, so a batch costs few inserts.
 */
export interface InboxRow {
  id: string;
  /** The indexes of the siblings of `id` that this row also records. */
  siblings: number[] | null;
}

/** The index has at most three digits, which bounds the range to scan if a producer numbers all its events this way. */
const SIBLING_ID = /^(.* [\da-f-]{36}\.)(?:0|[1-9]\d{0,2})$/;
const MAX_SIBLING_INDEX = '999';

/** Returns the prefix that `id` shares with its siblings, or undefined if it cannot have any. */
function getSiblingPrefix(id: string): string | undefined {
  return SIBLING_ID.exec(id)?.[1];
}

const getSiblingIndex = (id: string): number => Number(id.slice(id.lastIndexOf('.') + 1));

/** Groups `eventIds` into rows, one for each set of siblings. */
export function toInboxRows(eventIds: string[]): InboxRow[] {
  const groups = Map.groupBy(eventIds, (id, index) => getSiblingPrefix(id) ?? index);
  return Array.from(groups.values(), ([id = '', ...siblingIds]) => ({
    id,
    siblings: siblingIds.length === 0 ? null : siblingIds.map(getSiblingIndex),
  }));
}

/** Returns every event id that `rows` record. */
export function toEventIds(rows: InboxRow[]): string[] {
  return rows.flatMap(({ id, siblings }) => {
    const prefix = getSiblingPrefix(id);
    return [id, ...(siblings ?? []).map((index) => `${prefix}${index}`)];
  });
}

/** Returns the ranges of the column `id` that contain any rows for `eventIds`. */
export function getIdRanges(eventIds: string[]): { low: string; high: string }[] {
  return toInboxRows(eventIds).map(({ id }) => {
    const prefix = getSiblingPrefix(id);
    return prefix === undefined ? { low: id, high: id } : { low: prefix, high: prefix + MAX_SIBLING_INDEX };
  });
}

/**
 * Returns a set that contains each of `eventIds` that has been handled, and possibly other ids. Their keys must be
 * locked.
 */
export async function readInbox(tx: SqlExecutor, eventIds: string[]): Promise<Set<string>> {
  if (eventIds.length === 0) return new Set();
  const rows = await tx.query<InboxRow[]>`
    SELECT id, siblings
    FROM jsonb_to_recordset(${JSON.stringify(getIdRanges(eventIds))}::jsonb) AS id_range(low text, high text),
    LATERAL (SELECT * FROM messaging.inbox WHERE id BETWEEN low AND high OFFSET 0) AS found`;
  return new Set(toEventIds(rows));
}

/** Returns a write that records `eventIds` as handled. */
export function createInboxInsert(eventIds: string[]): Write {
  const text = `
    INSERT INTO messaging.inbox (id, siblings)
    SELECT * FROM jsonb_to_recordset($1::jsonb) AS received(id text, siblings integer[])`;
  return { text, values: [JSON.stringify(toInboxRows(eventIds))] };
}
