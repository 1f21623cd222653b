import type { IncomingRecord, Transport } from '../transport.ts';

/**
 * Returns a transport that puts `prefix` before each topic and group that it passes to `transport`, and removes it
 * from the topic of each record that is read. The keys of offsets and checkpoints keep it, so that a position in one
 * topic is never applied to another.
 */
export function applyPrefix(transport: Transport, prefix: string): Transport {
  const addPrefix = (name: string): string => prefix + name;
  const removePrefix = (record: IncomingRecord): IncomingRecord => ({
    ...record,
    topic: record.topic.slice(prefix.length),
  });
  return {
    prefix,
    createTopics: transport.createTopics,
    send: (records) =>
      transport.send(records.map((record) => ({ ...record, topic: addPrefix(record.topic) }))),
    subscribe: (options) =>
      transport.subscribe({
        ...options,
        group: addPrefix(options.group),
        topics: options.topics.map(addPrefix),
        onBatch: (records, batch) => options.onBatch(records.map(removePrefix), batch),
      }),
    readRange: (options) =>
      transport.readRange({
        ...options,
        topic: addPrefix(options.topic),
        onBatch: (records) => options.onBatch(records.map(removePrefix)),
      }),
    fetchStartOffsets: (topics) => transport.fetchStartOffsets(topics.map(addPrefix)),
    fetchEndOffsets: (topics) => transport.fetchEndOffsets(topics.map(addPrefix)),
    fetchCommittedOffsets: (group, topics) =>
      transport.fetchCommittedOffsets(addPrefix(group), topics.map(addPrefix)),
    fetchCheckpointedOffsets: (group, topics) =>
      transport.fetchCheckpointedOffsets(addPrefix(group), topics.map(addPrefix)),
    close: transport.close,
  };
}
