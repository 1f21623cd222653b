import type { MessagingEvent } from '@backstitch/messaging';
import type { Logger } from '@backstitch/runtime';
import { describeRecovery } from '../recovery.ts';

/** Counts and logs the events of messaging. */
export interface MessagingMonitor {
  /** The totals since this replica started, by name. */
  readonly counters: Record<string, number>;
  recordEvent(event: MessagingEvent): void;
}

const RECOVERED_MESSAGE = 'recovered from a restore';
const WARNING_INTERVAL_MS = 5_000;

/** Returns a monitor that writes to `log` the events that an operator needs to know of. */
export function createMessagingMonitor(log: Logger): MessagingMonitor {
  const counters: Record<string, number> = { batches: 0, inputs: 0, duplicates: 0, parked: 0 };
  // A broker often starts a few seconds after the service, so this warning begins throttled.
  const warnedAtMs = new Map([['error while consuming; retrying', performance.now()]]);

  function incrementCounter(name: string, amount = 1): void {
    counters[name] = (counters[name] ?? 0) + amount;
  }

  /** Logs `message` at most once in `WARNING_INTERVAL_MS`, because an outage fails every attempt. */
  function logThrottledWarning(message: string, fields: object): void {
    if (performance.now() - (warnedAtMs.get(message) ?? Number.NEGATIVE_INFINITY) < WARNING_INTERVAL_MS)
      return;
    warnedAtMs.set(message, performance.now());
    log.warn(fields, message);
  }

  function recordEvent(event: MessagingEvent): void {
    switch (event.type) {
      case 'committed':
        incrementCounter('batches');
        incrementCounter('inputs', event.inputs);
        incrementCounter('duplicates', event.duplicates);
        break;
      case 'published':
        for (const type of event.eventTypes) incrementCounter(`emitted:${type}`);
        break;
      case 'parked':
        incrementCounter('parked');
        // The error may quote the record, so it is stored with the dead letter and not logged.
        logThrottledWarning('stored a record as a dead letter', { cause: event.cause, topic: event.topic });
        break;
      case 'gap':
        incrementCounter('skippedRecords', event.toOffset - event.fromOffset);
        log.warn(event, 'Kafka deleted records before they were consumed');
        break;
      case 'recovery':
        log.warn({ phase: event.phase, losses: event.losses }, describeRecovery(event) ?? RECOVERED_MESSAGE);
        break;
      case 'consuming':
        log.info(event.consuming ? 'consuming' : 'not consuming');
        break;
      case 'trouble':
        logThrottledWarning(`error while ${event.during}; retrying`, { cause: String(event.error) });
        break;
    }
  }

  return { counters, recordEvent };
}
