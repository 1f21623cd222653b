import { setTimeout as sleep } from 'node:timers/promises';
import { deleteRecords } from '@backstitch/messaging/kafka/delete-records';
import { withFault } from '../perform.ts';
import type { DeletionStep } from '../step.ts';
import { countRecordsBetween, type DataLossContext, WAIT_TIMEOUT_MS } from './context.ts';

const MIN_UNREAD_RECORD_COUNT = 10;
const MAX_ATTEMPTS = 3;
const GAP_SIZE_QUERY = 'SELECT sum(to_offset - from_offset) AS count FROM messaging.gaps';

/** Deletes every record that `topic` holds now, as retention does. Waits for Kafka if it is down. */
export function deleteTopicRecords(context: DataLossContext, topic: string): Promise<void> {
  const brokers = context.stack.kafkaBrokers;
  return context.waitUntil(`the deletion of ${topic}`, () => deleteRecords(brokers, topic));
}

async function deleteDuringPause(context: DataLossContext, step: DeletionStep): Promise<void> {
  const { target, topic, forMs } = step;
  const { stack, kafka, signal } = context;

  async function waitAndDelete(): Promise<void> {
    await sleep(forMs, undefined, { signal });
    // A paused consumer still holds the batch that it has fetched, so only later records can be lost.
    const fetchedOffsets = await context.waitUntil('Kafka', () => kafka.fetchEndOffsets([topic]));
    await context.waitUntil(`new records on ${topic}`, async () => {
      const endOffsets = await kafka.fetchEndOffsets([topic]);
      return countRecordsBetween(fetchedOffsets, endOffsets) >= MIN_UNREAD_RECORD_COUNT;
    });
    await deleteTopicRecords(context, topic);
  }

  const deletion = waitAndDelete();
  const pauses = stack.operatorUrls[target].map((url) =>
    withFault(stack, url, { target, kind: 'pause' }, WAIT_TIMEOUT_MS, () => deletion),
  );
  await Promise.all([deletion, ...pauses]);
}

/**
 * Performs `step`, and returns the number of records that its consumer reports as deleted before it had read them.
 * A replica that restarts is no longer paused and may read them all, so the step is then attempted again.
 */
export async function deleteUnreadRecords(context: DataLossContext, step: DeletionStep): Promise<number> {
  const { target, topic } = step;
  const gapSizeBefore = await context.queryCount(target, GAP_SIZE_QUERY);
  for (let attempt = 1; ; attempt++) {
    await deleteDuringPause(context, step);
    await context.waitUntilPastDeletions(target, [topic]);
    const unreadCount = (await context.queryCount(target, GAP_SIZE_QUERY)) - gapSizeBefore;
    if (unreadCount > 0 || attempt === MAX_ATTEMPTS) return unreadCount;
  }
}
