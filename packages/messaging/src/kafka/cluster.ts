import type { Broker, Cluster, Kafka, PartitionAssigner } from 'kafkajs';
import type { Offsets } from '../transport.ts';

/** The metadata of a committed offset that was saved as a checkpoint first. */
export const CHECKPOINTED_METADATA = 'checkpointed';

/** Identifies one partition of a topic. */
export interface TopicPartition {
  topic: string;
  partition: number;
}

/** Returns the key of a partition in `Offsets` and `Checkpoints`. */
export function getPartitionKey({ topic, partition }: TopicPartition): string {
  return `${topic}/${partition}`;
}

/**
 * Creates kafkajs's low-level client, which it exposes only to a consumer's partition assigners. That consumer never
 * runs. Unlike the admin client, a `Cluster` can refresh its metadata on demand, and fetch records without a group.
 */
export function createCluster(kafka: Kafka): Promise<Cluster> {
  const { promise, resolve } = Promise.withResolvers<Cluster>();
  const captureCluster: PartitionAssigner = ({ cluster }) => resolve(cluster) as never;
  kafka.consumer({ groupId: 'unused', allowAutoTopicCreation: false, partitionAssigners: [captureCluster] });
  return promise;
}

/** Returns the partitions that `topics` have now, regardless of cached metadata. */
export async function fetchPartitions(cluster: Cluster, topics: string[]): Promise<TopicPartition[]> {
  await cluster.addMultipleTargetTopics(topics);
  await cluster.refreshMetadata();
  return topics.flatMap((topic) =>
    cluster.findTopicPartitionMetadata(topic).map(({ partitionId }) => ({ topic, partition: partitionId })),
  );
}

function groupByTopic(partitions: TopicPartition[]): { topic: string; partitions: TopicPartition[] }[] {
  const byTopic = Map.groupBy(partitions, ({ topic }) => topic);
  return Array.from(byTopic, ([topic, partitions]) => ({ topic, partitions }));
}

/** Omits negative offsets, which mean that there is none. */
function toOffsets(
  topics: { topic: string; partitions: { partition: number; offset: string }[] }[],
): Offsets {
  const offsets: Offsets = new Map();
  for (const { topic, partitions } of topics)
    for (const { partition, offset } of partitions)
      if (Number(offset) >= 0) offsets.set(getPartitionKey({ topic, partition }), Number(offset));
  return offsets;
}

/** Returns the start or end offset of each of `partitions`. The end excludes open transactions. */
export async function fetchLogOffsets(
  cluster: Cluster,
  partitions: TopicPartition[],
  boundary: 'start' | 'end',
): Promise<Offsets> {
  const fromBeginning = boundary === 'start';
  const requests = groupByTopic(partitions).map((topic) => ({ ...topic, fromBeginning }));
  const offsets = toOffsets(await cluster.fetchTopicsOffset(requests));
  const missingKey = partitions.map(getPartitionKey).find((key) => !offsets.has(key));
  if (missingKey !== undefined) throw new Error(`Kafka returned no ${boundary} offset for ${missingKey}`);
  return offsets;
}

/** Returns the committed offsets of `groupId`, for those of `partitions` that have one, with `metadata` if given. */
export async function fetchGroupOffsets(
  coordinator: Broker,
  groupId: string,
  partitions: TopicPartition[],
  metadata?: string,
): Promise<Offsets> {
  const { responses } = await coordinator.offsetFetch({ groupId, topics: groupByTopic(partitions) as never });
  if (metadata === undefined) return toOffsets(responses);
  return toOffsets(
    responses.map(({ topic, partitions }) => ({
      topic,
      partitions: partitions.filter((commit) => 'metadata' in commit && commit.metadata === metadata),
    })),
  );
}
