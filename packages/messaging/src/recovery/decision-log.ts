import { type CloudEvent, fromRecord } from '../cloud-event.ts';
import { findOutboxRowIds } from '../outbox/outbox-store.ts';
import type { IncomingRecord, ReadRangeOptions } from '../transport.ts';
import type { RecoveryContext } from './context.ts';

/** An event of the service that has no row in its outbox. */
export interface UnknownEvent {
  event: CloudEvent;
  topicPartition: string;
  offset: number;
  timeMs: number;
}

const EVENT_ID = /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\.\d+$/;

function parseOwnEvent(
  record: IncomingRecord,
  source: string,
  prefix = '',
): (UnknownEvent & { rowId: string })[] {
  try {
    const event = fromRecord(record);
    const rowId = EVENT_ID.exec(event.id)?.[1];
    if (event.source !== source || rowId === undefined) return [];
    const [partition, offset] = record.position.split('@');
    const topicPartition = `${prefix}${record.topic}/${partition}`;
    return [{ event, rowId, topicPartition, offset: Number(offset), timeMs: Date.parse(event.time ?? '') }];
  } catch {
    // A record that is not a CloudEvent was written by another producer.
    return [];
  }
}

/**
 * Reads `range` of the service's own topic, and passes the events that have no outbox row to `onEvents`. Every event is
 * committed before it is sent, so within the retention period such an event is a decision that the database has lost.
 */
export function scanForUnknownEvents(
  { name, sql, transport }: RecoveryContext,
  range: Omit<ReadRangeOptions, 'onBatch'>,
  onEvents: (events: UnknownEvent[]) => Promise<void>,
): Promise<void> {
  async function onBatch(records: IncomingRecord[]): Promise<void> {
    const events = records.flatMap((record) => parseOwnEvent(record, name, transport.prefix));
    const knownRowIds = await findOutboxRowIds(sql, new Set(events.map(({ rowId }) => rowId)));
    const unknownEvents = events.filter(({ rowId }) => !knownRowIds.has(rowId));
    if (unknownEvents.length > 0) await onEvents(unknownEvents);
  }
  return transport.readRange({ ...range, onBatch });
}
