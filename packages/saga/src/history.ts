import type { Decision, SagaInput, SagaState } from './decision.ts';
import type { HistoryEntry } from './history-entry.ts';

/**
 * Returns the history entry for `decision`. An input that changed nothing leaves one only if it came from Kafka or has
 * `historyMetadata`, so that timers and restores do not fill the history.
 */
export function createHistoryEntry(
  before: SagaState | undefined,
  { type, trigger: on = type, historyMetadata }: SagaInput,
  { state, events }: Decision<SagaState>,
  { atMs, isMessage }: { atMs: number; isMessage: boolean },
): HistoryEntry | undefined {
  const emits = events?.length ? events.map(({ type }) => type) : undefined;
  const to = state?.status === before?.status ? undefined : state?.status;
  if (state !== undefined) return { atMs, on, to, emits, ...historyMetadata };
  if (emits !== undefined) return { atMs, on, emits, note: 'repeated' };
  // Another replica's timer has already sent the repeat that this input asked for.
  if (historyMetadata?.note === 'repeated') return undefined;
  const isRecorded = isMessage || (historyMetadata !== undefined && on !== 'restore');
  return isRecorded ? { atMs, on, note: 'ignored', ...historyMetadata } : undefined;
}

/**
 * Appends `entry` to `history`. If `entry` has a note, and one with the same `on` and `note` follows the last change of
 * status, that one's `times` is incremented instead, which bounds the history's length during retries.
 */
export function appendHistoryEntry(history: HistoryEntry[], entry: HistoryEntry): HistoryEntry[] {
  if (entry.note === undefined) return [...history, entry];
  const index = history.findLastIndex(
    ({ to, on, note }) => to !== undefined || (on === entry.on && note === entry.note),
  );
  const match = history[index];
  if (match === undefined || match.to !== undefined) return [...history, entry];
  const times = (match.times ?? 1) + 1;
  return history.with(index, { ...entry, atMs: match.atMs, lastAtMs: entry.atMs, times });
}
