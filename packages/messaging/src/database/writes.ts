import type { SqlExecutor } from './sql-client.ts';

/** One INSERT, UPDATE or DELETE statement. `text` contains no data, and `$` only in its parameter placeholders. */
export interface Write {
  text: string;
  values: unknown[];
}

/**
 * Executes `writes` as one statement, because a round trip costs more than a small write. They share one snapshot, so
 * no two may change the same row.
 */
export async function executeCombinedWrites(tx: SqlExecutor, writes: Write[]): Promise<void> {
  if (writes.length === 0) return;
  const values: unknown[] = [];
  const clauses = writes.map((write, index) => {
    const text = write.text.replace(/\$(\d+)/g, (_, digits) => `$${values.length + Number(digits)}`);
    values.push(...write.values);
    return `write_${index} AS (${text})`;
  });
  const statement = `WITH ${clauses.join(', ')} SELECT`;
  if (tx.pipeline) tx.pipeline.enqueue(statement, ...values);
  else await tx.executeText(statement, ...values);
}
