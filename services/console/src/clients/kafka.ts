import { kafkaTransport, type Transport } from '@backstitch/messaging';
import { getKafkaAccess, type KafkaConfig, type Logger } from '@backstitch/runtime';

const WARNING_INTERVAL_MS = 10_000;

/** Creates a transport that logs why reading offsets failed, for example a wrong password or a missing ACL. */
export function createKafkaClient(config: KafkaConfig, log: Logger): Transport {
  // The console only reads offsets, so it creates no topics.
  const kafka = kafkaTransport({ clientId: 'console', ...getKafkaAccess(config), topics: [] });
  let warnedAtMs = -Infinity;

  function logAndRethrow(error: unknown): never {
    if (performance.now() - warnedAtMs >= WARNING_INTERVAL_MS) {
      warnedAtMs = performance.now();
      log.warn({ cause: String(error) }, 'cannot read offsets from Kafka');
    }
    throw error;
  }

  return {
    ...kafka,
    fetchEndOffsets: (topics) => kafka.fetchEndOffsets(topics).catch(logAndRethrow),
    fetchCommittedOffsets: (group, topics) => kafka.fetchCommittedOffsets(group, topics).catch(logAndRethrow),
  };
}
