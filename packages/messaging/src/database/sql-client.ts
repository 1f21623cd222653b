/** Runs SQL on a connection pool or in a transaction. Values are always sent as parameters. */
export interface SqlClient {
  /** Runs a tagged template, and returns its rows. */
  query<Rows = unknown>(template: TemplateStringsArray, ...values: unknown[]): Promise<Rows>;
  /** Runs `text`, whose parameters are `$1`, `$2` and so on, and returns its rows. */
  queryText<Rows = unknown>(text: string, ...values: unknown[]): Promise<Rows>;
  /** Runs a tagged template, and returns the number of affected rows. */
  execute(template: TemplateStringsArray, ...values: unknown[]): Promise<number>;
  /** Runs `text`, and returns the number of affected rows. */
  executeText(text: string, ...values: unknown[]): Promise<number>;
  /** Present only on a transaction that sends statements in call order, without waiting for earlier results. */
  readonly pipeline?: {
    /** Sends a statement that only the commit waits for. If it fails, the commit must fail. */
    enqueue(text: string, ...values: unknown[]): void;
  };
}

/** The members of `SqlClient` that this package calls. */
export type SqlExecutor = Omit<SqlClient, 'queryText'>;

/**
 * Runs `work` in a READ COMMITTED transaction, and commits if `work` resolves. A rejection does not prove that nothing
 * was committed.
 */
export type RunTransaction<Tx> = <Result>(work: (tx: Tx) => Promise<Result>) => Promise<Result>;

/** Runs `steps` so that their statements execute in order. If `tx` has a pipeline, they share one round trip. */
export async function runStatementsInOrder<Results extends unknown[]>(
  tx: SqlExecutor,
  ...steps: { [Index in keyof Results]: () => PromiseLike<Results[Index]> }
): Promise<Results> {
  if (tx.pipeline) return (await Promise.all(steps.map((step) => step()))) as Results;
  const results: unknown[] = [];
  for (const step of steps) results.push(await step());
  return results as Results;
}

/** Truncates `text` to `maxLength`, and replaces control characters, because a `text` column rejects NUL. */
export function sanitizeText(text: string, maxLength: number): string {
  return text
    .slice(0, maxLength)
    .replace(/\p{Cc}+/gu, ' ')
    .toWellFormed();
}
