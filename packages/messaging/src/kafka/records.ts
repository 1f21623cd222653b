import type { IHeaders, KafkaMessage } from 'kafkajs';
import type { IncomingRecord } from '../transport.ts';
import type { TopicPartition } from './cluster.ts';

function stringifyHeaders(headers: IHeaders = {}): Record<string, string> {
  for (const name in headers)
    if (typeof headers[name] !== 'string') headers[name] = String(headers[name] ?? '');
  return headers as Record<string, string>;
}

/** Converts the kafkajs `messages` of one partition. It converts their header values to strings in place. */
export function toIncomingRecords(
  { topic, partition }: TopicPartition,
  messages: KafkaMessage[],
): IncomingRecord[] {
  return messages.map(({ offset, key, value, headers }) => ({
    topic,
    position: `${partition}@${offset}`,
    key,
    value,
    headers: stringifyHeaders(headers),
  }));
}
