import { Socket } from 'node:net';
import { type Stack, startStack } from '@backstitch/stack';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { type Database, openDatabase } from '../../packages/runtime/src/database/database.ts';
import { skipPgBouncer, startPgBouncer } from '../support/postgres.ts';
import { waitUntil } from '../support/shop.ts';

let stack: Stack;
let databaseCount = 0;
let url: string;
let database: Database;

function openTestDatabase(createSocket?) {
  const opened = openDatabase({ DATABASE_URL: url, DATABASE_POOL_SIZE: 2 }, createSocket);
  onTestFinished(opened.close);
  return opened;
}

const INSERT = 'INSERT INTO notes VALUES ($1)';
const listNotes = async (sql) => (await sql.query`SELECT text FROM notes ORDER BY 1`).map(({ text }) => text);

beforeAll(async () => {
  stack = await startStack({ parts: ['postgres'] });
});
afterAll(() => stack?.stop());
beforeEach(async () => {
  url = await stack.createDatabase(`transactions${++databaseCount}`);
  database = openTestDatabase();
  await database.sql.execute`CREATE TABLE notes (text text PRIMARY KEY)`;
});

describe('a pipelined transaction', () => {
  it('reads and then writes in two packets, and passes special characters unchanged', async () => {
    let packetCount = 0;
    const { transaction } = openTestDatabase(() => {
      const socket = new Socket();
      const writev = socket._writev.bind(socket);
      socket._writev = (...args) => {
        packetCount++;
        writev(...args);
      };
      return socket;
    });
    const specialText = `'); --$1 \\ 🫖`;
    const results = await transaction(async (tx) => {
      const statementResults = await Promise.all([
        tx.executeText(INSERT, specialText),
        listNotes(tx),
        tx.query`SELECT ${null}::text`,
      ]);
      tx.pipeline.enqueue(INSERT, 7);
      return statementResults;
    });
    expect(results).toEqual([1, [specialText], [{ text: null }]]);
    expect(packetCount).toBe(2);
    expect(await listNotes(database.sql)).toEqual([specialText, '7']);
  });

  it('reads rows that were committed while its preceding lock statement was blocked', async () => {
    const acquireLock = (tx) => tx.execute`SELECT pg_advisory_xact_lock(1)`;
    const listLockWaiters = () => database.sql.query`SELECT 1 FROM pg_locks WHERE NOT granted`;
    const otherDatabase = openTestDatabase();
    const { secondResult } = await database.transaction(async (tx) => {
      await acquireLock(tx);
      const secondResult = otherDatabase.transaction((secondTx) =>
        Promise.all([acquireLock(secondTx), listNotes(secondTx)]),
      );
      await waitUntil(async () => expect(await listLockWaiters()).toHaveLength(1));
      tx.pipeline.enqueue(INSERT, 'first');
      return { secondResult };
    });
    expect((await secondResult)[1]).toEqual(['first']);
  });

  it.each([
    ['a write that only the commit waits for', 'duplicate key', (tx) => tx.pipeline.enqueue(INSERT, 'lost')],
    ['a failure that is caught', 'by zero', (tx) => tx.query`SELECT 1 / 0`.catch(() => {})],
    ['a statement that cannot be parsed', 'syntax', (tx) => tx.pipeline.enqueue('NONSENSE')],
    ['a value that cannot be sent', 'as JSON', (tx) => tx.pipeline.enqueue(INSERT, ['list'])],
    ['an exception', 'work failed', () => Promise.reject(new Error('work failed'))],
    [
      'a lost connection',
      'terminat',
      (tx) => tx.pipeline.enqueue('SELECT pg_terminate_backend(pg_backend_pid())'),
    ],
  ])('commits nothing after %s, and the next one works', async (_, cause, causeFailure) => {
    const failingTransaction = database.transaction(async (tx) => {
      tx.pipeline.enqueue(INSERT, 'lost');
      await causeFailure(tx);
    });
    await expect(failingTransaction).rejects.toThrow(cause);
    await database.transaction(async (tx) => tx.pipeline.enqueue(INSERT, 'kept'));
    expect(await listNotes(database.sql)).toEqual(['kept']);
  });

  it.for(['direct', 'transaction'])('commits nothing if BEGIN itself fails (%s)', async (route, { skip }) => {
    skip(route !== 'direct' && skipPgBouncer);
    if (route !== 'direct') {
      const pooler = await startPgBouncer(stack, [url], route);
      onTestFinished(pooler.stop);
      url = pooler.getPooledUrl(url);
    }
    // A cancel request can fail BEGIN, but only within microseconds. Misspelling it on the wire has the same effect.
    let corruptsBegin = false;
    const { transaction } = openTestDatabase(() => {
      const socket = new Socket();
      return socket.once('connect', () => {
        const write = socket.write.bind(socket);
        socket.write = (packet, ...args) => {
          if (corruptsBegin && packet.includes('BEGIN')) packet.write('X', packet.indexOf('BEGIN'));
          return write(packet, ...args);
        };
      });
    });
    await transaction(async (tx) => tx.pipeline.enqueue(INSERT, 'kept'));
    corruptsBegin = true;
    await expect(transaction(async (tx) => tx.pipeline.enqueue(INSERT, 'lost'))).rejects.toThrow('XEGIN');
    corruptsBegin = false;
    expect(await transaction(listNotes)).toEqual(['kept']);
  });

  it('rejects a statement after it has ended', async () => {
    const endedTx = await database.transaction(async (tx) => tx);
    await expect(endedTx.executeText(INSERT, 'late')).rejects.toThrow('has ended');
    expect(await listNotes(database.sql)).toEqual([]);
  });
});

it.for([
  ['direct', '', true],
  ['session', '', false],
  ['session', '&pool_mode=session', true],
  ['transaction', '', false],
])(
  'prepares statements only on a dedicated session, and keeps application_name (%s%s)',
  async ([route, parameters, isDedicated], { skip }) => {
    skip(route !== 'direct' && skipPgBouncer);
    if (route !== 'direct') {
      const pooler = await startPgBouncer(stack, [url], route);
      onTestFinished(pooler.stop);
      url = pooler.getPooledUrl(url);
    }
    url += `?application_name=it%27s%20mine${parameters}`;
    const rows = await openTestDatabase().sql.query`
    SELECT current_setting('application_name') AS name, EXISTS (SELECT FROM pg_prepared_statements) AS "isPrepared"`;
    expect(rows).toEqual([{ name: "it's mine", isPrepared: isDedicated }]);
  },
);
