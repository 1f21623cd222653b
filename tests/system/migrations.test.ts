import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { migrateMessaging } from '@backstitch/messaging';
import { serviceNames } from '@backstitch/operator-api/components';
import { type Stack, startStack } from '@backstitch/stack';
import { repositoryRoot, tools } from '@backstitch/stack/native/layout';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../packages/runtime/src/database/database.ts';
import { applyMigrations } from '../../packages/runtime/src/database/migrations.ts';
import { runSql, setUnusualDefaults, skipPgBouncer, startPgBouncer } from '../support/postgres.ts';

const runProgram = promisify(execFile);
const PRISMA_CLI = join(repositoryRoot, 'services/order/node_modules/prisma/build/index.js');

const SCRIPTS = {
  '1_create': `
    CREATE TYPE color AS ENUM ('red');
    CREATE TABLE items (color color, note text DEFAULT 'a;\\b'); -- a comment; with a semicolon`,
  '2_add_value': `ALTER TYPE color ADD VALUE 'green';`,
  '3_use_value': `INSERT INTO items (color) VALUES ('green');`,
  '4_index': `
    CREATE INDEX CONCURRENTLY by_color ON items (color);
    CREATE INDEX CONCURRENTLY by_note ON items (note) WHERE note <> ';';`,
  '5_own_transaction': `BEGIN; ALTER TABLE items ADD size integer; COMMIT; ALTER TABLE items ADD weight integer;`,
  '6_empty': '-- This is an empty migration.',
};

let stack: Stack;
let databaseCount = 0;

beforeAll(async () => {
  stack = await startStack({ parts: ['postgres'] });
});
afterAll(() => stack?.stop());

const createDatabase = () => stack.createDatabase(`migrations${++databaseCount}`);
const getServiceDirectory = (service) => join(repositoryRoot, 'services', service);
const applyProject = (directory, url) =>
  applyMigrations(url, pathToFileURL(join(directory, 'prisma/migrations/')));

/** Runs the real Prisma CLI, which downloads its schema engine on first use. */
function runPrisma(directory, url, args) {
  const env = { ...process.env, DATABASE_URL: url, CHECKPOINT_DISABLE: '1' };
  return runProgram(process.execPath, [PRISMA_CLI, ...args.split(' ')], { cwd: directory, env });
}

function writeScripts(directory, scripts) {
  for (const [name, script] of Object.entries(scripts)) {
    mkdirSync(join(directory, 'prisma/migrations', name), { recursive: true });
    writeFileSync(join(directory, 'prisma/migrations', name, 'migration.sql'), script);
  }
}

