import { KafkaAccessError, type MessagingEvent } from '@backstitch/messaging';

/** The denials of access to Kafka that still occur. */
export interface AccessWarnings {
  recordEvent(event: MessagingEvent): void;
  listWarnings(): string[];
}

/** A denied request is retried within 4 s, so a denial that is older than this has been corrected. */
const WARNING_LIFETIME_MS = 10_000;

/** Creates a list that holds the latest `KafkaAccessError` of each background activity, for `WARNING_LIFETIME_MS`. */
export function createAccessWarnings(): AccessWarnings {
  const denials = new Map<string, { message: string; occurredAtMs: number }>();
  return {
    recordEvent(event) {
      if (event.type === 'trouble' && event.error instanceof KafkaAccessError)
        denials.set(event.during, { message: event.error.message, occurredAtMs: performance.now() });
    },
    listWarnings: () =>
      [...denials.values()]
        .filter(({ occurredAtMs }) => performance.now() - occurredAtMs < WARNING_LIFETIME_MS)
        .map(({ message }) => message),
  };
}
