import type { ConsoleClient } from '@backstitch/client';
import type { ParticipantName } from '@backstitch/contracts';
import type { Offsets, Transport } from '@backstitch/messaging';
import type { Stack } from '@backstitch/stack';
import pWaitFor from 'p-wait-for';
import type { OrderRestore } from '../restore-losses.ts';
import { runQuery } from '../sql.ts';

export const WAIT_TIMEOUT_MS = 180_000;
const POLL_INTERVAL_MS = 250;

/** The dependencies of restore and deletion steps. */
export interface DataLossContext {
  stack: Stack;
  client: ConsoleClient;
  kafka: Transport;
  onProgress(text: string): void;
  /** Aborted when the run ends. */
  signal: AbortSignal;
  /** Each restore of Order appends one entry. */
  orderRestores: OrderRestore[];
  /**
   * Calls `attempt` until it returns something other than false, and returns that. A rejection is retried too, because
   * other steps kill Kafka and PostgreSQL meanwhile. `description` completes "waiting for" in the timeout's error.
   */
  waitUntil<Result>(description: string, attempt: () => Promise<Result | false>): Promise<Result>;
  /** Runs `sql` in the database of `service`, and returns the rows. Waits for the database if it is down. */
  queryRows<Row extends object>(service: ParticipantName, sql: string): Promise<Row[]>;
  /** Like `queryRows`, for `sql` that selects one number as `count`. */
  queryCount(service: ParticipantName, sql: string): Promise<number>;
  /** Waits until the checkpoints of `service` are past every record that Kafka has deleted from `topics`. */
  waitUntilPastDeletions(service: ParticipantName, topics: string[]): Promise<void>;
}

type Dependencies = Pick<DataLossContext, 'stack' | 'client' | 'kafka' | 'onProgress' | 'signal'>;

export function createDataLossContext(dependencies: Dependencies): DataLossContext {
  const { stack, kafka, signal } = dependencies;

  function waitUntil<Result>(description: string, attempt: () => Promise<Result | false>): Promise<Result> {
    const timeoutError = new Error(
      `Timed out after ${WAIT_TIMEOUT_MS / 1_000} s waiting for ${description}.`,
    );
    const { message } = timeoutError;
    function recordError(error: unknown): false {
      timeoutError.message = `${message} The last error was ${error}`;
      return false;
    }
    const timeout = { milliseconds: WAIT_TIMEOUT_MS, message: timeoutError };
    return pWaitFor(
      () => attempt().then((result) => result !== false && pWaitFor.resolveWith(result), recordError),
      { interval: POLL_INTERVAL_MS, timeout, signal },
    );
  }

  function queryRows<Row extends object>(service: ParticipantName, sql: string): Promise<Row[]> {
    return waitUntil(`the database of ${service}`, () => runQuery<Row>(stack.getDatabaseUrl(service), sql));
  }

  return {
    ...dependencies,
    orderRestores: [],
    waitUntil,
    queryRows,
    queryCount: async (service, sql) => Number((await queryRows<{ count: string }>(service, sql))[0]?.count),
    async waitUntilPastDeletions(service, topics) {
      const sql = 'SELECT topic_partition, next_offset FROM messaging.checkpoints';
      await waitUntil(`${service} to skip the deleted records`, async () => {
        const startOffsets = await kafka.fetchStartOffsets(topics);
        const rows = await queryRows<{ topic_partition: string; next_offset: string }>(service, sql);
        const checkpoints = new Map(rows.map((row) => [row.topic_partition, Number(row.next_offset)]));
        return countRecordsBetween(checkpoints, startOffsets) === 0;
      });
    },
  };
}

/** Returns the number of records from the offsets `from` up to the offsets `to`, over all partitions of `to`. */
export function countRecordsBetween(from: Offsets, to: Offsets): number {
  return to.entries().reduce((sum, [key, offset]) => sum + Math.max(0, offset - (from.get(key) ?? 0)), 0);
}
