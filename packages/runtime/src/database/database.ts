import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SqlClient } from '@backstitch/messaging';
import { PrismaPg } from '@prisma/adapter-pg';
import pWaitFor from 'p-wait-for';
import type pg from 'pg';
import { z } from 'zod';
import type { Logger } from '../telemetry/log.ts';
import { openConnectionPool } from './connection-pool.ts';
import { databaseUrlSchema } from './database-url.ts';
import { createTransactionRunner, type RunPipelinedTransaction } from './pipelined-transaction.ts';
import { createReadOnlyError, READ_ONLY_SQL_STATE } from './session-client.ts';
import { SERVICE_SETTINGS } from './session-settings.ts';
import { createSqlClient, getStatementName } from './sql-client.ts';

/** The variables that configure the connection to PostgreSQL. */
export const databaseVariables = {
  DATABASE_URL: databaseUrlSchema,
  DATABASE_POOL_SIZE: z.coerce.number().int().min(2).max(100).default(4),
};
/** The parsed values of `databaseVariables`. */
export type DatabaseConfig = z.infer<z.ZodObject<typeof databaseVariables>>;

const QUERY_TIMEOUT_MS = 60_000;
const TRANSACTION_TIMEOUT_MS = 15_000;
const PROBE_TIMEOUT_MS = 2_000;

/** A full disk or an I/O error. The probe's small write may still succeed, so the probe fails for a period after one. */
const STORAGE_SQL_STATE = /^(53100|58...)$/;
const UNREADY_AFTER_STORAGE_ERROR_MS = 5_000;

/** Creates and deletes a large object: a logged write that needs no table, and waits for any synchronous standby. */
const WRITE_PROBE = `
  SELECT CASE WHEN NOT current_setting('transaction_read_only')::boolean THEN lo_unlink(lo_create(0)) END AS written`;

/** A service's connections to its database. */
export interface Database {
  /** For the service's own `PrismaClient`. */
  readonly clientOptions: { adapter: PrismaPg; transactionOptions: { maxWait: number; timeout: number } };
  readonly pool: pg.Pool;
  /** Runs single statements on `pool`, without the overhead of Prisma. */
  readonly sql: SqlClient;
  /** Runs transactions one at a time on a dedicated connection, so that readers on `pool` cannot delay them. */
  readonly transaction: RunPipelinedTransaction;
  /** Like `transaction`, but with no timeout and on a temporary connection. */
  readonly migrationTransaction: RunPipelinedTransaction;
  /** Commits a small write, and rejects with the cause if that fails. */
  probe(): Promise<void>;
  /** Returns whether `probe` succeeds within `PROBE_TIMEOUT_MS`. This is the database's readiness check. */
  canCommit(): Promise<boolean>;
  close(): Promise<void>;
}

/**
 * Returns the connection pools for `config`. They connect on demand, each connection through a socket from
 * `createSocket`.
 */
export function openDatabase(config: DatabaseConfig, createSocket = (): Socket => new Socket()): Database {
  const url = config.DATABASE_URL;
  const sockets = new Set<Socket>();
  let storageError: { error: unknown; expiresAtMs: number } | undefined;
  let runningProbe: Promise<void> | undefined;

  function createTrackedSocket(): Socket {
    const socket = createSocket();
    sockets.add(socket);
    return socket.once('close', () => sockets.delete(socket));
  }

  function onQueryError(error: unknown): void {
    const sqlState = (error as Partial<pg.DatabaseError>).code ?? '';
    // After a failover the open connections still lead to the old primary. New ones resolve the host again.
    if (sqlState === READ_ONLY_SQL_STATE) for (const socket of sockets) socket.destroy();
    if (STORAGE_SQL_STATE.test(sqlState))
      storageError = { error, expiresAtMs: performance.now() + UNREADY_AFTER_STORAGE_ERROR_MS };
  }

  const commonOptions = { url, settings: SERVICE_SETTINGS, createSocket: createTrackedSocket, onQueryError };
  const pool = openConnectionPool({
    ...commonOptions,
    maxConnections: config.DATABASE_POOL_SIZE,
    queryTimeoutMs: QUERY_TIMEOUT_MS,
  });
  const transactionPool = openConnectionPool({
    ...commonOptions,
    maxConnections: 1,
    queryTimeoutMs: TRANSACTION_TIMEOUT_MS,
    stopOnError: true,
  });

  async function commitProbeWrite(): Promise<void> {
    if (storageError && performance.now() < storageError.expiresAtMs) throw storageError.error;
    const { rows } = await pool.query(WRITE_PROBE);
    if (rows[0].written) return;
    const error = createReadOnlyError();
    onQueryError(error);
    throw error;
  }

  /** Concurrent callers share one write, so that probes which hang cannot fill the pool. */
  function probe(): Promise<void> {
    runningProbe ??= commitProbeWrite().finally(() => {
      runningProbe = undefined;
    });
    return runningProbe;
  }

  function canCommit(): Promise<boolean> {
    const timeout = sleep(PROBE_TIMEOUT_MS, false, { ref: false });
    return Promise.race([probe().then(() => true), timeout]).catch(() => false);
  }

  return {
    pool,
    clientOptions: {
      adapter: new PrismaPg(pool, { statementNameGenerator: ({ sql }) => getStatementName(sql) }),
      transactionOptions: { maxWait: 5_000, timeout: TRANSACTION_TIMEOUT_MS },
    },
    sql: createSqlClient((text, values) => pool.query({ name: getStatementName(text), text, values })),
    transaction: createTransactionRunner(transactionPool),
    async migrationTransaction(work) {
      const migrationPool = openConnectionPool({ url, maxConnections: 1, stopOnError: true });
      return createTransactionRunner(migrationPool)(work).finally(() => migrationPool.end());
    },
    probe,
    canCommit,
    close: async () => void (await Promise.all([pool.end(), transactionPool.end()])),
  };
}

/** Resolves once `database` can commit, and logs the cause about every 10 s until then. */
export async function waitForDatabase(database: Database, log: Logger): Promise<void> {
  let nextWarningAtMs = performance.now() + 5_000;
  function logFailure(error: unknown): false {
    if (performance.now() < nextWarningAtMs) return false;
    nextWarningAtMs = performance.now() + 10_000;
    log.warn({ cause: String(error) }, 'waiting for the database of DATABASE_URL');
    return false;
  }
  await pWaitFor(() => database.probe().then(() => true, logFailure), { interval: 200 });
}
