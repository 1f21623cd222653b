import { splitIntoChunks } from '../chunks.ts';
import { saveCheckpoints } from '../consumer/checkpoint-store.ts';
import { getErrorMessage, Unavailable } from '../errors.ts';
import {
  getResumeOffset,
  type PartitionRange,
  type RecoveryContext,
  type RecoveryOptions,
  readPartitionRanges,
  toCheckpoints,
  toEndOffsets,
  toOffsets,
} from './context.ts';
import { scanForUnknownEvents, type UnknownEvent } from './decision-log.ts';
import { type RecoveryState, updateRecoveryState } from './state.ts';

const EVENTS_PER_CHUNK = 500;

type Restore = (input: unknown) => Promise<unknown>;

/** Returns a description if the broker lacks records of `range` that were written after the backup. */
function describeMissingRecords(range: PartitionRange): string[] {
  const { topicPartition, startOffset, endOffset, checkpoint } = range;
  const offset = checkpoint?.offset ?? 0;
  if (offset > endOffset) return [`Partition ${topicPartition} was re-created after the backup.`];
  return offset < startOffset
    ? [`Kafka has deleted offsets ${offset} to ${startOffset - 1} of ${topicPartition}.`]
    : [];
}

/**
 * Applies the events in `ranges` that the database lacks, and returns descriptions of those that it could not apply.
 */
async function applyLostEvents(
  context: RecoveryContext,
  { topic, read }: RecoveryOptions,
  { ranges, restore, signal }: { ranges: PartitionRange[]; restore: Restore; signal: AbortSignal },
): Promise<string[]> {
  const checkpoints = new Map(ranges.map((range) => [range.topicPartition, range.checkpoint]));
  const losses = new Set<string>();
  let failures: { lostEvent: UnknownEvent; error: unknown }[] = [];

  async function applyEvent(lostEvent: UnknownEvent): Promise<void> {
    try {
      const input = read(lostEvent.event);
      if (input !== undefined) await restore(input);
    } catch (error) {
      if (error instanceof Unavailable) throw error;
      failures.push({ lostEvent, error });
    }
  }

  async function applyEvents(events: UnknownEvent[]): Promise<void> {
    for (const chunk of splitIntoChunks(events, EVENTS_PER_CHUNK)) await Promise.all(chunk.map(applyEvent));
  }

  // The scan starts one record before the checkpoint. If that record is unknown and newer than the checkpoint, the
  // topic was re-created.
  function isLost({ topicPartition, offset, timeMs }: UnknownEvent): boolean {
    const checkpoint = checkpoints.get(topicPartition);
    if (checkpoint === undefined || offset !== checkpoint.offset - 1) return true;
    if (timeMs <= checkpoint.timestampMs) return false;
    losses.add(`Partition ${topicPartition} was re-created after the backup.`);
    return true;
  }

  const from = toOffsets(ranges, (range) => Math.max(range.startOffset, getResumeOffset(range) - 1));
  const range = { topic, offsets: { from, to: toEndOffsets(ranges) }, signal };
  await scanForUnknownEvents(context, range, (events) => applyEvents(events.filter(isLost)));
  const retriedEvents = failures.map(({ lostEvent }) => lostEvent);
  failures = [];
  await applyEvents(retriedEvents);
  if (failures[0] !== undefined)
    losses.add(
      `${failures.length} events of ${topic} could not be applied; the first: ${getErrorMessage(failures[0].error)}.`,
    );
  return [...losses];
}

/**
 * Applies the service's lost decisions through `restore`. Then sets the phase to `catching_up`, or to `blocked` if
 * Kafka lacks records since the backup. If several replicas run it concurrently, all but one throw a `StaleStateError`.
 */
export async function rebuildState(
  context: RecoveryContext,
  state: RecoveryState,
  restore: Restore,
  signal: AbortSignal,
): Promise<void> {
  const { topics, transaction, recovery, now } = context;
  await context.transport.createTopics();
  const inputRanges = await readPartitionRanges(context, topics);
  const ownRanges = recovery ? await readPartitionRanges(context, [recovery.topic]) : [];
  const losses = recovery
    ? [
        ...[...ownRanges, ...inputRanges].flatMap(describeMissingRecords),
        ...(await applyLostEvents(context, recovery, { ranges: ownRanges, restore, signal })),
      ]
    : [];

  // A checkpoint within the log is kept. Any other partition is read from its start, regardless of the group's offset.
  const rewound = inputRanges.filter((range) => range.checkpoint?.offset !== getResumeOffset(range));
  const checkpoints = new Map([
    ...toCheckpoints(toOffsets(rewound, getResumeOffset), 0),
    ...toCheckpoints(toEndOffsets(ownRanges), now()),
  ]);
  const horizon = Object.fromEntries(toEndOffsets(inputRanges));
  await transaction(async (sql, tx) => {
    const phase = losses.length > 0 ? 'blocked' : 'catching_up';
    await updateRecoveryState(sql, state, { phase, horizon, losses });
    const keys = JSON.stringify([...checkpoints.keys()]);
    await sql.execute`DELETE FROM messaging.checkpoints WHERE ${keys}::jsonb ? topic_partition`;
    await saveCheckpoints(sql, checkpoints);
    // A batch that was in progress during the backup did not crash the process.
    await sql.execute`DELETE FROM messaging.suspects`;
    await recovery?.onRebuilt?.(tx);
  });
}

/** Ends the recovery if the group has consumed its inputs again up to `state.horizon`. Returns whether it did. */
export async function finishIfCaughtUp(context: RecoveryContext, state: RecoveryState): Promise<boolean> {
  const ranges = await readPartitionRanges(context, context.topics);
  const isCaughtUp = ranges.every(
    (range) => getResumeOffset(range) >= Math.min(range.endOffset, state.horizon[range.topicPartition] ?? 0),
  );
  if (!isCaughtUp) return false;
  await context.transaction(async (sql, tx) => {
    const losses = (await context.recovery?.describeLosses?.(tx)) ?? [];
    await updateRecoveryState(sql, state, { phase: 'current', losses });
  });
  return true;
}
