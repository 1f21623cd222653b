import pg from 'pg';

/** PostgreSQL settings by name. */
export type SessionSettings = Record<string, string | number>;

/** Overrides each default of the server, database or role that could change a result or abort a statement. */
export const BASE_SETTINGS: SessionSettings = {
  statement_timeout: 0,
  lock_timeout: 0,
  idle_in_transaction_session_timeout: 0,
  idle_session_timeout: 0,
  exit_on_error: 'off',
  // A statement that follows a lock must see what was committed while it waited.
  default_transaction_isolation: 'read committed',
  search_path: 'public',
  client_encoding: 'UTF8',
  datestyle: 'ISO, MDY',
  intervalstyle: 'postgres',
  timezone: 'UTC',
  extra_float_digits: 1,
  bytea_output: 'hex',
  standard_conforming_strings: 'on',
  array_nulls: 'on',
  transform_null_equals: 'off',
};

/** Added to `BASE_SETTINGS` for everything but migrations. */
export const SERVICE_SETTINGS: SessionSettings = {
  // A replica that loses its connection in mid-transaction must not keep its locks.
  idle_in_transaction_session_timeout: '5s',
  // Plan each statement once, and by index even if its table was still empty at the time.
  plan_cache_mode: 'force_generic_plan',
  enable_indexscan: 'on',
  enable_nestloop: 'on',
  enable_tidscan: 'on',
  enable_seqscan: 'off',
  enable_hashjoin: 'off',
  enable_mergejoin: 'off',
  // Unlike a bitmap scan, an index scan marks dead entries, which keeps the queue tables fast between vacuums.
  enable_bitmapscan: 'off',
  jit: 'off',
};

/** Returns one statement for each of `settings`, as a single string. The names must not be user input. */
export function formatSetStatements(scope: 'SESSION' | 'LOCAL', settings: SessionSettings): string {
  return Object.entries(settings)
    .map(([name, value]) => `SET ${scope} ${name} = ${pg.escapeLiteral(String(value))}`)
    .join('; ');
}
