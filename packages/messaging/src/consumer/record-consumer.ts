import { splitIntoChunks } from '../chunks.ts';
import { type CloudEvent, fromRecord } from '../cloud-event.ts';
import type { SqlExecutor } from '../database/sql-client.ts';
import {
  computeRecordId,
  type DeadLetterDraft,
  type DueDeadLetter,
  deleteDeadLetters,
  insertDeadLetters,
  leaseDueDeadLetters,
  listDeadLetters,
  makeDeadLettersDue,
  RETRY_BATCH_SIZE,
  type RedriveResult,
} from '../dead-letters/dead-letter-store.ts';
import { getErrorMessage, Unavailable } from '../errors.ts';
import type { ReportEvent } from '../events.ts';
import { sendWithBisection } from '../outbox/relay.ts';
import type { WorkItem } from '../processor/work-item.ts';
import type { IncomingRecord, Transport } from '../transport.ts';

/**
 * Converts `event` to an input, or returns undefined to skip it. If it throws, the event becomes a dead letter, which is
 * retried automatically only if the error is `Unavailable`.
 */
export type ReadEvent<Input> = (event: CloudEvent) => Input | undefined;

interface RecordConsumerOptions<Input> {
  sql: SqlExecutor;
  transport: Transport;
  read: ReadEvent<Input>;
  keyOf(input: Input): string;
  submit(item: WorkItem<Input>): Promise<unknown>;
  report: ReportEvent;
}

/** Passes Kafka records to the processor, and stores those that fail as dead letters. */
export interface RecordConsumer {
  /** Resolves once each of `records` is handled, skipped or stored as a dead letter. Rejects only in an outage. */
  consumeRecords(records: IncomingRecord[]): Promise<void>;
  /** Retries one batch of due dead letters, and returns whether more may be due. */
  retryDeadLetters(): Promise<boolean>;
  /** Retries the dead letter `id`. Without `id`, it retries the oldest batch, and makes all others due. */
  redriveDeadLetters(id?: string): Promise<RedriveResult>;
}

/** A compressed batch can hold more records than the processor's queue, so it is submitted in chunks. */
const RECORDS_PER_CHUNK = 3_000;

/** Creates a consumer that converts records with `read`, and passes the inputs to `submit`. */
export function createRecordConsumer<Input>(options: RecordConsumerOptions<Input>): RecordConsumer {
  const { sql, transport, read, keyOf, submit, report } = options;

  /** Submits `records` to the processor, and returns those that could not be read or handled. */
  async function submitRecords(records: IncomingRecord[]): Promise<DeadLetterDraft[]> {
    const failures: DeadLetterDraft[] = [];
    const submissions: Promise<unknown>[] = [];
    for (const record of records) {
      try {
        const event = fromRecord(record);
        const input = read(event);
        if (input === undefined) continue;
        const { source, id, traceparent, tracestate } = event;
        const item = { key: keyOf(input), eventId: `${source} ${id}`, input, traceparent, tracestate };
        submissions.push(
          submit(item).catch((error: unknown) => {
            if (error instanceof Unavailable) throw error;
            failures.push({ record, cause: 'failed', error: getErrorMessage(error) });
          }),
        );
      } catch (error) {
        failures.push({
          record,
          cause: error instanceof Unavailable ? 'failed' : 'unreadable',
          error: getErrorMessage(error),
        });
      }
    }
    await Promise.all(submissions);
    return failures;
  }

  async function consumeRecords(records: IncomingRecord[]): Promise<void> {
    for (const chunk of splitIntoChunks(records, RECORDS_PER_CHUNK))
      await insertDeadLetters(sql, await submitRecords(chunk), report);
  }

  /** Retries the leased dead letters `due`, deletes those that succeed, and returns their count. */
  async function retryLeased(due: DueDeadLetter<IncomingRecord>[]): Promise<number> {
    if (due.length === 0) return 0;
    const incoming = due.filter(({ cause }) => cause !== 'unsendable');
    const failures = await submitRecords(incoming.map(({ record }) => record));
    for (const { cause, record } of due)
      if (cause === 'unsendable') failures.push(...(await sendWithBisection(transport, [record])));
    // These were reported when they were first stored.
    await insertDeadLetters(sql, failures, () => {});
    const failedIds = new Set(failures.map(({ record }) => computeRecordId(record)));
    const succeededIds = due.map(({ id }) => id).filter((id) => !failedIds.has(id));
    await deleteDeadLetters(sql, succeededIds);
    return succeededIds.length;
  }

  async function retryDeadLetters(): Promise<boolean> {
    const due = await leaseDueDeadLetters(sql);
    await retryLeased(due);
    return due.length === RETRY_BATCH_SIZE;
  }

  async function redriveDeadLetters(id?: string): Promise<RedriveResult> {
    const ids =
      id === undefined ? (await listDeadLetters(sql, RETRY_BATCH_SIZE)).map((letter) => letter.id) : [id];
    const leased = await leaseDueDeadLetters(sql, ids);
    const scheduled = id === undefined ? await makeDeadLettersDue(sql, ids) : 0;
    const succeeded = await retryLeased(leased);
    return { succeeded, failed: leased.length - succeeded, scheduled };
  }

  return { consumeRecords, retryDeadLetters, redriveDeadLetters };
}
