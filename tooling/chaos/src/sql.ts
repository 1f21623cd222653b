import pg from 'pg';

/** Runs the SQL `text` with `values` on a new connection to `url`, and returns the rows. */
export async function runQuery<Row extends object>(
  url: string,
  text: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new pg.Client(url);
  // If the server is killed, the query rejects too and reports the error.
  client.on('error', () => {});
  try {
    await client.connect();
    return (await client.query<Row>(text, values)).rows;
  } finally {
    await client.end();
  }
}
