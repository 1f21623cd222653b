import { getErrorMessage } from '../errors.ts';

/** Kafka refused the credentials, or lacks an ACL or a topic. Retries fail until an administrator corrects the cause. */
export class KafkaAccessError extends Error {
  override readonly name = 'KafkaAccessError';
}

/** The permission that a request needs: `operation` on each of `topics`, and on `group`. */
export interface RequiredAccess {
  operation: 'Describe' | 'Read' | 'Write';
  topics: string[];
  group?: string;
}

/** Returns `error` followed by its causes. kafkajs wraps an error once for each retry loop that it passes through. */
export function listCauses(error: unknown): (Error & { type?: string })[] {
  return error instanceof Error ? [error, ...listCauses(error.cause)] : [];
}

function describeTopics(topics: string[]): string {
  return topics.length === 1 ? `the topic ${topics[0]}` : `one of the topics ${topics.join(', ')}`;
}

function describeDenial(
  error: Error & { type?: string },
  { operation, topics, group }: RequiredAccess,
): string | undefined {
  if (error.type === 'TOPIC_AUTHORIZATION_FAILED')
    return `Kafka denied ${operation} on ${describeTopics(topics)}: an ACL is missing.`;
  if (error.type === 'GROUP_AUTHORIZATION_FAILED')
    return `Kafka denied ${operation} on the group ${group}: an ACL is missing.`;
  const cause = getErrorMessage(error);
  if (error.name === 'KafkaJSSASLAuthenticationError' || error.type === 'UNSUPPORTED_SASL_MECHANISM')
    return `Cannot authenticate to Kafka: ${cause}`;
  // OpenSSL has dozens of codes for a rejected certificate, and each message contains one of these words.
  if (error.name === 'KafkaJSConnectionError' && /certificate|SSL routines/.test(cause))
    return `The TLS handshake with Kafka failed: ${cause}`;
  return undefined;
}

/**
 * Returns a `KafkaAccessError` if `error` means that a request with `access` was denied, and otherwise `error` itself.
 * kafkajs's own errors name neither the operation nor the resource.
 */
export function explainAccessError(error: unknown, access: RequiredAccess): unknown {
  for (const cause of listCauses(error)) {
    if (cause instanceof KafkaAccessError) return cause;
    const description = describeDenial(cause, access);
    if (description !== undefined) return new KafkaAccessError(description, { cause: error });
  }
  return error;
}
