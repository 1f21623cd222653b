import type { CloudEvent } from '../cloud-event.ts';
import { loadCheckpoints, saveCheckpoints } from '../consumer/checkpoint-store.ts';
import type { RunSqlTransaction } from '../database/driver.ts';
import type { SqlExecutor } from '../database/sql-client.ts';
import type { Checkpoint, Checkpoints, Offsets, Transport } from '../transport.ts';
import { assertVersion } from './state.ts';

/** Lets a service rebuild its state from its own events after its database was restored. */
export interface RecoveryOptions<Tx = unknown, Input = unknown> {
  /** The topic to which only this service publishes. */
  topic: string;
  /**
   * Converts one of the service's own events to an input that stores its effect and publishes nothing. The input may be
   * handled twice and out of order. If `handle` throws for it, it is retried once after all other events.
   */
  read(event: CloudEvent): Input | undefined;
  /** Runs once the lost events are applied, before any other input is handled. */
  onRebuilt?(tx: Tx): Promise<unknown>;
  /** Runs when the recovery ends, and returns descriptions of the data that no event could restore. */
  describeLosses?(tx: Tx): Promise<string[]>;
}

/** The dependencies of the recovery steps. */
export interface RecoveryContext {
  name: string;
  /** The topics that the service consumes. */
  topics: string[];
  sql: SqlExecutor;
  transaction: RunSqlTransaction;
  transport: Transport;
  recovery: RecoveryOptions | undefined;
  retentionMs: number;
  now(): number;
}

/** The offsets that the broker holds in one partition, and the database's checkpoint for it. */
export interface PartitionRange {
  topicPartition: string;
  startOffset: number;
  endOffset: number;
  checkpoint: Checkpoint | undefined;
}

/** Returns the start offset, end offset and checkpoint of each partition of `topics`. */
export async function readPartitionRanges(
  { sql, transport }: RecoveryContext,
  topics: string[],
): Promise<PartitionRange[]> {
  // In this order, a checkpoint is above the end offset only if the topic was re-created.
  const checkpoints = await loadCheckpoints(sql);
  const [startOffsets, endOffsets] = await Promise.all([
    transport.fetchStartOffsets(topics),
    transport.fetchEndOffsets(topics),
  ]);
  return Array.from(endOffsets, ([topicPartition, endOffset]) => ({
    topicPartition,
    startOffset: startOffsets.get(topicPartition) ?? 0,
    endOffset,
    checkpoint: checkpoints.get(topicPartition),
  }));
}

/** Returns the first offset that the broker holds and the database may lack. */
export function getResumeOffset({ startOffset, endOffset, checkpoint }: PartitionRange): number {
  const offset = checkpoint?.offset ?? 0;
  return offset > endOffset ? startOffset : Math.max(startOffset, offset);
}

/** Maps each partition of `ranges` to the result of `getOffset`. */
export function toOffsets(ranges: PartitionRange[], getOffset: (range: PartitionRange) => number): Offsets {
  return new Map(ranges.map((range) => [range.topicPartition, getOffset(range)]));
}

/** Converts `offsets` to checkpoints that all have `timestampMs`. */
export function toCheckpoints(offsets: Offsets, timestampMs: number): Checkpoints {
  return new Map(offsets.entries().map(([key, offset]) => [key, { offset, timestampMs }]));
}

/** Maps each partition of `ranges` to its end offset. */
export function toEndOffsets(ranges: PartitionRange[]): Offsets {
  return toOffsets(ranges, ({ endOffset }) => endOffset);
}

/** Saves `checkpoints`, or throws a `StaleStateError` if the recovery state is no longer at `version`. */
export function saveCheckpointsAtVersion(
  { transaction }: RecoveryContext,
  checkpoints: Checkpoints,
  version: string,
): Promise<void> {
  return transaction((sql) => assertVersion(sql, version).then(() => saveCheckpoints(sql, checkpoints)));
}
