import { randomUUID } from 'node:crypto';
import { orderSaga } from '@backstitch/contracts';
import { kafkaTransport } from '@backstitch/messaging';
import { getTopics } from '@backstitch/saga/definition';
import { waitUntil } from './shop.ts';

const topics = getTopics(orderSaga);

/** Returns every record in the saga's topics, in the order of each partition. */
export async function readTopics(brokers) {
  const kafka = kafkaTransport({ clientId: 'reader', brokers, topics });
  const recordCount = (await kafka.fetchEndOffsets(topics)).values().reduce((sum, offset) => sum + offset, 0);
  const records = [];
  const subscription = kafka.subscribe({
    group: randomUUID(),
    topics,
    onBatch: async (batch) => void records.push(...batch),
    onChange() {},
    onError: console.error,
  });
  await waitUntil(async () => {
    if (records.length < recordCount) throw new Error(`read ${records.length} of ${recordCount} records`);
  });
  await subscription.stop();
  await kafka.close();
  return records.map(({ topic, key, headers, value }) => ({
    topic,
    key: `${key}`,
    headers,
    value: `${value}`,
  }));
}

export async function writeTopics(brokers, records) {
  // One partition, as on the stack that recorded a fixture, so that its checkpoints match the offsets.
  const kafka = kafkaTransport({ clientId: 'writer', brokers, topics, partitionsInUse: 1 });
  await waitUntil(() => kafka.send(records));
  await kafka.close();
}