/** Returns the directory of a temporary Prisma project whose migrations are `scripts`, by name. */
function createProject(scripts) {
  const directory = mkdtempSync(join(tmpdir(), 'backstitch-prisma-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  mkdirSync(join(directory, 'prisma'));
  writeFileSync(
    join(directory, 'prisma.config.js'),
    'module.exports = { datasource: { url: process.env.DATABASE_URL } };',
  );
  writeFileSync(join(directory, 'prisma/schema.prisma'), 'datasource db {\n  provider = "postgresql"\n}\n');
  writeScripts(directory, scripts);
  return directory;
}

async function readState(url) {
  return {
    history: await runSql(
      url,
      `SELECT migration_name, checksum, applied_steps_count, finished_at IS NOT NULL AS finished,
              rolled_back_at IS NOT NULL AS rolled_back, logs IS NOT NULL AS has_logs
       FROM _prisma_migrations ORDER BY started_at, migration_name`,
    ),
    columns: await runSql(
      url,
      `SELECT table_name, column_name, data_type, is_nullable, character_maximum_length
       FROM information_schema.columns WHERE table_schema = 'public' ORDER BY 1, 2`,
    ),
    indexes: await runSql(
      url,
      `SELECT relname, indisvalid FROM pg_index JOIN pg_class ON oid = indexrelid
       WHERE relnamespace = 'public'::regnamespace ORDER BY 1`,
    ),
    items: await runSql(url, 'SELECT * FROM items'),
  };
}

it.each(serviceNames)("%s's schema.prisma matches its migrations", async (service) => {
  const directory = getServiceDirectory(service);
  const url = await createDatabase();
  await applyProject(directory, url);
  const args = 'migrate diff --from-config-datasource --to-schema prisma/schema.prisma --exit-code';
  expect((await runPrisma(directory, url, args)).stdout).toContain('No difference');

  // A later 0005_ would sort before the directories that Prisma names by time, and be applied out of order.
  const names = readdirSync(join(directory, 'prisma/migrations'));
  expect(names.filter((name) => !/^(000[1-4]_|\d{14}_|migration_lock)/.test(name))).toEqual([]);
});

it('logs no PostgreSQL error while it migrates a new database', async () => {
  const readLog = () => readFileSync(join(stack.home, 'logs/postgres.log'), 'utf8');
  const startIndex = readLog().length;
  for (const directory of [createProject(SCRIPTS), ...serviceNames.map(getServiceDirectory)]) {
    const url = await createDatabase();
    await applyProject(directory, url);
    const database = openDatabase({ DATABASE_URL: url, DATABASE_POOL_SIZE: 2 });
    await migrateMessaging(database.migrationTransaction).finally(database.close);
  }
  // This error marks the end of the migrations' part of the log, and shows that errors are logged.
  await expect(runSql(await createDatabase(), 'SELECT 1 / 0')).rejects.toThrow('division by zero');
  await expect
    .poll(() =>
      readLog()
        .slice(startIndex)
        .match(/ERROR: .*/g),
    )
    .toEqual(['ERROR:  division by zero']);
});

it('applies a script that uses the enum value that it adds', async () => {
  const url = await createDatabase();
  const script = SCRIPTS['2_add_value'] + SCRIPTS['3_use_value'];
  await applyProject(createProject({ '1_create': SCRIPTS['1_create'], '2_add_and_use': script }), url);
  expect(await runSql(url, 'SELECT color FROM items')).toEqual([{ color: 'green' }]);
});

it('does what `prisma migrate deploy` does, and either can follow the other', async () => {
  const [prismaFirstUrl, runnerFirstUrl] = [await createDatabase(), await createDatabase()];
  const directory = createProject(SCRIPTS);
  await runPrisma(directory, prismaFirstUrl, 'migrate deploy');
  await applyProject(directory, runnerFirstUrl);
  expect(await readState(runnerFirstUrl)).toEqual(await readState(prismaFirstUrl));

  writeScripts(directory, { '7_later': `INSERT INTO items (color) VALUES ('red');` });
  await applyProject(directory, prismaFirstUrl);
  await runPrisma(directory, runnerFirstUrl, 'migrate deploy');
  const state = await readState(runnerFirstUrl);
  expect(state).toEqual(await readState(prismaFirstUrl));
  expect(state.items.map(({ color }) => color)).toEqual(['green', 'red']);
});

it('records a failure as Prisma does, and applies nothing more until `prisma migrate resolve`', async () => {
  const [prismaUrl, runnerUrl] = [await createDatabase(), await createDatabase()];
  const directory = createProject({
    '1_create': 'CREATE TABLE items (size integer);',
    '2_insert': 'INSERT INTO items VALUES (1 / 0);',
    '3_later': 'INSERT INTO items VALUES (3);',
  });
  await expect(runPrisma(directory, prismaUrl, 'migrate deploy')).rejects.toThrow('division by zero');
  await expect(applyProject(directory, runnerUrl)).rejects.toThrow('2_insert failed: division by zero');
  expect(await readState(runnerUrl)).toEqual(await readState(prismaUrl));

  writeScripts(directory, { '2_insert': 'INSERT INTO items VALUES (2);' });
  for (const url of [prismaUrl, runnerUrl])
    await expect(applyProject(directory, url)).rejects.toThrow(/2_insert failed earlier.*migrate resolve/s);
  await runPrisma(directory, runnerUrl, 'migrate resolve --rolled-back 2_insert');
  await applyProject(directory, runnerUrl);
  expect((await readState(runnerUrl)).items).toEqual([{ size: 2 }, { size: 3 }]);
});

it('records the failure of a script that cannot run in a transaction', async () => {
  const url = await createDatabase();
  const directory = createProject({
    '1_create': 'CREATE TABLE items (size integer); INSERT INTO items VALUES (1), (1);',
    '2_index': 'CREATE UNIQUE INDEX CONCURRENTLY by_size ON items (size);',
  });
  await expect(applyProject(directory, url)).rejects.toThrow('2_index failed: could not create unique index');
  await expect(applyProject(directory, url)).rejects.toThrow(/failed earlier.*could not create unique index/);
});

it('repeats a transactional migration that lost its connection', async () => {
  const url = await createDatabase();
  const script = 'CREATE TABLE items (size integer);';
  const directory = createProject({ '1_create': `${script} SELECT pg_terminate_backend(pg_backend_pid());` });
  await expect(applyProject(directory, url)).rejects.toThrow('terminat');
  writeScripts(directory, { '1_create': script });
  await applyProject(directory, url);
  expect((await readState(url)).history).toMatchObject([{ finished: true }]);
});

it.for(['direct', 'transaction'])(
  'lets replicas migrate at once, under unusual defaults and with no timeout (%s)',
  async (route, { skip }) => {
    skip(route !== 'direct' && skipPgBouncer);
    const url = await createDatabase();
    await setUnusualDefaults(url);
    const pooler = route === 'direct' ? undefined : await startPgBouncer(stack, [url], route);
    if (pooler) onTestFinished(pooler.stop);
    const routedUrl = pooler?.getPooledUrl(url) ?? url;
    const directory = createProject({ ...SCRIPTS, '7_slow': 'SELECT pg_sleep(0.6); VACUUM items;' });
    await Promise.all([1, 2, 3].map(() => applyProject(directory, routedUrl)));
    const { history, indexes, items } = await readState(url);
    expect(history.map(({ finished }) => finished)).toEqual(Array(7).fill(true));
    expect(indexes.map(({ indisvalid }) => indisvalid)).toEqual([true, true, true]);
    expect(items).toEqual([{ color: 'green', note: 'a;\\b', size: null, weight: null }]);

    const database = openDatabase({ DATABASE_URL: routedUrl, DATABASE_POOL_SIZE: 2 });
    onTestFinished(database.close);
    await migrateMessaging(database.migrationTransaction);
    const timeouts = await database.migrationTransaction((tx) => tx.query`SHOW statement_timeout`);
    expect(timeouts).toEqual([{ statement_timeout: '0' }]);
  },
);

it("rejects a database whose encoding cannot hold every user's text", async () => {
  const url = stack.getDatabaseUrl('providers');
  await runSql(url, `CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1'`);
  const migration = applyProject(getServiceDirectory('providers'), url.replace(/providers$/, 'latin'));
  await expect(migration).rejects.toThrow('the encoding LATIN1');
});

it('adds a column with `prisma migrate dev`, and backs up and restores, at the URL of `saga database-url`', async () => {
  const { stdout } = await runProgram(join(repositoryRoot, 'saga'), ['database-url', 'order'], {
    env: { ...process.env, ...stack.env },
  });
  expect(stdout).toBe(`${stack.getDatabaseUrl('order')}\n`);
  const url = stdout.trim();
  await runProgram(process.execPath, [join(getServiceDirectory('order'), 'src/migrate.ts')], {
    env: { DATABASE_URL: url },
  });
  const dumpFile = join(stack.home, 'order.dump');
  await runProgram(join(tools.postgresPrograms, 'pg_dump'), ['--format=custom', '--file', dumpFile, url]);

  const directory = createProject({});
  cpSync(join(getServiceDirectory('order'), 'prisma'), join(directory, 'prisma'), { recursive: true });
  const schemaFile = join(directory, 'prisma/schema.prisma');
  const schema = readFileSync(schemaFile, 'utf8');
  writeFileSync(schemaFile, schema.replace('model Order {', 'model Order {\n  region String @default("eu")'));
  await runPrisma(directory, url, 'migrate dev --name add_region');

  const migrationsDirectory = join(directory, 'prisma/migrations');
  const name = readdirSync(migrationsDirectory).find((candidate) => candidate.endsWith('_add_region'));
  expect(readFileSync(join(migrationsDirectory, name, 'migration.sql'), 'utf8').trim()).toMatch(
    /^-- AlterTable\nALTER TABLE "orders" ADD COLUMN +"region" TEXT NOT NULL DEFAULT 'eu';$/,
  );
  await applyProject(directory, url);
  expect(await runSql(url, 'SELECT region FROM orders')).toEqual([]);

  const restoreArgs = ['--clean', '--if-exists', '--single-transaction', '--dbname', url, dumpFile];
  await runProgram(join(tools.postgresPrograms, 'pg_restore'), restoreArgs);
  await expect(runSql(url, 'SELECT region FROM orders')).rejects.toThrow('"region" does not exist');
});
