import { setTimeout as sleep } from 'node:timers/promises';
import type { IncomingRecord, OutgoingRecord, SubscribeOptions, Transport } from '@backstitch/messaging';
import type { Fault, FaultKind } from '@backstitch/operator-api';

import type { FaultRegistry } from './fault-registry.ts';

const REORDERED_HEADER = 'x-reordered';
const REORDER_DELAY_MS = 250;
const DEFAULT_DELAY_MS = 500;

function getOrderIds(records: OutgoingRecord[]): (string | undefined)[] {
  return records.map((record) => record.key?.toString());
}

/** Returns a copy of `record` whose value is truncated, and therefore not valid JSON. */
function truncateRecord(record: IncomingRecord): IncomingRecord {
  return { ...record, value: record.value?.subarray(0, 12) ?? null };
}

/** Wraps `transport` so that `faults` can drop, delay, reorder, corrupt or duplicate its records. */
export function createFaultyTransport(faults: FaultRegistry, transport: Transport): Transport {
  const triggerFault = (kind: FaultKind, { key }: OutgoingRecord): Fault | undefined =>
    faults.triggerMatchingFault(kind, { orderId: key?.toString() });

  async function send(records: OutgoingRecord[]): Promise<void> {
    if (faults.isEmpty()) return transport.send(records);
    // `lose-events` reports records as sent without publishing them, like a crash after commit with no outbox.
    const kept = records.filter((record) => !triggerFault('lose-events', record));
    if (kept.length > 0) await transport.send(kept);
    faults.triggerCrash('after-publish', getOrderIds(kept));
  }

  /** Republishes the `records` that match a `reorder` fault at the end of their topic, and returns the others. */
  async function reorderRecords(records: IncomingRecord[], signal: AbortSignal): Promise<IncomingRecord[]> {
    const { moved = [], kept = [] } = Object.groupBy(records, (record) =>
      !(REORDERED_HEADER in record.headers) && triggerFault('reorder', record) ? 'moved' : 'kept',
    );
    if (moved.length === 0) return kept;
    await sleep(REORDER_DELAY_MS, undefined, { signal });
    const marker = { [REORDERED_HEADER]: '1' };
    const copies = moved.map((record) => ({ ...record, headers: { ...record.headers, ...marker } }));
    await transport.send(copies.toReversed());
    return kept;
  }

  async function delayDelivery(records: IncomingRecord[], signal: AbortSignal): Promise<void> {
    const triggerFirstFault = (kind: FaultKind): Fault | undefined =>
      records
        .values()
        .map((record) => triggerFault(kind, record))
        .find(Boolean);
    for (let pause = triggerFirstFault('pause'); pause; pause = triggerFirstFault('pause'))
      await faults.waitUntilEnded(pause, signal);
    const slow = triggerFirstFault('slow');
    if (slow) await sleep(slow.delayMs ?? DEFAULT_DELAY_MS, undefined, { signal });
  }

  function wrapBatchHandler(onBatch: SubscribeOptions['onBatch']): SubscribeOptions['onBatch'] {
    return async (records, batch) => {
      if (faults.isEmpty()) return onBatch(records, batch);
      await delayDelivery(records, batch.signal);
      const delivered = (await reorderRecords(records, batch.signal)).flatMap((record) => [
        ...(triggerFault('poison', record) ? [truncateRecord(record)] : []),
        record,
        ...(triggerFault('duplicate', record) ? [record] : []),
      ]);
      await onBatch(delivered, batch);
      faults.triggerCrash('before-offset-commit', getOrderIds(delivered));
    };
  }

  return {
    ...transport,
    send,
    subscribe: (options) => transport.subscribe({ ...options, onBatch: wrapBatchHandler(options.onBatch) }),
  };
}
