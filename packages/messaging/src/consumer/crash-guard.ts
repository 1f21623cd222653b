import { retryWithBackoff } from '../backoff.ts';
import { splitIntoChunks } from '../chunks.ts';
import type { SqlExecutor } from '../database/sql-client.ts';
import { computeRecordId, insertDeadLetters } from '../dead-letters/dead-letter-store.ts';
import { createErrorReporter, type ReportEvent } from '../events.ts';
import type { IncomingRecord, SubscribeOptions } from '../transport.ts';

/** A suspect batch is split into chunks of this size. Unlike bisection, that costs at most one more crash for each. */
const RECORDS_PER_CHUNK = 64;

/**
 * Wraps `consumeRecords` to find a record that crashes the process. Such a record is in its partition's first batch
 * after each restart, so only first batches are marked in `messaging.suspects` while they are handled.
 *
 * A marker that already exists makes its batch suspect. The batch is then handled in marked chunks, a suspect chunk in
 * marked single records, and a suspect record becomes a dead letter. A marker can also come from an unrelated crash, or
 * from the partition's previous owner during a rebalance; that costs only one transaction for each chunk.
 *
 * Marked batches are handled one at a time, so that a crash is attributed to the right record.
 */
export function guardAgainstCrashes(
  sql: SqlExecutor,
  consumeRecords: (records: IncomingRecord[]) => Promise<void>,
  report: ReportEvent,
): SubscribeOptions['onBatch'] {
  const onError = createErrorReporter(report, 'consuming');
  let previousBatch: Promise<unknown> = Promise.resolve();

  return (batch, { resumed, signal }) => {
    const retryUntilAborted = <Result>(operation: () => Promise<Result>): Promise<Result> =>
      retryWithBackoff(operation, signal, onError);
    const deleteMarker = (id: string): Promise<number> =>
      retryUntilAborted(() => sql.execute`DELETE FROM messaging.suspects WHERE id = ${id}`);

    /** Consumes `records` under the marker `id`. If that marker already exists, consumes nothing and returns false. */
    async function consumeWithMarker(id: string, records: IncomingRecord[]): Promise<boolean> {
      const insertedCount = await retryUntilAborted(
        () => sql.execute`INSERT INTO messaging.suspects (id) VALUES (${id}) ON CONFLICT DO NOTHING`,
      );
      if (insertedCount === 0) return false;
      await retryUntilAborted(() => consumeRecords(records));
      await deleteMarker(id);
      return true;
    }

    // The markers of suspect chunks and records are kept until they are pruned. If another record crashes the process,
    // the batch is redelivered, and these records must be dead-lettered again without being handled.
    async function consumeSingly(records: IncomingRecord[]): Promise<void> {
      for (const record of records) {
        if (await consumeWithMarker(computeRecordId(record), [record])) continue;
        const error = 'The process crashed while handling this record';
        await retryUntilAborted(() => insertDeadLetters(sql, [{ record, cause: 'crashed', error }], report));
      }
    }

    async function consumeFirstBatch(): Promise<void> {
      const batchId = computeMarkerId('batch', batch);
      if (await consumeWithMarker(batchId, batch)) return;
      // A batch of one chunk is already known to be suspect as a whole.
      if (batch.length <= RECORDS_PER_CHUNK) await consumeSingly(batch);
      else
        for (const chunk of splitIntoChunks(batch, RECORDS_PER_CHUNK))
          if (!(await consumeWithMarker(computeMarkerId('chunk', chunk), chunk))) await consumeSingly(chunk);
      await deleteMarker(batchId);
    }

    if (!resumed || batch.length === 0) return retryUntilAborted(() => consumeRecords(batch));
    const consumed = previousBatch.then(consumeFirstBatch);
    previousBatch = consumed.catch(() => {});
    return consumed;
  };
}

/** Identifies the non-empty `records` by their first record, because a redelivered batch can be longer. */
function computeMarkerId(scope: 'batch' | 'chunk', records: IncomingRecord[]): string {
  return `${scope} ${computeRecordId(records[0] as IncomingRecord)}`;
}
