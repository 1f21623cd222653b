import { existsSync, fstatSync, ftruncateSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const MAX_LOG_BYTES = 8 * 1024 * 1024;
const SIZE_CHECK_INTERVAL_MS = 2_000;

export function getLogFilePath(name: string, home: string): string {
  return join(home, 'logs', `${name}.log`);
}

export function openLog(name: string, home: string): number {
  const file = getLogFilePath(name, home);
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  return openSync(file, 'a');
}

/**
 * Opens the log of `name`, and rotates it whenever it exceeds MAX_LOG_BYTES. Child processes write to the returned
 * descriptor directly, so the file cannot be renamed. It is copied to NAME.log.1 and truncated, and a line that is
 * written between those two steps is lost.
 */
export function openBoundedLog(name: string, home: string): number {
  const file = getLogFilePath(name, home);
  const descriptor = openLog(name, home);
  const timer = setTimeout(async () => {
    if (fstatSync(descriptor).size > MAX_LOG_BYTES) {
      // Truncate even if the copy fails because the disk is full.
      await copyFile(file, `${file}.1`).catch(() => {});
      ftruncateSync(descriptor);
    }
    timer.refresh();
  }, SIZE_CHECK_INTERVAL_MS).unref();
  return descriptor;
}

export function readLogTail(name: string, home: string): string {
  const file = getLogFilePath(name, home);
  return existsSync(file) ? readFileSync(file, 'utf8').trimEnd().split('\n').slice(-20).join('\n') : '';
}
