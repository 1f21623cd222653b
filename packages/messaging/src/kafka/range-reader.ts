import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Batch, Cluster } from 'kafkajs';
import type { ReadRangeOptions } from '../transport.ts';
import { raceWithSignal } from './abort.ts';
import { fetchLogOffsets, fetchPartitions, getPartitionKey, type TopicPartition } from './cluster.ts';
import { toIncomingRecords } from './records.ts';

/** Removes control records and aborted transactions from a fetch response. kafkajs exports only its type. */
const FetchedBatch: new (topic: string, fetchOffset: string, partitionData: unknown) => Batch = createRequire(
  import.meta.url,
)('kafkajs/src/consumer/batch.js');

const MAX_FETCH_BYTES = 1024 * 1024;
const RETRY_DELAY_MS = 100;

/** Returns undefined if `offset` is out of range, or if the broker throttled the request. */
async function fetchBatch(
  cluster: Cluster,
  { topic, partition }: TopicPartition,
  offset: number,
): Promise<Batch | undefined> {
  const [nodeId = ''] = Object.keys(cluster.findLeaderForPartitions(topic, [partition]));
  const leader = await cluster.findBroker({ nodeId });
  const fetchOffset = String(offset);
  try {
    const { responses } = await leader.fetch({
      maxWaitTime: 500,
      topics: [{ topic, partitions: [{ partition, fetchOffset, maxBytes: MAX_FETCH_BYTES }] }],
    });
    const partitionData = responses[0]?.partitions[0];
    return partitionData?.messages.length > 0
      ? new FetchedBatch(topic, fetchOffset, partitionData)
      : undefined;
  } catch (error) {
    if (error instanceof Error && error.name === 'KafkaJSOffsetOutOfRange') return undefined;
    throw error;
  }
}

/** Implements `Transport.readRange` with plain fetch requests, so there is no consumer group to join or to delete. */
export async function readRange(
  cluster: Cluster,
  { topic, offsets: { from, to }, onBatch, signal }: ReadRangeOptions,
): Promise<void> {
  async function readPartition(topicPartition: TopicPartition): Promise<void> {
    const key = getPartitionKey(topicPartition);
    const fetchLogOffset = async (boundary: 'start' | 'end'): Promise<number> =>
      (await raceWithSignal(fetchLogOffsets(cluster, [topicPartition], boundary), signal)).get(key) ?? 0;
    let offset = from.get(key) ?? 0;
    let endOffset = to.get(key) ?? 0;
    while (offset < endOffset) {
      const batch = await raceWithSignal(fetchBatch(cluster, topicPartition, offset), signal);
      if (batch === undefined) {
        // Part of the range may no longer exist.
        const startOffset = await fetchLogOffset('start');
        endOffset = Math.min(endOffset, await fetchLogOffset('end'));
        if (offset < startOffset) offset = startOffset;
        else if (offset < endOffset) await sleep(RETRY_DELAY_MS, undefined, { signal });
        continue;
      }
      const messages = batch.messages.filter((message) => Number(message.offset) < endOffset);
      if (messages.length > 0) await onBatch(toIncomingRecords(topicPartition, messages));
      offset = Number(batch.lastOffset()) + 1;
    }
  }

  signal.throwIfAborted();
  if (to.entries().every(([key, endOffset]) => endOffset <= (from.get(key) ?? 0))) return;
  const connecting = cluster.connect();
  try {
    await raceWithSignal(connecting, signal);
    for (const topicPartition of await raceWithSignal(fetchPartitions(cluster, [topic]), signal))
      await readPartition(topicPartition);
  } finally {
    // Not awaited: after an abort, kafkajs first waits for the pending request, which may take until its timeout.
    void connecting.finally(() => cluster.disconnect()).catch(() => {});
  }
}
