import type { Broker, Cluster, Consumer, KafkaMessage } from 'kafkajs';
import { retryWithBackoff } from '../backoff.ts';
import type { Checkpoint, CheckpointStore } from '../transport.ts';
import { fetchGroupOffsets, fetchLogOffsets, getPartitionKey, type TopicPartition } from './cluster.ts';
import { chooseStartPosition } from './start-position.ts';

interface AssignmentOptions {
  consumer: Consumer;
  cluster: Cluster;
  group: string;
  partitions: TopicPartition[];
  store: CheckpointStore;
  /** Committed with each offset. */
  metadata: string | null;
  /** Aborted when the consumer joins again or ends. */
  signal: AbortSignal;
  onError(error: unknown): void;
  /** Called if the position is no longer valid, and the consumer must be replaced. */
  onInvalidated(error: Error): void;
}

/** The progress in one partition. `offset` and `timestampMs` are its next checkpoint. */
export interface PartitionState extends TopicPartition, Checkpoint {
  committedOffset: number | undefined;
  /** The checkpoint at the time of the join, while records below it may still be delivered. */
  loadedCheckpoint: Checkpoint | undefined;
  needsCommit: boolean;
  isFirstBatch: boolean;
}

/** The partitions that a consumer holds from one group join to the next. */
export interface Assignment {
  readonly signal: AbortSignal;
  /** By `topic/partition`. A partition is added when the consumer has been told to seek to its start position. */
  readonly states: ReadonlyMap<string, PartitionState>;
  /** Resolves when `states` is complete, or `signal` is aborted. */
  readonly initialized: Promise<void>;
  /** Returns `messages` without those that were handled so long ago that the inbox may have pruned them. */
  dropExpiredDuplicates(state: PartitionState, messages: KafkaMessage[]): KafkaMessage[];
  /** Saves the checkpoints that have changed, and then commits their offsets. Returns whether that succeeded. */
  commit(): Promise<boolean>;
  /** Moves each partition whose position is out of range back into range. Never rejects. */
  recoverOutOfRange(): Promise<void>;
}

/** Records that `messages`, and everything else before `nextOffset`, have been handled. */
export function advancePosition(state: PartitionState, nextOffset: number, messages: KafkaMessage[]): void {
  let previousTimestamp: string | undefined;
  for (const { timestamp } of messages) {
    // The records of one produce request share a timestamp, which is parsed once.
    if (timestamp !== previousTimestamp) state.timestampMs = Math.max(state.timestampMs, Number(timestamp));
    previousTimestamp = timestamp;
  }
  state.offset = nextOffset;
  state.needsCommit = true;
}

