import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { tools } from './layout.ts';

const TIMEOUT_MS = 120_000;
const MAX_DUMP_BYTES = 2 ** 30;

/**
 * Runs the PostgreSQL client `program` against `databaseUrl` with `input` on stdin, and returns its stdout.
 * The password goes through the environment, because every process on the host can read a command line.
 */
async function runClient(
  program: string,
  databaseUrl: string,
  args: string[],
  input?: Buffer,
): Promise<Buffer> {
  const url = new URL(databaseUrl);
  const env = { PGPASSWORD: decodeURIComponent(url.password) };
  url.password = '';
  const result = promisify(execFile)(join(tools.postgresPrograms, program), [...args, '--dbname', url.href], {
    env,
    encoding: 'buffer',
    maxBuffer: MAX_DUMP_BYTES,
    timeout: TIMEOUT_MS,
  });
  // A program that fails early closes stdin. Its exit code and stderr name the cause; the EPIPE does not.
  result.child.stdin?.on('error', () => {}).end(input);
  return (await result).stdout;
}

/** Returns a `pg_dump` archive, in the custom format, of the database at `databaseUrl`. */
export function dumpDatabase(databaseUrl: string): Promise<Buffer> {
  return runClient('pg_dump', databaseUrl, ['--format=custom']);
}

/**
 * Replaces the contents of the database at `databaseUrl` with `dump`, a result of `dumpDatabase`.
 * It uses one transaction, so a running service never sees tables without their rows or constraints. That
 * transaction can lose a deadlock against a transaction of the service; it is then rolled back and attempted again.
 */
export async function restoreDatabase(databaseUrl: string, dump: Buffer, maxAttempts = 10): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await runClient('pg_restore', databaseUrl, ['--clean', '--if-exists', '--single-transaction'], dump);
      return;
    } catch (error) {
      if (attempt >= maxAttempts || !String(error).includes('deadlock detected')) throw error;
    }
  }
}
