import { once } from 'node:events';
import { appendFileSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDatabaseOutage } from '@backstitch/messaging/database-outage';
import { type Stack, startStack } from '@backstitch/stack';
import pg from 'pg';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../packages/runtime/src/database/database.ts';
import { applyMigrations } from '../../packages/runtime/src/database/migrations.ts';
import { PrismaClient } from '../../services/providers/src/generated/client.ts';
import { runSql, setUnusualDefaults, skipPgBouncer, startPgBouncer } from '../support/postgres.ts';

const MIGRATIONS = new URL('../../services/providers/prisma/migrations/', import.meta.url);
const MAIL = { key: 'key', orderId: '00000000-0000-7000-8000-000000000000', refused: false };

let stack: Stack;
let databaseCount = 0;
let url: string;

beforeAll(async () => {
  stack = await startStack({ parts: ['postgres'] });
});
afterAll(() => stack?.stop());
beforeEach(async () => {
  url = await stack.createDatabase(`database${++databaseCount}`);
});

/** Returns the database, its Prisma client, and a function for each way in which a service runs a statement. */
function openClients(databaseUrl) {
  const database = openDatabase({ DATABASE_URL: databaseUrl, DATABASE_POOL_SIZE: 4 });
  onTestFinished(database.close);
  const prisma = new PrismaClient(database.clientOptions);
  const queryFunctions = [
    (text) => database.sql.queryText(text),
    (text) => database.transaction((tx) => tx.queryText(text)),
    (text) => prisma.$queryRawUnsafe(text),
    (text) => prisma.$transaction((tx) => tx.$queryRawUnsafe(text)),
  ];
  return { database, prisma, queryFunctions };
}

const captureError = (promise) =>
  promise.then(
    () => expect.unreachable('the statement succeeded'),
    (error) => error,
  );

const createRaiseStatement = (sqlState) => `DO $$ BEGIN RAISE 'raised' USING ERRCODE = '${sqlState}'; END $$`;

async function openPgBouncer(poolMode) {
  const pooler = await startPgBouncer(stack, [url], poolMode);
  onTestFinished(pooler.stop);
  return pooler;
}

describe.for([
  { route: 'a direct connection', parameters: '' },
  { route: 'a URL with its own options', parameters: '?options=-c%20datestyle%3DGerman&schema=public' },
  { route: 'PgBouncer in session mode', poolMode: 'session', parameters: '' },
  { route: 'PgBouncer with pool_mode=session', poolMode: 'session', parameters: '?pool_mode=session' },
  { route: 'PgBouncer in transaction mode', poolMode: 'transaction', parameters: '' },
])('through $route', ({ poolMode, parameters }) => {
  it.skipIf(poolMode && skipPgBouncer)('no default of the role changes a result', async () => {
    await setUnusualDefaults(url);
    const routedUrl = (poolMode ? (await openPgBouncer(poolMode)).getPooledUrl(url) : url) + parameters;
    await applyMigrations(routedUrl, MIGRATIONS);
    const { database, prisma, queryFunctions } = openClients(routedUrl);
    const select = String.raw`
      SELECT '2027-01-02 03:04:05Z'::timestamptz::text AS time, interval '-1 day 2 hours'::text AS interval,
             1799291234567::float8 AS float, 'a\n🫖' AS text, length('🫖') AS length, 'a'::bytea::text AS bytes,
             ('{NULL}'::text[])[1] AS element, 1 = NULL AS comparison, (SELECT count(*)::integer FROM mails) AS count,
             current_setting('transaction_isolation') AS isolation, current_setting('synchronous_commit') AS commit`;
    const expected = {
      time: '2027-01-02 03:04:05+00',
      interval: '-1 days +02:00:00',
      float: 1_799_291_234_567,
      text: 'a\\n🫖',
      length: 1,
      bytes: '\\x61',
      element: null,
      comparison: null,
      count: 1,
      isolation: 'read committed',
      commit: 'on',
    };
    await prisma.mail.create({ data: MAIL });
    // Repeated and concurrent, so that a pooler moves each client between sessions.
    for (let round = 0; round < 3; round++) {
      const results = await Promise.all(queryFunctions.map((query) => query(select)));
      expect(results).toEqual(queryFunctions.map(() => [expected]));
    }

    // One transaction idles, and a statement waits for its lock, for longer than each of the role's timeouts.
    const { blockedUpdate } = await database.transaction(async (tx) => {
      await tx.execute`LOCK mails`;
      const blockedUpdate = database.sql.execute`UPDATE mails SET refused = true`;
      await sleep(700);
      return { blockedUpdate };
    });
    expect(await blockedUpdate).toBe(1);
    expect(await database.canCommit()).toBe(true);
  });
});

