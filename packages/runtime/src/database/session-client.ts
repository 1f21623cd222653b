import { Socket } from 'node:net';
import pg from 'pg';
import { BASE_SETTINGS, formatSetStatements, type SessionSettings } from './session-settings.ts';

/** The options of `SessionClient.configure`. */
export interface SessionOptions {
  /** Added to `BASE_SETTINGS`. */
  settings?: SessionSettings;
  /** Guarantees that a statement which is pipelined after a failed BEGIN does not run and commit by itself. */
  stopOnError?: boolean;
  /** `session` or `transaction`. By default a connection through any pooler is treated as `transaction`. */
  poolMode?: string;
  /** The unique `application_name` of the client's startup message. */
  loginName: string;
  onQueryError?(error: unknown): void;
}

interface ServerState {
  loginName: string;
  readOnly: boolean;
  synchronousCommit: string;
  hasTransactionTimeout: boolean;
}

const BEGIN = 'BEGIN ISOLATION LEVEL READ COMMITTED';

const READ_SERVER_STATE = `
  ${BEGIN};
  SET LOCAL statement_timeout = 0;
  SELECT (SELECT reset_val FROM pg_settings WHERE name = 'application_name') AS "loginName",
         current_setting('transaction_read_only')::boolean AS "readOnly",
         current_setting('synchronous_commit') AS "synchronousCommit",
         current_setting('transaction_timeout', true) IS NOT NULL AS "hasTransactionTimeout";
  COMMIT`;

/** The SQLSTATE `read_only_sql_transaction`. */
export const READ_ONLY_SQL_STATE = '25006';

/** Returns an error whose `code` is `READ_ONLY_SQL_STATE`, so that it is classified as an outage. */
export function createReadOnlyError(): Error {
  const message = 'The database is read-only: it is a standby, or default_transaction_read_only is on';
  return Object.assign(new Error(message), { code: READ_ONLY_SQL_STATE });
}

/**
 * A client in pipeline mode whose statements all run under our settings.
 *
 * A dedicated session gets the settings once, and keeps prepared statements. A pooler in transaction mode may
 * give each transaction another session. There, each transaction starts with SET LOCAL, a statement outside a
 * transaction is wrapped in one, and no statement is named. Transactions must be delimited by the exact texts
 * `BEGIN`, `COMMIT` and `ROLLBACK`, as Prisma's are.
 *
 * It is a subclass, passed to the pool's `Client` option, because Prisma's adapter accepts only a `pg.Pool` and calls
 * its clients' `query` directly. It uses only public members of `pg.Client`.
 */
export class SessionClient extends pg.Client {
  readonly #socket: Socket;
  #onQueryError: SessionOptions['onQueryError'];
  /** Defined only if the session is shared, and so cannot hold the settings. */
  #localSettings: SessionSettings | undefined;
  #beginText = BEGIN;
  /** The result of BEGIN, while a transaction is open on a shared session. */
  #transactionStart: Promise<pg.QueryResult> | undefined;

  constructor(config: pg.ClientConfig = {}) {
    const socket = (config.stream?.() as Socket | undefined) ?? new Socket();
    super({ ...config, stream: () => socket });
    this.#socket = socket;
  }

  /** Must be called before the first query. Rejects if the server is read-only, so that a pool keeps only primaries. */
  async configure({
    settings,
    stopOnError,
    poolMode,
    loginName,
    onQueryError,
  }: SessionOptions): Promise<void> {
    const results = [await this.#send(READ_SERVER_STATE)].flat();
    const [server] = results.flatMap(({ rows }) => rows) as [ServerState];
    if (server.readOnly) throw createReadOnlyError();

    const allSettings: SessionSettings = {
      ...BASE_SETTINGS,
      // It exists from PostgreSQL 17.
      ...(server.hasTransactionTimeout && { transaction_timeout: 0 }),
      // Only `remote_apply` is at least as durable as `on`.
      synchronous_commit: server.synchronousCommit === 'remote_apply' ? 'remote_apply' : 'on',
      ...settings,
    };
    // A pooler opens its sessions with its own startup message, so their default application_name is not loginName.
    const isShared = poolMode ? poolMode === 'transaction' : server.loginName !== loginName;
    if (isShared) {
      this.#localSettings = allSettings;
      this.#beginText = `${BEGIN}; ${formatSetStatements('LOCAL', allSettings)}`;
    } else {
      if (stopOnError) allSettings.exit_on_error = 'on';
      await this.#send(formatSetStatements('SESSION', allSettings));
    }
    this.#onQueryError = onQueryError;
  }

  // biome-ignore lint/suspicious/noExplicitAny: one signature has to satisfy all the overloads of pg.Client.query
  override query(query: any, values?: any, callback?: any): any {
    if (typeof values === 'function') return this.query(query, undefined, values);
    const result = this.#localSettings ? this.#sendOnSharedSession(query, values) : this.#send(query, values);
    result.then(
      (queryResult) => callback?.(undefined, queryResult),
      (error: unknown) => {
        this.#onQueryError?.(error);
        callback?.(error);
      },
    );
    return callback ? undefined : result;
  }

  /** Runs `text` without wrapping it in a transaction, as CREATE INDEX CONCURRENTLY requires. */
  async queryUnwrapped(text: string): Promise<void> {
    if (!this.#localSettings) return void (await this.#send(text));
    // A pooler keeps one session until it has answered every pipelined query.
    const resetStatements = Object.keys(this.#localSettings).map((name) => `RESET ${name}`);
    await this.#sendBetween(
      formatSetStatements('SESSION', this.#localSettings),
      text,
      resetStatements.join('; '),
    );
  }

  #sendOnSharedSession(query: string | pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult> {
    const unnamed = typeof query === 'string' ? { text: query } : { ...query, name: undefined };
    if (unnamed.text === 'BEGIN') {
      this.#transactionStart = this.#send(this.#beginText);
      return this.#transactionStart;
    }
    const transactionStart = this.#transactionStart;
    if (!transactionStart) return this.#sendBetween(this.#beginText, unnamed, 'COMMIT', values);
    if (unnamed.text === 'COMMIT' || unnamed.text === 'ROLLBACK') this.#transactionStart = undefined;
    // A shared session cannot have exit_on_error set before BEGIN, so `stopOnError` costs a round trip here.
    return transactionStart.then(() => this.#send(unnamed, values));
  }

  /** Sends `before`, `query` and `after` in one round trip. Returns the result of `query`, or the first error. */
  async #sendBetween(
    before: string,
    query: string | pg.QueryConfig,
    after: string,
    values?: unknown[],
  ): Promise<pg.QueryResult> {
    const results = [this.#send(before), this.#send(query, values), this.#send(after)] as const;
    await Promise.allSettled(results);
    return (await Promise.all(results))[1];
  }

  /** Queries that are sent before the microtask queue is empty share one write, unless TLS bypasses the socket. */
  #send(query: string | pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult> {
    if (this.#socket.writableCorked === 0) {
      this.#socket.cork();
      process.nextTick(() => this.#socket.uncork());
    }
    return super.query(query, values);
  }
}
