import { runSql } from './postgres.ts';

/** Returns every row of every table in the databases at `urls`, as one text with a line for each row. */
export async function dumpRows(urls: string[]): Promise<string> {
  const dumps = urls.map(async (url) => {
    const tables = await runSql(
      url,
      `SELECT format('%I.%I', schemaname, relname) AS name FROM pg_stat_user_tables`,
    );
    const queries = tables.map(
      ({ name }) => `SELECT '${name} ' || to_jsonb(stored)::text AS line FROM ${name} stored`,
    );
    return (await runSql(url, queries.join(' UNION ALL '))).map(({ line }) => line);
  });
  return (await Promise.all(dumps)).flat().join('\n');
}
