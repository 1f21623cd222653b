import { Router } from 'express';
import type { Database } from '../database/database.ts';
import { exportRequestSchema } from './export-request.ts';
import { validateRequestValue } from './problem.ts';

/**
 * Returns a router for `POST /export`, from which an audit reads the rows of `select` by their UUID column `idColumn`.
 * A `select` that joins tables is a function, so that it can put the clauses that choose the page on each of them.
 * PostgreSQL writes the JSON, so a page of thousands barely uses the service's event loop.
 */
export function createExportRouter(
  { pool }: Database,
  idColumn: string,
  select: string | ((pageClauses: string) => string),
): Router {
  const buildQuery = (pageClauses: string): string => `
    SELECT coalesce(json_agg(page), '[]')::text AS json
    FROM (SELECT * FROM (${typeof select === 'string' ? select : select(pageClauses)}) AS exported ${pageClauses}) AS page`;
  const selectByIds = buildQuery(`WHERE "${idColumn}" = ANY ($1::uuid[]) ORDER BY "${idColumn}"`);
  const selectPage = buildQuery(`WHERE "${idColumn}" > $1::uuid ORDER BY "${idColumn}" LIMIT $2`);
  return Router().post('/export', async (request, response) => {
    const body = validateRequestValue(exportRequestSchema, request.body);
    const { rows } = await ('ids' in body
      ? pool.query(selectByIds, [body.ids])
      : pool.query(selectPage, [body.after, body.limit]));
    response.type('json').end(rows[0].json);
  });
}
