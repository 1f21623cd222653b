import { setImmediate } from 'node:timers/promises';
import { splitIntoChunks } from '../chunks.ts';
import { toRecord } from '../cloud-event.ts';
import type { SqlExecutor } from '../database/sql-client.ts';
import { type DeadLetterDraft, insertDeadLetters } from '../dead-letters/dead-letter-store.ts';
import { getErrorMessage } from '../errors.ts';
import { createErrorReporter, type ReportEvent } from '../events.ts';
import { startPeriodicTask } from '../periodic-task.ts';
import { type OutgoingRecord, RecordsRejectedError, type Transport } from '../transport.ts';
import { leaseUnsentRows, MAX_ROWS_PER_POLL, markRowsSent, type OutboxRow } from './outbox-store.ts';

/** Sends committed outbox rows to the broker, at least once each. */
export interface Relay {
  /**
   * Queues the just-committed `row` for sending, within 100 ms if `canWait`. If the send fails, or the queue is full,
   * or the process crashes, a later poll of the outbox finds the row.
   */
  enqueueRow(row: OutboxRow, canWait: boolean): void;
  pollNow(): void;
  /** Sends the queued rows, marks the sent ones, and stops polling. */
  stop(): Promise<void>;
}

const POLL_INTERVAL_MS = 1_000;
const MARK_DELAY_MS = 500;
const MAX_SEND_DELAY_MS = 100;
const MAX_QUEUED_ROWS = 200;
const RECORDS_PER_SEND = 1_000;

/** Sends `records`, and bisects each request that the broker rejects. Returns the records that it rejects singly. */
export async function sendWithBisection(
  transport: Transport,
  records: OutgoingRecord[],
): Promise<DeadLetterDraft[]> {
  try {
    await transport.send(records);
    return [];
  } catch (error) {
    if (!(error instanceof RecordsRejectedError)) throw error;
    if (records.length === 1)
      return records.map((record) => ({ record, cause: 'unsendable', error: getErrorMessage(error) }));
    const middleIndex = Math.ceil(records.length / 2);
    const rejected = await sendWithBisection(transport, records.slice(0, middleIndex));
    return [...rejected, ...(await sendWithBisection(transport, records.slice(middleIndex)))];
  }
}

/** Starts a relay that publishes events with `source` as their CloudEvents source. */
export function startRelay(
  source: string,
  sql: SqlExecutor,
  transport: Transport,
  report: ReportEvent,
): Relay {
  const queuedRows: OutboxRow[] = [];
  const sentIds: string[] = [];
  let sendTimer: NodeJS.Timeout | undefined;
  let markTimer: NodeJS.Timeout | undefined;
  const onError = createErrorReporter(report, 'publishing');

  /**
   * Marks the rows of `sentIds` as sent. It is deferred by `MARK_DELAY_MS`, so that several rows share the statement.
   */
  async function flushSentIds(): Promise<void> {
    clearTimeout(markTimer);
    markTimer = undefined;
    // After a crash before this update the rows are sent again, and each consumer's inbox drops the duplicates.
    if (sentIds.length > 0) await markRowsSent(sql, sentIds.splice(0)).catch(onError);
  }

  async function sendRows(rows: OutboxRow[]): Promise<undefined> {
    if (rows.length === 0) return;
    const records = rows.flatMap(({ id, createdAt, events }) =>
      events.map((event, index) => toRecord(event, `${id}.${index}`, source, createdAt)),
    );
    for (const chunk of splitIntoChunks(records, RECORDS_PER_SEND))
      await insertDeadLetters(sql, await sendWithBisection(transport, chunk), report);
    report({ type: 'published', eventTypes: rows.flatMap(({ events }) => events.map(({ type }) => type)) });
    sentIds.push(...rows.map(({ id }) => id));
    markTimer ??= setTimeout(flushSentIds, MARK_DELAY_MS);
  }

  async function pollOutbox(): Promise<boolean> {
    const rows = await leaseUnsentRows(sql);
    await sendRows(rows);
    return rows.length === MAX_ROWS_PER_POLL;
  }

  async function sendQueuedRows(): Promise<undefined> {
    // The HTTP responses and job requests of the same commit are written first, because clients wait for them.
    await setImmediate();
    clearTimeout(sendTimer);
    sendTimer = undefined;
    await sendRows(queuedRows.splice(0));
  }

  const sender = startPeriodicTask(POLL_INTERVAL_MS, sendQueuedRows, onError);
  const poller = startPeriodicTask(POLL_INTERVAL_MS, pollOutbox, onError);

  return {
    enqueueRow(row, canWait) {
      if (queuedRows.length < MAX_QUEUED_ROWS) queuedRows.push(row);
      if (canWait) sendTimer ??= setTimeout(sender.wake, MAX_SEND_DELAY_MS);
      else sender.wake();
    },
    pollNow: poller.wake,
    async stop() {
      await Promise.all([sender.stop(), poller.stop()]);
      await sendQueuedRows().catch(onError);
      await flushSentIds();
    },
  };
}
