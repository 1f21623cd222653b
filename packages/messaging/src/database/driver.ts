import type { RunTransaction, SqlExecutor } from './sql-client.ts';

/** The raw methods of a Prisma client or of one of its transactions. */
export interface PrismaRawClient extends Pick<SqlExecutor, 'pipeline'> {
  $queryRaw<Rows = unknown>(template: TemplateStringsArray, ...values: unknown[]): PromiseLike<Rows>;
  $executeRaw(template: TemplateStringsArray, ...values: unknown[]): PromiseLike<number>;
  $executeRawUnsafe(text: string, ...values: unknown[]): PromiseLike<number>;
}

/** A database client or transaction that this package accepts: a `SqlClient`, or an object with Prisma's raw methods. */
export type SqlDriver = SqlExecutor | PrismaRawClient;

/** Like `RunTransaction`, but `work` gets `sql` for this package's statements, and `tx` for the user's callbacks. */
export type RunSqlTransaction<Tx = unknown> = <Result>(
  work: (sql: SqlExecutor, tx: Tx) => Promise<Result>,
) => Promise<Result>;

/** Adapts `driver` if it has Prisma's methods. A `SqlClient` is returned as it is, so its statements have no overhead. */
export function toSqlExecutor(driver: SqlDriver): SqlExecutor {
  if (!('$queryRaw' in driver)) return driver;
  return {
    query: async (template, ...values) => driver.$queryRaw(template, ...values),
    execute: async (template, ...values) => driver.$executeRaw(template, ...values),
    executeText: async (text, ...values) => driver.$executeRawUnsafe(text, ...values),
    pipeline: driver.pipeline,
  };
}

/** Wraps `transaction` so that its work gets both a `SqlExecutor` and the driver's own transaction object. */
export function adaptTransaction<Tx extends SqlDriver>(
  transaction: RunTransaction<Tx>,
): RunSqlTransaction<Tx> {
  return (work) => transaction((tx) => work(toSqlExecutor(tx), tx));
}
