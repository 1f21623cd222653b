import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { type LogEntry, parseLogLine } from './log-lines.ts';

/** Returns a function that reads the entries appended to `file` since its last call. The first call reads the last `tail`. */
export function createLogReader(part: string, file: string, tail: number): () => LogEntry[] {
  let position = 0;
  let time = 0;
  let maxLineCount = tail;

  return () => {
    if (!existsSync(file)) return [];
    const descriptor = openSync(file, 'r');
    const { size, birthtimeMs } = fstatSync(descriptor);
    // The supervisor truncates a log when it rotates it.
    if (size < position) position = 0;
    const unread = Buffer.alloc(size - position);
    readSync(descriptor, unread, { position });
    closeSync(descriptor);

    // The last line may be incomplete.
    const completeLines = unread.subarray(0, unread.lastIndexOf('\n') + 1);
    position += completeLines.length;
    const lines = completeLines.toString().split('\n').filter(Boolean);
    const entries = lines.slice(Math.max(0, lines.length - maxLineCount)).map((line) => {
      const entry = parseLogLine(part, line, time || Math.round(birthtimeMs));
      time = entry.time;
      return entry;
    });
    maxLineCount = Number.POSITIVE_INFINITY;
    return entries;
  };
}
