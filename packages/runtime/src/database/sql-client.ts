import { hash } from 'node:crypto';
import type { SqlClient } from '@backstitch/messaging';
import { LRUCache } from 'lru-cache';
import type pg from 'pg';

/** Sends the statement `text` with the parameters `values`. */
export type SendStatement = (text: string, values: unknown[]) => Promise<pg.QueryResult>;

const templateTexts = new WeakMap<TemplateStringsArray, string>();
const statementNames = new LRUCache<string, string>({
  max: 1_000,
  memoMethod: (text) => hash('sha1', text, 'base64url'),
});

/** Returns the prepared statement name for `text`, under which each connection parses and plans it only once. */
export function getStatementName(text: string): string {
  return statementNames.memo(text);
}

function getTemplateText(parts: TemplateStringsArray): string {
  return templateTexts.getOrInsertComputed(parts, () =>
    parts.reduce((text, part, index) => `${text}$${index}${part}`),
  );
}

/** Returns a `SqlClient` that runs every statement through `send`. As in `pg`, a `bigint` is returned as a string. */
export function createSqlClient(send: SendStatement): SqlClient {
  const queryRows = async <Rows>(text: string, values: unknown[]): Promise<Rows> =>
    (await send(text, values)).rows as Rows;
  const countRows = async (text: string, values: unknown[]): Promise<number> =>
    (await send(text, values)).rowCount ?? 0;
  return {
    query: (parts, ...values) => queryRows(getTemplateText(parts), values),
    queryText: (text, ...values) => queryRows(text, values),
    execute: (parts, ...values) => countRows(getTemplateText(parts), values),
    executeText: (text, ...values) => countRows(text, values),
  };
}
