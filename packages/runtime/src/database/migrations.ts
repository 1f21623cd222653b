import { hash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import pWaitFor from 'p-wait-for';
import type pg from 'pg';
import { ignoreError, openConnectionPool } from './connection-pool.ts';
import type { SessionClient } from './session-client.ts';
import { canRunInTransaction, splitStatements } from './sql-script.ts';

interface Migration {
  name: string;
  script: string;
}

/** The advisory lock that Prisma Migrate takes, which serializes it with starting replicas. */
const MIGRATION_LOCK_ID = 72_707_369;
const LOCK_POLL_INTERVAL_MS = 100;

const CREATE_HISTORY_TABLE = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

/** For what `canRunInTransaction` cannot detect, such as the use of an enum value that the same script added. */
const NON_TRANSACTIONAL_SQL_STATES = ['25001', '55P04'];

/** Returns whether `client` got the lock. If so it stays in a transaction, because a session lock would not survive a pooler. */
async function tryAcquireMigrationLock(client: pg.ClientBase): Promise<boolean> {
  await client.query('BEGIN');
  const { rows } = await client.query(`SELECT pg_try_advisory_xact_lock(${MIGRATION_LOCK_ID}) AS acquired`);
  if (!rows[0].acquired) await client.query('ROLLBACK');
  return rows[0].acquired;
}

/** Throws unless the encoding is UTF8 or SQL_ASCII. Another would reject some users' text at run time. */
async function checkEncoding(client: pg.ClientBase): Promise<void> {
  const [{ server_encoding: encoding }] = (await client.query('SHOW server_encoding')).rows;
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII')
    throw new Error(`The database has the encoding ${encoding}: create it with ENCODING 'UTF8'`);
}

/** Returns the names of the applied migrations. Throws if one has failed and has not been resolved. */
async function readAppliedNames(client: pg.ClientBase): Promise<Set<string>> {
  await client.query(CREATE_HISTORY_TABLE);
  const { rows } = await client.query<{ name: string; failed: boolean; logs: string | null }>(
    `SELECT migration_name AS name, finished_at IS NULL AS failed, logs
     FROM _prisma_migrations WHERE rolled_back_at IS NULL`,
  );
  const failure = rows.find(({ failed }) => failed);
  if (failure) {
    throw new Error(
      `Migration ${failure.name} failed earlier (${failure.logs ?? 'it was interrupted'}). Undo or complete it, ` +
        `then run \`prisma migrate resolve\` with --rolled-back ${failure.name} or --applied ${failure.name}`,
    );
  }
  return new Set(rows.map(({ name }) => name));
}

/** Returns the id of the new history row, which counts as failed until `recordSuccess`. */
async function recordStart(client: pg.ClientBase, { name, script }: Migration): Promise<string> {
  const id = randomUUID();
  const insert = 'INSERT INTO public._prisma_migrations (id, checksum, migration_name) VALUES ($1, $2, $3)';
  await client.query(insert, [id, hash('sha256', script), name]);
  return id;
}

async function recordSuccess(client: pg.ClientBase, id: string): Promise<void> {
  await client.query(
    'UPDATE public._prisma_migrations SET finished_at = clock_timestamp(), applied_steps_count = 1 WHERE id = $1',
    [id],
  );
}

async function recordFailure(client: pg.ClientBase, id: string, error: unknown): Promise<void> {
  await client.query('UPDATE public._prisma_migrations SET logs = $2 WHERE id = $1', [id, String(error)]);
}

/**
 * Commits `migration` together with its history row, so that a crash leaves nothing to resolve.
 * Returns false, with nothing changed, if its script cannot run in a transaction.
 */
async function applyInTransaction(client: SessionClient, migration: Migration): Promise<boolean> {
  try {
    await client.query('BEGIN');
    const id = await recordStart(client, migration);
    await client.query(migration.script);
    await recordSuccess(client, id);
    await client.query('COMMIT');
    return true;
  } catch (error) {
    try {
      await client.query('ROLLBACK');
      if (NON_TRANSACTIONAL_SQL_STATES.includes((error as pg.DatabaseError).code ?? '')) return false;
      await recordFailure(client, await recordStart(client, migration), error);
    } catch {
      // The connection is lost, so the script is not at fault and the next run repeats it.
    }
    throw error;
  }
}

/** Commits each of `statements` separately, as Prisma does. */
async function applyByStatement(
  client: SessionClient,
  migration: Migration,
  statements: string[],
): Promise<void> {
  const id = await recordStart(client, migration);
  try {
    for (const statement of statements) await client.queryUnwrapped(statement);
    if (client.getTransactionStatus() !== 'I') throw new Error('The script has a BEGIN without a COMMIT');
  } catch (error) {
    // If the connection is lost, the row counts as failed without its `logs`.
    await client.queryUnwrapped('ROLLBACK').catch(ignoreError);
    await recordFailure(client, id, error).catch(ignoreError);
    throw error;
  }
  await recordSuccess(client, id);
}

async function applyMigration(client: SessionClient, migration: Migration): Promise<void> {
  const statements = splitStatements(migration.script);
  try {
    const isApplied = statements.every(canRunInTransaction) && (await applyInTransaction(client, migration));
    if (!isApplied) await applyByStatement(client, migration, statements);
  } catch (cause) {
    throw new Error(`Migration ${migration.name} failed: ${(cause as Error).message}`, { cause });
  }
}

/**
 * Applies the pending migrations in `directory` to the database at `url`, with no timeout. It does what
 * `prisma migrate deploy` does and keeps the same history, so either can follow the other. The CLI itself
 * would add seconds to each start, and a download of its engine to the first.
 */
export async function applyMigrations(url: string, directory: URL): Promise<void> {
  const entries = await readdir(directory, { withFileTypes: true });
  const names = entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();
  const pool = openConnectionPool({ url, maxConnections: 2 });
  await using cleanup = new AsyncDisposableStack();
  cleanup.defer(() => pool.end());
  const connectClient = async (): Promise<SessionClient> =>
    cleanup.adopt(await pool.connect(), (client) => client.release(true)) as pg.ClientBase as SessionClient;

  const lockClient = await connectClient();
  // A statement that blocked on the lock would deadlock with the holder's CREATE INDEX CONCURRENTLY.
  await pWaitFor(() => tryAcquireMigrationLock(lockClient), { interval: LOCK_POLL_INTERVAL_MS });
  const client = await connectClient();
  await checkEncoding(client);
  const appliedNames = await readAppliedNames(client);
  for (const name of names.filter((candidate) => !appliedNames.has(candidate))) {
    const script = await readFile(new URL(`${encodeURIComponent(name)}/migration.sql`, directory), 'utf8');
    await applyMigration(client, { name, script });
  }
  await lockClient.query('COMMIT');
}