/** Creates the assignment for one group join, and starts to seek each of `partitions` to its start position. */
export function createAssignment(options: AssignmentOptions): Assignment {
  const { consumer, cluster, group, partitions, store, metadata, signal, onError, onInvalidated } = options;
  const states = new Map<string, PartitionState>();
  let coordinator: Broker;
  let lastCommit = Promise.resolve(true);

  /** Returns whether the partition has a record below `checkpoint.offset` that is later than `checkpoint` allows. */
  async function hasLaterRecordBelow(
    { topic, partition }: TopicPartition,
    checkpoint: Checkpoint,
  ): Promise<boolean> {
    // This checkpoint was saved before any record was handled, so it has no timestamp to compare.
    if (checkpoint.timestampMs === 0) return false;
    const [result] = await cluster.fetchTopicsOffset([
      { topic, partitions: [{ partition }], fromTimestamp: checkpoint.timestampMs + 1 },
    ]);
    const firstLaterOffset = Number(result?.partitions[0]?.offset);
    return firstLaterOffset >= 0 && firstLaterOffset < checkpoint.offset;
  }

  /** Seeks each of `targets` to its start position, after saving any gap before that position. */
  async function seekToStartPositions(targets: TopicPartition[]): Promise<void> {
    coordinator = await cluster.findGroupCoordinator({ groupId: group });
    const [checkpoints, groupOffsets] = await Promise.all([
      store.load(),
      fetchGroupOffsets(coordinator, group, targets),
    ]);
    const [startOffsets, endOffsets] = await Promise.all([
      fetchLogOffsets(cluster, targets, 'start'),
      fetchLogOffsets(cluster, targets, 'end'),
    ]);
    for (const { topic, partition } of targets) {
      const key = getPartitionKey({ topic, partition });
      const checkpoint = checkpoints.get(key);
      const committedOffset = groupOffsets.get(key);
      const logStartOffset = startOffsets.get(key) ?? 0;
      const logEndOffset = endOffsets.get(key) ?? 0;
      // A group that has an offset within the log has read this topic, so an ordinary join needs no further request.
      const mayBeRecreated = committedOffset === undefined || committedOffset < logStartOffset;
      const isObsolete =
        checkpoint !== undefined &&
        (checkpoint.offset > logEndOffset ||
          (mayBeRecreated && (await hasLaterRecordBelow({ topic, partition }, checkpoint))));
      const { offset, gapFromOffset } = chooseStartPosition({
        groupOffset: committedOffset,
        checkpointOffset: isObsolete ? (committedOffset ?? 0) : checkpoint?.offset,
        logStartOffset,
        logEndOffset,
      });
      if (signal.aborted) return;
      if (gapFromOffset !== undefined)
        await store.saveGap({ topicPartition: key, fromOffset: gapFromOffset, toOffset: offset });
      if (signal.aborted) return;
      if (isObsolete)
        onError(
          new Error(
            `${key} was re-created or truncated; any records that it had from offset ${checkpoint.offset} are lost`,
          ),
        );
      consumer.seek({ topic, partition, offset: String(offset) });
      consumer.resume([{ topic, partitions: [partition] }]);
      states.set(key, {
        topic,
        partition,
        offset,
        // A lower offset replaces a stored checkpoint only with a later timestamp.
        timestampMs: (checkpoint?.timestampMs ?? 0) + (isObsolete ? 1 : 0),
        committedOffset,
        loadedCheckpoint: checkpoint,
        // An empty partition needs a checkpoint too, so that a backup taken now includes its start position.
        needsCommit: isObsolete || offset !== committedOffset || offset > (checkpoint?.offset ?? -1),
        isFirstBatch: true,
      });
    }
  }

  /**
   * The broker deletes a group's offsets together with their topic. This is the only sign that a topic was re-created
   * between two fetches, since kafkajs fetches by name, and committing the old position would skip new records.
   */
  async function assertOffsetsExist(): Promise<void> {
    const committed = [...states.values()].filter(({ committedOffset }) => committedOffset !== undefined);
    if (committed.length === 0) return;
    const groupOffsets = await fetchGroupOffsets(coordinator, group, committed);
    const key = committed.map(getPartitionKey).find((key) => !groupOffsets.has(key));
    if (key === undefined || signal.aborted) return;
    onInvalidated(new Error(`The offset of group ${group} in ${key} was deleted; reading it from the start`));
  }

  async function commitChanges(): Promise<boolean> {
    const changed = [...states.values()].filter(({ needsCommit }) => needsCommit);
    if (changed.length === 0 || signal.aborted) return true;
    const snapshots = changed.map((state) => ({ ...state, state }));
    const checkpoints = new Map(
      snapshots.map(({ state, offset, timestampMs }) => [getPartitionKey(state), { offset, timestampMs }]),
    );
    try {
      await assertOffsetsExist();
      signal.throwIfAborted();
      await store.save(checkpoints).catch((error: unknown) => {
        onError(error);
        throw error;
      });
      signal.throwIfAborted();
      await consumer.commitOffsets(
        snapshots.map(({ topic, partition, offset }) => ({
          topic,
          partition,
          offset: `${offset}`,
          metadata,
        })),
      );
    } catch {
      // The next commit retries. A commit that is lost in a rebalance causes only duplicates.
      return false;
    }
    for (const { state, offset } of snapshots) {
      state.committedOffset = offset;
      state.needsCommit = state.offset !== offset;
    }
    return true;
  }

  function commit(): Promise<boolean> {
    lastCommit = lastCommit.then(commitChanges);
    return lastCommit;
  }

  async function recoverOutOfRange(): Promise<void> {
    // Our patch makes kafkajs pause such a partition, instead of resetting its offset without notice.
    const paused = consumer
      .paused()
      .flatMap(({ topic, partitions }) => partitions.map((partition) => ({ topic, partition })))
      .filter((topicPartition) => states.has(getPartitionKey(topicPartition)));
    // The start position is derived from the stored offsets, so those must be current.
    if (paused.length > 0 && (await commit())) await seekToStartPositions(paused).catch(onError);
  }

  function dropExpiredDuplicates(state: PartitionState, messages: KafkaMessage[]): KafkaMessage[] {
    if (state.loadedCheckpoint === undefined) return messages;
    const expiryMs = Date.now() - store.deduplicationWindowMs;
    return messages.filter(({ offset, timestamp }) => {
      const checkpoint = state.loadedCheckpoint;
      if (checkpoint && Number(offset) < checkpoint.offset && Number(timestamp) <= checkpoint.timestampMs)
        return Number(timestamp) >= expiryMs;
      // This record was never handled, so neither was any record after it.
      state.loadedCheckpoint = undefined;
      return true;
    });
  }

  async function initialize(): Promise<void> {
    const getUninitialized = (): TopicPartition[] =>
      partitions.filter((target) => !states.has(getPartitionKey(target)));
    if (partitions.length > 0)
      await retryWithBackoff(() => seekToStartPositions(getUninitialized()), signal, onError);
    void commit();
  }

  const initialized = initialize().catch(() => {});
  return { signal, states, initialized, dropExpiredDuplicates, commit, recoverOutOfRange };
}
