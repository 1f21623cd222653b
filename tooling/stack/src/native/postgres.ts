import { execFile } from 'node:child_process';
import { createHmac, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { serviceNames } from '@backstitch/operator-api/components';
import type { Command, Program } from '../supervisor/program.ts';
import { repositoryRoot, type StackConfig, tools } from './layout.ts';
import { getPort, LOOPBACK } from './ports.ts';
import { ensurePostgresDirectory } from './postgres-data-directory.ts';

const SUPERUSER = 'postgres';
const STAGING_DIRECTORY = 'data.tmp';

/** Returns the real path of the program `name`. PostgreSQL's account may lack permission to follow a link in the checkout. */
const getProgramPath = (name: string): string => join(realpathSync(tools.postgresPrograms), name);
const readSharedFile = (name: string): string =>
  readFileSync(join(repositoryRoot, 'infra/postgres', name), 'utf8');

/** Returns the password of `role`, derived from a secret file in `home` that only its owner can read. */
function derivePassword(role: string, home: string): string {
  const secretFile = join(home, 'postgres.secret');
  if (!existsSync(secretFile)) writeFileSync(secretFile, randomBytes(32).toString('hex'), { mode: 0o600 });
  return createHmac('sha256', readFileSync(secretFile)).update(role).digest('hex').slice(0, 32);
}

/** Returns the URL with which `role` connects to the database of the same name. */
export function getDatabaseUrl(role: string, config: StackConfig): string {
  return `postgresql://${role}:${derivePassword(role, config.home)}@${LOOPBACK}:${getPort('postgres', config)}/${role}`;
}

/** Returns the statements that create the role `name` and its database. */
function listCreateStatements(name: string): string[] {
  return [`CREATE ROLE "${name}"`, `CREATE DATABASE "${name}" OWNER "${name}"`];
}

/** Returns the idempotent statements that let each service connect to its own database, and to no other. */
function listAccessStatements(home: string): string[] {
  return [
    `ALTER ROLE ${SUPERUSER} PASSWORD '${derivePassword(SUPERUSER, home)}'`,
    'REVOKE ALL ON DATABASE postgres, template1 FROM PUBLIC',
    ...serviceNames.flatMap((name) => [
      // `prisma migrate dev` needs CREATEDB for its shadow database.
      `ALTER ROLE "${name}" LOGIN CREATEDB PASSWORD '${derivePassword(name, home)}'`,
      `REVOKE ALL ON DATABASE "${name}" FROM PUBLIC`,
    ]),
  ];
}

export function createPostgresProgram(config: StackConfig): Program {
  return {
    name: 'postgres',
    replica: 0,
    // PostgreSQL's "fast" shutdown. After SIGTERM it would wait for every client to disconnect.
    stopSignal: 'SIGINT',
    *createCommands() {
      const cwd = ensurePostgresDirectory(config.home);
      const { uid, gid } = statSync(cwd);
      const createCommand = (name: string, args: string[], input?: string): Command => ({
        file: getProgramPath(name),
        args,
        input,
        cwd,
        env: { LC_ALL: 'C' },
        ...(process.getuid?.() === 0 && { uid, gid }),
      });

      const createSqlCommand = (statements: string[], exitOnError: 'on' | 'off'): Command => {
        // A failed statement can contain a password, so none is logged.
        const settings = ['-c', `exit_on_error=${exitOnError}`, '-c', 'log_min_error_statement=panic'];
        const input = statements
          .map(
            (statement) => `${statement};
`,
          )
          .join('');
        return createCommand('postgres', ['--single', '-D', 'data', ...settings, 'postgres'], input);
      };

      if (!existsSync(join(cwd, 'data'))) {
        // The rename is atomic, so an interrupted first start leaves no incomplete data directory.
        rmSync(join(cwd, STAGING_DIRECTORY), { recursive: true, force: true });
        const initdbOptions = ['-E', 'UTF8', '--locale=C', '--no-instructions'];
        const authOptions = ['-U', SUPERUSER, '--auth-local=reject', '--auth-host=scram-sha-256'];
        yield createCommand('initdb', ['-D', STAGING_DIRECTORY, ...initdbOptions, ...authOptions]);
        renameSync(join(cwd, STAGING_DIRECTORY), join(cwd, 'data'));
      }

      writeFileSync(join(cwd, 'data/postgresql.conf'), readSharedFile('postgresql.conf'));
      // SIGKILL leaves this file, and its pid may have been reused. Shared memory still prevents a second server.
      rmSync(join(cwd, 'data/postmaster.pid'), { force: true });

      const markerFile = join(cwd, 'data/provisioned-services');
      if (!existsSync(markerFile) || readFileSync(markerFile, 'utf8') !== serviceNames.join()) {
        // CREATE DATABASE has no IF NOT EXISTS, so errors are ignored. The second command fails if anything is missing.
        yield createSqlCommand(serviceNames.flatMap(listCreateStatements), 'off');
        yield createSqlCommand(listAccessStatements(config.home), 'on');
        writeFileSync(markerFile, serviceNames.join());
      }
      const port = String(getPort('postgres', config));
      yield createCommand('postgres', ['-D', 'data', '-h', LOOPBACK, '-p', port, '-k', '']);
    },
  };
}

async function runClient(name: string, args: string[], config: StackConfig): Promise<void> {
  const env = {
    PGHOST: LOOPBACK,
    PGPORT: String(getPort('postgres', config)),
    PGUSER: SUPERUSER,
    PGPASSWORD: derivePassword(SUPERUSER, config.home),
  };
  await promisify(execFile)(getProgramPath(name), args, { env, timeout: 30_000 });
}

export function isPostgresReady(config: StackConfig): Promise<boolean> {
  return runClient('pg_isready', [], config).then(
    () => true,
    () => false,
  );
}

/** Creates a database and its owner role, both called `name`, and returns the connection URL. */
export async function createDatabase(name: string, config: StackConfig): Promise<string> {
  if (!/^[a-z][\w-]{0,62}$/i.test(name)) {
    throw new Error(`Database name "${name}" must be a letter followed by up to 62 letters, digits, _ or -.`);
  }
  const statements = [
    ...listCreateStatements(name),
    `ALTER ROLE "${name}" LOGIN PASSWORD '${derivePassword(name, config.home)}'`,
    `REVOKE ALL ON DATABASE "${name}" FROM PUBLIC`,
  ];
  await runClient(
    'psql',
    ['-X', '-v', 'ON_ERROR_STOP=1', ...statements.flatMap((sql) => ['-c', sql])],
    config,
  );
  return getDatabaseUrl(name, config);
}
