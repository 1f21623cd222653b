import { loadCheckpoints } from '../consumer/checkpoint-store.ts';
import type { RecoveryContext } from './context.ts';

/** The database holds positions in topics that have another prefix than the transport. */
export class PrefixChangedError extends Error {
  override readonly name = 'PrefixChangedError';
}

/**
 * Returns the prefix with which `checkpointKeys` name `topics`, or undefined if that is `prefix`, or if they name none
 * of `topics`. Of several candidates it returns the most frequent, because one topic's name may end with another's.
 */
export function findOtherPrefix(
  checkpointKeys: string[],
  topics: string[],
  prefix: string,
): string | undefined {
  const storedTopics = new Set(checkpointKeys.map((key) => key.slice(0, key.lastIndexOf('/'))));
  const candidates = [...storedTopics].flatMap((storedTopic) =>
    topics.filter((topic) => storedTopic.endsWith(topic)).map((topic) => storedTopic.slice(0, -topic.length)),
  );
  const countTopics = (candidate: string): number => candidates.filter((other) => other === candidate).length;
  const [storedPrefix] = candidates.toSorted((left, right) => countTopics(right) - countTopics(left));
  return storedPrefix !== undefined && countTopics(storedPrefix) > countTopics(prefix)
    ? storedPrefix
    : undefined;
}

/**
 * Throws a `PrefixChangedError` if the checkpoints were stored with another prefix. The service would otherwise abandon
 * the unread records of its old topics, and publish where the other services do not read.
 */
export async function assertSamePrefix({ sql, transport, topics, recovery }: RecoveryContext): Promise<void> {
  const { prefix = '' } = transport;
  const checkpointKeys = [...(await loadCheckpoints(sql)).keys()];
  const otherPrefix = findOtherPrefix(
    checkpointKeys,
    recovery ? [...topics, recovery.topic] : topics,
    prefix,
  );
  if (otherPrefix === undefined) return;
  throw new PrefixChangedError(
    `The prefix is "${prefix}", but this database has checkpoints for the prefix "${otherPrefix}". ` +
      'Set that prefix again. To change it, first consume the old topics to their end, and then delete all rows of messaging.checkpoints.',
  );
}
