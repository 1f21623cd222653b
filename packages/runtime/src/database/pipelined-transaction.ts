import type { SqlClient } from '@backstitch/messaging';
import type pg from 'pg';
import { ignoreError } from './connection-pool.ts';
import { createSqlClient, getStatementName } from './sql-client.ts';

/**
 * The client of a transaction. Its statements run in call order, and those that are started together share a round
 * trip. Parameters must be primitives: send an array or an object as JSON.
 */
export type PipelinedSql = Required<SqlClient>;

/**
 * Runs `work` in a READ COMMITTED transaction. It commits if `work` and all its statements succeed, and otherwise
 * rolls back and rejects.
 */
export type RunPipelinedTransaction = <Result>(
  work: (tx: PipelinedSql) => Promise<Result>,
) => Promise<Result>;

function convertToText(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  if (typeof value === 'object') throw new TypeError('A parameter is an object: send it as JSON or text.');
  return String(value);
}

/**
 * Runs transactions on `pool`, which must be opened with `stopOnError`. BEGIN is sent with the first statements
 * and COMMIT with the last, so to read and then write takes two round trips.
 */
export function createTransactionRunner(pool: pg.Pool): RunPipelinedTransaction {
  return async (work) => {
    const client = await pool.connect();
    let hasEnded = false;
    let firstError: unknown;

    /** Once a statement has failed, each later one is rejected with the same error, which names the cause. */
    function sendQuery(query: pg.QueryConfig): Promise<pg.QueryResult> {
      if (firstError) return Promise.reject(firstError);
      return client.query(query).catch((error: unknown) => {
        firstError ??= error;
        throw firstError;
      });
    }

    function sendStatement(text: string, values: unknown[]): Promise<pg.QueryResult> {
      // The connection may be in another transaction by now.
      if (hasEnded) throw new Error('The transaction has ended.');
      return sendQuery({ name: getStatementName(text), text, values: values.map(convertToText) });
    }

    function enqueue(text: string, ...values: unknown[]): void {
      sendStatement(text, values).catch(ignoreError);
    }

    async function endTransaction(command: 'COMMIT' | 'ROLLBACK'): Promise<void> {
      hasEnded = true;
      try {
        const result = await sendQuery({ text: command });
        // PostgreSQL answers the COMMIT of a failed transaction with ROLLBACK, and with no error.
        if (result.command !== command) throw firstError ?? new Error('The transaction was rolled back.');
      } catch (error) {
        // Closing the connection rolls back.
        client.release(true);
        throw error;
      }
      client.release();
    }

    try {
      sendQuery({ text: 'BEGIN' }).catch(ignoreError);
      const result = await work({ ...createSqlClient(sendStatement), pipeline: { enqueue } });
      await endTransaction('COMMIT');
      return result;
    } catch (error) {
      if (!hasEnded) await endTransaction('ROLLBACK').catch(ignoreError);
      throw error;
    }
  };
}
