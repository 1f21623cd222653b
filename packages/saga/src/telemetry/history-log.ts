import { getTraceId, type Logger } from '@backstitch/runtime';
import { type SagaDefinition, shortenId } from '../definition.ts';
import type { HistoryEntry } from '../history-entry.ts';
import type { SagaRecord } from '../repository.ts';

function getLogLevel(saga: SagaDefinition, { to, note }: HistoryEntry): 'warn' | 'info' | 'debug' {
  if (note === 'unknown' || note === 'refused') return 'warn';
  return to !== undefined && saga.finalStatuses.includes(to) ? 'info' : 'debug';
}

/** Logs the new history entries of `records`: a failed call at `warn`, the end of a saga at `info`, and the rest at `debug`. */
export function logHistoryEntries(
  log: Logger,
  saga: SagaDefinition,
  records: Map<string, SagaRecord<unknown>>,
): void {
  for (const [sagaId, { newEntries, traceparent }] of records) {
    for (const entry of newEntries) {
      const level = getLogLevel(saga, entry);
      if (!log.isLevelEnabled(level)) continue;
      const { on, to, note, detail } = entry;
      const fields = { [saga.name]: shortenId(sagaId), on, detail, traceId: getTraceId(traceparent) };
      log[level](fields, to ?? note ?? 'received');
    }
  }
}
