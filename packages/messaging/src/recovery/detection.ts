import { loadCheckpoints } from '../consumer/checkpoint-store.ts';
import {
  getResumeOffset,
  type PartitionRange,
  type RecoveryContext,
  readPartitionRanges,
  saveCheckpointsAtVersion,
  toCheckpoints,
  toEndOffsets,
  toOffsets,
} from './context.ts';
import { scanForUnknownEvents } from './decision-log.ts';
import type { RecoveryState } from './state.ts';

/**
 * Returns whether the database is behind its consumer group or the service's own topic, which detects a file-level
 * restore, such as from a snapshot. Rejects if Kafka is unreachable.
 */
export async function isBehindKafka(
  context: RecoveryContext,
  state: RecoveryState,
  signal: AbortSignal,
): Promise<boolean> {
  const { name, topics, sql, transport, recovery, retentionMs, now } = context;
  await transport.createTopics();
  // A checkpoint is saved before its offset is committed, so the offsets have to be read first.
  const committed = await transport.fetchCheckpointedOffsets(name, topics);
  const checkpoints = await loadCheckpoints(sql);
  if (committed.entries().some(([key, offset]) => offset > (checkpoints.get(key)?.offset ?? 0))) return true;
  if (recovery === undefined) return false;

  const ranges = await readPartitionRanges(context, [recovery.topic]);
  const endOffsets = toEndOffsets(ranges);
  // Immediately after an upgrade there is no checkpoint to scan from, so only each partition's last record is checked.
  const lacksCheckpoints = state.isUpgraded && ranges.every(({ checkpoint }) => checkpoint === undefined);
  const getLastOffset = ({ startOffset, endOffset }: PartitionRange): number =>
    Math.max(startOffset, endOffset - 1);
  const from = toOffsets(ranges, lacksCheckpoints ? getLastOffset : getResumeOffset);
  const prunedUntilMs = lacksCheckpoints ? now() - retentionMs : Number.NEGATIVE_INFINITY;

  const detection = new AbortController();
  const scanSignal = AbortSignal.any([signal, detection.signal]);
  const range = { topic: recovery.topic, offsets: { from, to: endOffsets }, signal: scanSignal };
  await scanForUnknownEvents(context, range, async (events) => {
    if (events.some(({ timeMs }) => timeMs > prunedUntilMs)) detection.abort();
  }).catch((error: unknown) => {
    if (!detection.signal.aborted) throw error;
  });
  if (detection.signal.aborted) return true;

  const groupOffsets = lacksCheckpoints ? await transport.fetchCommittedOffsets(name, topics) : new Map();
  const verifiedCheckpoints = new Map([
    ...toCheckpoints(groupOffsets, 0),
    ...toCheckpoints(endOffsets, now()),
  ]);
  await saveCheckpointsAtVersion(context, verifiedCheckpoints, state.version);
  return false;
}
