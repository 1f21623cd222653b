import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import kafkajs, { type Cluster, type EachBatchPayload, type Kafka } from 'kafkajs';
import { retryWithBackoff } from '../backoff.ts';
import type { CheckpointStore, SubscribeOptions, Subscription } from '../transport.ts';
import { raceWithSignal } from './abort.ts';
import { type Assignment, advancePosition, createAssignment } from './assignment.ts';
import { CHECKPOINTED_METADATA, getPartitionKey } from './cluster.ts';
import { removePreviousMembers } from './previous-member.ts';
import { toIncomingRecords } from './records.ts';

interface KafkaSubscribeOptions extends SubscribeOptions {
  sessionTimeoutMs: number;
  /** The client id of `kafka`, if only this replica uses it. */
  uniqueClientId?: string | undefined;
  createTopics(): Promise<void>;
}

const HEARTBEAT_INTERVAL_MS = 500;
const COMMIT_INTERVAL_MS = 500;
const FINAL_COMMIT_TIMEOUT_MS = 1_000;
/** Bounds the time until new partitions are noticed. */
const METADATA_MAX_AGE_MS = 5_000;

/** For a subscription without `checkpoints`. It stores nothing, and passes gaps to `onError`. */
function createNullStore(onError: (error: unknown) => void): CheckpointStore {
  return {
    deduplicationWindowMs: Infinity,
    load: async () => new Map(),
    save: async () => {},
    saveGap: async ({ topicPartition, fromOffset, toOffset }) =>
      onError(new Error(`Offsets ${fromOffset} to ${toOffset - 1} of ${topicPartition} were deleted unread`)),
  };
}

