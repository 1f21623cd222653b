import pWaitFor from 'p-wait-for';
import type { Offsets, Transport } from '../transport.ts';

const POLL_INTERVAL_MS = 100;

/** Counts the offsets before `endOffsets` that `group` has not committed, and that the broker has not deleted. */
async function countUnconsumed(
  transport: Transport,
  group: string,
  topics: string[],
  endOffsets: Offsets,
): Promise<number> {
  const committedOffsets = await transport.fetchCommittedOffsets(group, topics);
  const laggingPartitions = [...endOffsets].filter(
    ([key, endOffset]) => endOffset > (committedOffsets.get(key) ?? 0),
  );
  if (laggingPartitions.length === 0) return 0;
  const startOffsets = await transport.fetchStartOffsets(topics);
  let recordCount = 0;
  for (const [key, endOffset] of laggingPartitions) {
    const nextOffset = Math.max(committedOffsets.get(key) ?? 0, startOffsets.get(key) ?? endOffset);
    recordCount += Math.max(0, endOffset - nextOffset);
  }
  return recordCount;
}

/** Returns the number of offsets in `topics` that `group` has not committed, and that the broker has not deleted. */
export async function getConsumerLag(transport: Transport, group: string, topics: string[]): Promise<number> {
  return countUnconsumed(transport, group, topics, await transport.fetchEndOffsets(topics));
}

/** Polls `condition` until it holds or `signal` is aborted, and returns whether it held. A rejection counts as false. */
export function waitUntil(condition: () => Promise<boolean>, signal: AbortSignal): Promise<boolean> {
  const polling = pWaitFor(() => condition().catch(() => false), { interval: POLL_INTERVAL_MS, signal });
  return polling.then(() => true).catch(() => false);
}

/**
 * Waits until `group` has committed every record that is in `topics` now. Returns false if `signal` is aborted first.
 */
export function waitUntilConsumed(
  transport: Transport,
  group: string,
  topics: string[],
  signal: AbortSignal,
): Promise<boolean> {
  let endOffsets: Offsets | undefined;
  return waitUntil(async () => {
    endOffsets ??= await transport.fetchEndOffsets(topics);
    return (await countUnconsumed(transport, group, topics, endOffsets)) === 0;
  }, signal);
}
