import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Stack } from '@backstitch/stack';
import pg from 'pg';
import { vi } from 'vitest';

/** Runs `text` on a new connection that is writable and has no timeout, and returns the rows of its last statement. */
export async function runSql(url: string, text: string) {
  const options =
    '-c default_transaction_read_only=off -c statement_timeout=0 -c lock_timeout=0 -c search_path=public ' +
    '-c idle_in_transaction_session_timeout=0 -c idle_session_timeout=0';
  const client = new pg.Client({ connectionString: url, options });
  await client.connect();
  try {
    return [await client.query(text)].flat().at(-1).rows;
  } finally {
    await client.end();
  }
}

const UNUSUAL_SETTINGS = {
  datestyle: 'SQL, DMY',
  intervalstyle: 'sql_standard',
  timezone: 'Asia/Kathmandu',
  default_transaction_isolation: 'serializable',
  default_transaction_deferrable: 'on',
  search_path: 'elsewhere',
  extra_float_digits: '-10',
  standard_conforming_strings: 'off',
  backslash_quote: 'off',
  bytea_output: 'escape',
  client_encoding: 'LATIN1',
  client_min_messages: 'debug1',
  synchronous_commit: 'off',
  statement_timeout: '500ms',
  lock_timeout: '1ms',
  idle_in_transaction_session_timeout: '500ms',
  array_nulls: 'off',
  transform_null_equals: 'on',
  quote_all_identifiers: 'on',
  enable_indexscan: 'off',
  exit_on_error: 'on',
};

/** Makes UNUSUAL_SETTINGS the defaults of the role of `url`, for every later connection. */
export async function setUnusualDefaults(url: string) {
  const statements = Object.entries(UNUSUAL_SETTINGS).map(
    ([name, value]) => `ALTER ROLE CURRENT_USER SET ${name} = '${value}'`,
  );
  await runSql(url, statements.join(';'));
}

const PGBOUNCER_PATH = process.env.PGBOUNCER ?? '/usr/sbin/pgbouncer';
const NOBODY_ID = 65_534;

/** If PGBOUNCER names the program, as in CI, its tests fail rather than skip when it is missing. */
export const skipPgBouncer = process.env.PGBOUNCER === undefined && !existsSync(PGBOUNCER_PATH);

/** Starts a real PgBouncer in front of the databases of `urls`, on an unused port of `stack`. */
export async function startPgBouncer(stack: Stack, urls: string[], poolMode: 'session' | 'transaction') {
  const port = String(Number(new URL(stack.urls.console).port) + 98);
  const targets = urls.map((url) => new URL(url));
  const directory = mkdtempSync(join(tmpdir(), 'backstitch-pgbouncer-'));
  const users = targets.map(({ username, password }) => `"${username}" "${password}"\n`);
  writeFileSync(join(directory, 'users.txt'), users.join(''), { mode: 0o644 });
  const configLines = [
    '[databases]',
    `* = host=127.0.0.1 port=${targets[0].port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    'auth_file = users.txt',
    `pool_mode = ${poolMode}`,
    // Fewer sessions than clients, used in rotation, so that any dependence on session state fails a test.
    `default_pool_size = ${poolMode === 'transaction' ? 3 : 20}`,
    'server_round_robin = 1',
  ];
  writeFileSync(join(directory, 'pgbouncer.ini'), `${configLines.join('\n')}\n`, { mode: 0o644 });

  // PgBouncer refuses to run as root.
  const account = process.getuid() === 0 ? { uid: NOBODY_ID, gid: NOBODY_ID } : undefined;
  for (const name of account ? ['.', 'users.txt', 'pgbouncer.ini'] : [])
    chownSync(join(directory, name), NOBODY_ID, NOBODY_ID);
  const child = spawn(PGBOUNCER_PATH, ['pgbouncer.ini'], { cwd: directory, ...account });
  await once(child, 'spawn');
  const closed = once(child, 'close');
  let output = '';
  child.stderr.on('data', (text) => {
    output += text;
  });
  await vi.waitFor(() => {
    if (!output.includes('process up')) throw new Error(`PgBouncer has not started: ${output}`);
  }, 20_000);

  return {
    getPooledUrl: (url: string) => Object.assign(new URL(url), { port }).href,
    async stop() {
      child.kill('SIGKILL');
      await closed;
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