/** Implements `Transport.subscribe`. It replaces the kafkajs consumer after each crash. */
export function subscribe(kafka: Kafka, options: KafkaSubscribeOptions): Subscription {
  const { group, topics, sessionTimeoutMs, uniqueClientId, onBatch, onChange, onError } = options;
  const store = options.checkpoints ?? createNullStore(onError);
  const stopping = new AbortController();
  let lastHeartbeatAtMs: number | undefined;

  /** Runs one kafkajs consumer until the subscription is stopped. Rejects if that consumer crashes. */
  async function runConsumer(): Promise<void> {
    await options.createTopics();
    let cluster!: Cluster;
    const consumer = kafka.consumer({
      groupId: group,
      sessionTimeout: sessionTimeoutMs,
      rebalanceTimeout: 2 * sessionTimeoutMs,
      heartbeatInterval: HEARTBEAT_INTERVAL_MS,
      metadataMaxAge: METADATA_MAX_AGE_MS,
      // An idle consumer sends a heartbeat only between fetches.
      maxWaitTimeInMs: Math.min(2_000, Math.floor(sessionTimeoutMs / 3)),
      // Large fetches let a lagging consumer receive the events of one key in the same batch.
      maxBytesPerPartition: 1024 * 1024,
      maxBytes: 2 * 1024 * 1024,
      allowAutoTopicCreation: false,
      retry: { retries: 5, restartOnFailure: async () => false },
      partitionAssigners: [
        (context) => {
          cluster = context.cluster;
          return kafkajs.PartitionAssigners.roundRobin(context);
        },
      ],
    });
    const crashed = new AbortController();
    const ended = AbortSignal.any([stopping.signal, crashed.signal]);
    let currentAssignment: Assignment | undefined;
    let revocation = new AbortController();

    function invalidate(error: unknown): void {
      revocation.abort();
      crashed.abort(error);
    }

    async function handleBatch(assignment: Assignment, payload: EachBatchPayload): Promise<void> {
      const { batch } = payload;
      const key = getPartitionKey(batch);
      if (!assignment.states.has(key)) await raceWithSignal(assignment.initialized, ended);
      const state = assignment.states.get(key);
      // A batch that was fetched before a seek is fetched again from the new position.
      if (state === undefined || assignment.signal.aborted || payload.isStale()) return;

      const messages = assignment.dropExpiredDuplicates(state, batch.messages);
      const resumed = state.isFirstBatch;
      if (messages.length > 0) await onBatch(toIncomingRecords(batch, messages), { resumed, signal: ended });
      if (assignment.signal.aborted) return;
      payload.resolveOffset(batch.lastOffset());
      advancePosition(state, Number(batch.lastOffset()) + 1, batch.messages);
      if (!resumed || messages.length === 0) return;
      state.isFirstBatch = false;
      // Only the first batch waits for its commit, so that each restart of a crash loop starts closer to its cause.
      await raceWithSignal(assignment.commit(), ended);
    }

    async function eachBatch(payload: EachBatchPayload): Promise<void> {
      ended.throwIfAborted();
      // kafkajs has no background heartbeat. If one fails, the next one after the batch fails too, and rejoins.
      const heartbeats = setInterval(() => payload.heartbeat().catch(() => {}), HEARTBEAT_INTERVAL_MS);
      try {
        if (currentAssignment) await handleBatch(currentAssignment, payload);
      } finally {
        clearInterval(heartbeats);
      }
      // The events and job requests that the batch caused are sent before the next fetch request.
      await setImmediate();
    }

    consumer.on(consumer.events.CRASH, ({ payload }) => invalidate(payload.error));
    consumer.on(consumer.events.HEARTBEAT, () => {
      lastHeartbeatAtMs &&= performance.now();
    });
    consumer.on(consumer.events.GROUP_JOIN, ({ payload: { memberAssignment } }) => {
      revocation.abort();
      if (ended.aborted) return;
      revocation = new AbortController();
      currentAssignment = createAssignment({
        consumer,
        cluster,
        group,
        partitions: Object.entries(memberAssignment).flatMap(([topic, partitions]) =>
          partitions.map((partition) => ({ topic, partition })),
        ),
        store,
        metadata: options.checkpoints ? CHECKPOINTED_METADATA : null,
        signal: revocation.signal,
        onError,
        onInvalidated: invalidate,
      });
      lastHeartbeatAtMs = performance.now();
      onChange(true);
    });
    // A batch of only transaction markers and aborted records never reaches `eachBatch`.
    consumer.on(consumer.events.END_BATCH_PROCESS, ({ payload }) => {
      if (payload.batchSize > 0) return;
      const state = currentAssignment?.states.get(getPartitionKey(payload));
      if (state?.offset === Number(payload.firstOffset ?? payload.lastOffset))
        advancePosition(state, Number(payload.lastOffset) + 1, []);
    });

    async function commitPeriodically(): Promise<void> {
      while (!ended.aborted) {
        await currentAssignment?.recoverOutOfRange();
        await currentAssignment?.commit();
        await sleep(COMMIT_INTERVAL_MS);
      }
    }

    try {
      await consumer.connect();
      // If this fails, the session timeout removes them.
      if (uniqueClientId) await removePreviousMembers(consumer, cluster, uniqueClientId).catch(() => {});
      await consumer.subscribe({ topics, fromBeginning: true });
      // All partitions of a fetch are handled concurrently, so that they share one transaction.
      await consumer.run({
        autoCommit: false,
        eachBatchAutoResolve: false,
        partitionsConsumedConcurrently: 32,
        eachBatch,
      });
      await raceWithSignal(commitPeriodically(), ended).catch(() => {});
      crashed.signal.throwIfAborted();
      await Promise.race([
        currentAssignment?.commit(),
        sleep(FINAL_COMMIT_TIMEOUT_MS, undefined, { ref: false }),
      ]);
    } finally {
      invalidate(new Error('The consumer has ended'));
      if (lastHeartbeatAtMs !== undefined) onChange(false);
      lastHeartbeatAtMs = undefined;
      await consumer.disconnect();
    }
  }

  const consuming = retryWithBackoff(runConsumer, stopping.signal, onError).catch(() => {});

  return {
    isConsuming: () =>
      lastHeartbeatAtMs !== undefined && performance.now() - lastHeartbeatAtMs < sessionTimeoutMs,
    async stop() {
      stopping.abort();
      await consuming;
    },
  };
}