it.skipIf(skipPgBouncer)('leaves no setting in a session that PgBouncer shares', async () => {
  const pooledUrl = (await openPgBouncer('transaction')).getPooledUrl(url);
  const { queryFunctions } = openClients(pooledUrl);
  for (const query of queryFunctions) await query('SELECT 1');
  const otherClient = new pg.Client(pooledUrl);
  await otherClient.connect();
  const { rows } = await otherClient.query(
    `SELECT current_setting('enable_seqscan') AS seqscan, (SELECT count(*) FROM pg_prepared_statements) AS prepared`,
  );
  await otherClient.end();
  expect(rows).toEqual([{ seqscan: 'on', prepared: '0' }]);
});

describe('isDatabaseOutage', () => {
  it("classifies by SQLSTATE, in pg's errors and in Prisma's", async () => {
    const outageStates = ['08006', '25006', '53100', '53300', '55P03', '57014', '57P01', '58030'];
    const inputStates = ['22003', '22021', '22P02', '23502', '23505', '23514', '40P01', '42703', '54000'];
    const { queryFunctions } = openClients(url);
    for (const sqlState of [...inputStates, ...outageStates]) {
      for (const query of queryFunctions) {
        // The error 25006 closes every connection, which may also fail the next query.
        await expect.poll(() => query('SELECT 1')).toHaveLength(1);
        const error = await captureError(query(createRaiseStatement(sqlState)));
        expect(isDatabaseOutage(error), `${sqlState}: ${error}`).toBe(outageStates.includes(sqlState));
      }
    }
  });

  it('distinguishes a constraint violation from a full disk, and ignores the text of a server error', async () => {
    await applyMigrations(url, MIGRATIONS);
    const { prisma, queryFunctions } = openClients(url);
    await prisma.mail.create({ data: MAIL });
    expect(isDatabaseOutage(await captureError(prisma.mail.create({ data: MAIL })))).toBe(false);
    for (const query of queryFunctions) {
      const error = await captureError(query(`DO $$ BEGIN RAISE 'Connection terminated'; END $$`));
      expect(isDatabaseOutage(error)).toBe(false);
    }
    await runSql(
      url,
      `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
       CREATE TRIGGER fail BEFORE INSERT ON mails EXECUTE FUNCTION fail()`,
    );
    expect(isDatabaseOutage(await captureError(prisma.mail.create({ data: MAIL })))).toBe(true);
  });

  it('recognizes a terminated, refused, dropped or unauthorized connection', async () => {
    const droppingServer = createServer((socket) => socket.resume().end()).listen(0, '127.0.0.1');
    await once(droppingServer, 'listening');
    onTestFinished(() => void droppingServer.close());
    const replacePort = (port) => Object.assign(new URL(url), { port }).href;
    const unusedPort = Number(new URL(stack.urls.console).port) + 97;
    const urls = [
      url,
      replacePort(unusedPort),
      replacePort(droppingServer.address().port),
      url.replace('@', 'x@'),
    ];
    for (const failingUrl of urls) {
      for (const query of openClients(failingUrl).queryFunctions) {
        const error = await captureError(query('SELECT pg_terminate_backend(pg_backend_pid())'));
        expect(isDatabaseOutage(error), String(error)).toBe(true);
      }
    }
  });
});

it('moves every connection to the new primary once the old one is read-only', async () => {
  const oldPrimary = await startStack({ parts: ['postgres'] });
  onTestFinished(() => oldPrimary.stop());
  const { username, password, port: newPort } = new URL(url);
  const oldUrl = await oldPrimary.createDatabase(username);
  await runSql(oldUrl, `ALTER ROLE CURRENT_USER PASSWORD '${password}'`);

  // Like a DNS name, the proxy redirects only new connections.
  let targetPort = new URL(oldUrl).port;
  const proxy = createServer((client) => {
    const server = connect(Number(targetPort), '127.0.0.1');
    client.on('error', () => server.destroy()).pipe(server);
    server.on('error', () => client.destroy()).pipe(client);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => void proxy.close());
  const { database, queryFunctions } = openClients(
    Object.assign(new URL(url), { port: proxy.address().port }).href,
  );
  const readServerPorts = async () => {
    const results = await Promise.all(
      queryFunctions.map((query) => query('SELECT inet_server_port()::text AS port')),
    );
    return [...new Set(results.map(([{ port }]) => port))];
  };
  expect(await readServerPorts()).toEqual([targetPort]);

  const dataDirectory = join(oldPrimary.home, 'postgres/data');
  appendFileSync(join(dataDirectory, 'postgresql.conf'), 'default_transaction_read_only = on\n');
  process.kill(Number.parseInt(readFileSync(join(dataDirectory, 'postmaster.pid'), 'utf8'), 10), 'SIGHUP');
  await expect.poll(() => database.probe().catch(String)).toContain('read-only');
  expect(await database.canCommit()).toBe(false);

  targetPort = newPort;
  await expect.poll(database.canCommit).toBe(true);
  expect(await readServerPorts()).toEqual([newPort]);
});
