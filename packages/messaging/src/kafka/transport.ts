import { connect, isIP, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import { crc32 } from 'node:zlib';
import kafkajs, { type ICustomPartitioner, type ISocketFactory, type KafkaConfig } from 'kafkajs';
import { type Offsets, type OutgoingRecord, RecordsRejectedError, type Transport } from '../transport.ts';
import { explainAccessError, KafkaAccessError, listCauses, type RequiredAccess } from './access-error.ts';
import {
  CHECKPOINTED_METADATA,
  createCluster,
  fetchGroupOffsets,
  fetchLogOffsets,
  fetchPartitions,
  getPartitionKey,
} from './cluster.ts';
import { registerCodecs } from './codecs.ts';
import { connectOnDemand } from './connection.ts';
import { applyPrefix } from './prefix.ts';
import { readRange } from './range-reader.ts';
import { splitByRequestSize } from './request-size.ts';
import { subscribe } from './subscription.ts';

/** The options of `kafkaTransport`. `clientId`, `brokers`, `ssl` and `sasl` are passed to kafkajs. */
export interface KafkaOptions extends Pick<KafkaConfig, 'clientId' | 'brokers' | 'ssl' | 'sasl'> {
  /** The topics to create if they are missing, with the broker's default replication factor. */
  topics: string[];
  /** Put before the name of every topic and group on the broker. The methods take and return names without it. */
  prefix?: string;
  /** The partition count of a created topic. The default is 3. */
  partitions?: number;
  /** The maximum number of a topic's partitions to write to, because each costs the broker a flush. All are read. */
  partitionsInUse?: number;
  /** How long the group waits for a crashed member. The default is 6,000, the minimum of a default broker. */
  sessionTimeoutMs?: number;
  /**
   * Set it if only this replica uses `clientId`, and keeps it through restarts. After a crash it then takes its
   * partitions back at once, instead of after `sessionTimeoutMs`.
   */
  isClientIdUnique?: boolean;
  /** Called with each new socket. */
  onSocket?: (socket: Socket) => void;
}

interface TopicCreationError extends Error {
  topic: string;
  type: string;
  /** The broker's own text, which our patch keeps. */
  errorMessage: string | null;
}

const REJECTED_RECORD_ERRORS = ['MESSAGE_TOO_LARGE', 'RECORD_LIST_TOO_LARGE', 'INVALID_RECORD'];
const MISSING_TOPIC_ERRORS = ['UNKNOWN_TOPIC_OR_PARTITION', 'INVALID_TOPIC_EXCEPTION'];

function hasErrorType(types: string[], error: unknown): error is Error {
  return listCauses(error).some(({ type }) => types.includes(String(type)));
}

/** Returns a function that rethrows an error, as a `KafkaAccessError` if it means that `access` was denied. */
function rethrowExplained(access: RequiredAccess): (error: unknown) => never {
  return (error) => {
    throw explainAccessError(error, access);
  };
}

/** Rethrows `error` with the broker's reason for each topic, since kafkajs says only "Topic creation errors". */
function throwTopicCreationError(error: unknown): never {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  if (!(cause instanceof kafkajs.KafkaJSAggregateError)) throw error;
  const errors = (cause.errors as TopicCreationError[]).filter(({ type }) => type !== 'TOPIC_ALREADY_EXISTS');
  // Kafka lists only the topics that a principal may describe, so the two causes cannot be distinguished.
  const deniedTopics = errors
    .filter(({ type }) => type === 'TOPIC_AUTHORIZATION_FAILED')
    .map(({ topic }) => topic);
  if (deniedTopics.length > 0)
    throw new KafkaAccessError(
      `Kafka denied Create on ${deniedTopics.join(', ')}: each such topic is missing, or has no ACL for this principal.`,
      { cause },
    );
  const reasons = errors.map(
    ({ topic, type, message, errorMessage }) => `${topic} (${type}): ${errorMessage ?? message}`,
  );
  // Other reasons can end by themselves, such as too few brokers for the replication factor while a cluster starts.
  const ErrorClass = errors.some(({ type }) => type === 'POLICY_VIOLATION') ? KafkaAccessError : Error;
  throw new ErrorClass(`Kafka refused to create topic ${reasons.join('; ')}`, { cause });
}

/** Creates sockets with Nagle's algorithm disabled. kafkajs leaves it enabled, which delays small requests. */
function createSocketFactory(onSocket: KafkaOptions['onSocket']): ISocketFactory {
  return ({ host, port, ssl, onConnect }) => {
    const socket = ssl
      ? connectTls({ host, port, servername: isIP(host) ? undefined : host, ...ssl }, onConnect)
      : connect({ host, port }, onConnect);
    onSocket?.(socket);
    return socket.setNoDelay(true).setKeepAlive(true, 30_000);
  };
}

/** Partitions by the key's CRC-32, as librdkafka does. kafkajs's default hash uses BigInt arithmetic, which is slow. */
function createKeyPartitioner(partitionsInUse = Number.MAX_SAFE_INTEGER): ICustomPartitioner {
  // kafkajs drops a record whose partition does not exist, and reports success.
  if (!Number.isInteger(partitionsInUse) || partitionsInUse < 1)
    throw new RangeError(`partitionsInUse must be a whole number from 1, not ${partitionsInUse}`);
  return () =>
    ({ message, partitionMetadata }) =>
      crc32(message.key ?? '') % Math.min(partitionsInUse, partitionMetadata.length);
}

/** Creates a `Transport` for Kafka. It connects on first use. Throws a `RangeError` if `partitionsInUse` is invalid. */
export function kafkaTransport({ prefix = '', ...options }: KafkaOptions): Transport {
  const transport = createTransport({ ...options, topics: options.topics.map((topic) => prefix + topic) });
  return prefix === '' ? transport : applyPrefix(transport, prefix);
}

/** Creates a transport that takes the names of topics and groups as they are on the broker. */
function createTransport(options: Omit<KafkaOptions, 'prefix'>): Transport {
  const { topics: ownTopics, partitions = 3, sessionTimeoutMs = 6_000, ...clientOptions } = options;
  const { partitionsInUse, onSocket, isClientIdUnique, ...kafkaConfig } = clientOptions;
  const uniqueClientId = isClientIdUnique ? kafkaConfig.clientId : undefined;
  const createPartitioner = createKeyPartitioner(partitionsInUse);
  registerCodecs();
  const kafka = new kafkajs.Kafka({
    ...kafkaConfig,
    socketFactory: createSocketFactory(onSocket),
    connectionTimeout: 3_000,
    requestTimeout: 10_000,
    // Enough retries for a leader change. The relay and the subscription retry during longer outages.
    retry: { retries: 3, initialRetryTime: 50, maxRetryTime: 300 },
    logLevel: kafkajs.logLevel.NOTHING,
  });
  const admin = connectOnDemand(async () => kafka.admin());
  const offsetClient = connectOnDemand(() => createCluster(kafka));

  /**
   * Creates the missing topics. It runs before each new connection, because a broker that lost its disk has no topics.
   */
  function createTopics(): Promise<void> {
    return admin
      .withClient(async (client) => {
        const existingTopics = await client.listTopics();
        const missingTopics = ownTopics.filter((topic) => !existingTopics.includes(topic));
        if (missingTopics.length === 0) return;
        await client
          .createTopics({ topics: missingTopics.map((topic) => ({ topic, numPartitions: partitions })) })
          .catch(throwTopicCreationError);
      })
      .catch(rethrowExplained({ operation: 'Describe', topics: ownTopics }));
  }

  const producer = connectOnDemand(async () => {
    await createTopics();
    // kafkajs's idempotent producer reuses sequence numbers after a failed request, and the broker then
    // acknowledges new records without storing them. The relay's retries make duplicates, which the inbox drops.
    return kafka.producer({
      idempotent: false,
      // kafkajs's retry skips each broker that has responded, even one that has since become the leader of a failed
      // partition, and reports that partition's records as sent.
      retry: { retries: 0 },
      allowAutoTopicCreation: false,
      createPartitioner,
    });
  });

  /** Sends the requests sequentially, which preserves the order of each key. */
  async function send(records: OutgoingRecord[]): Promise<void> {
    for (const chunk of splitByRequestSize(records)) await sendRequest(chunk);
  }

  async function sendRequest(records: OutgoingRecord[]): Promise<void> {
    const byTopic = Map.groupBy(records, ({ topic }) => topic);
    const topicMessages = Array.from(byTopic, ([topic, messages]) => ({ topic, messages }));
    try {
      await producer.withClient((client) => client.sendBatch({ acks: -1, timeout: 8_000, topicMessages }));
    } catch (error) {
      // The next connection re-creates a missing topic of `ownTopics`. Any other topic may stay missing.
      const areAllTopicsOwn = topicMessages.every(({ topic }) => ownTopics.includes(topic));
      const isRejected = hasErrorType(
        areAllTopicsOwn ? REJECTED_RECORD_ERRORS : [...REJECTED_RECORD_ERRORS, ...MISSING_TOPIC_ERRORS],
        error,
      );
      if (isRejected) throw new RecordsRejectedError(error.message, { cause: error });
      throw explainAccessError(error, { operation: 'Write', topics: [...byTopic.keys()] });
    }
  }

  function fetchOffsets(topics: string[], boundary: 'start' | 'end'): Promise<Offsets> {
    return offsetClient
      .withClient(async (cluster) =>
        fetchLogOffsets(cluster, await fetchPartitions(cluster, topics), boundary),
      )
      .catch(rethrowExplained({ operation: 'Describe', topics }));
  }

  /** Without `metadata`, a partition that has no committed offset gets 0. With it, only matching commits are returned. */
  function fetchCommittedOffsets(groupId: string, topics: string[], metadata?: string): Promise<Offsets> {
    return offsetClient
      .withClient(async (cluster) => {
        const partitions = await fetchPartitions(cluster, topics);
        const coordinator = await cluster.findGroupCoordinator({ groupId });
        const offsets = await fetchGroupOffsets(coordinator, groupId, partitions, metadata);
        if (metadata !== undefined) return offsets;
        return new Map(partitions.map(getPartitionKey).map((key) => [key, offsets.get(key) ?? 0]));
      })
      .catch(rethrowExplained({ operation: 'Describe', topics, group: groupId }));
  }

  return {
    createTopics,
    send,
    subscribe(subscription) {
      const { topics, group } = subscription;
      const onError = (error: unknown): void =>
        subscription.onError(explainAccessError(error, { operation: 'Read', topics, group }));
      return subscribe(kafka, { ...subscription, onError, sessionTimeoutMs, uniqueClientId, createTopics });
    },
    readRange: async (range) =>
      readRange(await createCluster(kafka), range).catch(
        rethrowExplained({ operation: 'Read', topics: [range.topic] }),
      ),
    fetchStartOffsets: (topics) => fetchOffsets(topics, 'start'),
    fetchEndOffsets: (topics) => fetchOffsets(topics, 'end'),
    fetchCommittedOffsets,
    fetchCheckpointedOffsets: (group, topics) => fetchCommittedOffsets(group, topics, CHECKPOINTED_METADATA),
    close: async () => void (await Promise.all([producer.close(), admin.close(), offsetClient.close()])),
  };
}
