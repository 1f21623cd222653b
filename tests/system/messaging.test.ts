import { createHook } from 'node:async_hooks';
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { createMessaging, getConsumerLag, kafkaTransport, migrateMessaging } from '@backstitch/messaging';
import { toRecord } from '@backstitch/messaging/cloud-event';
import { type Stack, startStack } from '@backstitch/stack';
import { tools } from '@backstitch/stack/native/layout';
import * as fc from 'fast-check';
import pg from 'pg';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { openDatabase } from '../../packages/runtime/src/database/database.ts';
import { PrismaClient } from '../../services/providers/src/generated/client.ts';
import { startNotes } from '../support/notes.ts';
import { createList, waitUntil } from '../support/shop.ts';

const supportDirectory = join(import.meta.dirname, '../support');
let stack: Stack;
let testCount = 0;
/** Each test has a topic, a group and a database of this name. */
let name: string;
let databaseUrl: string;

beforeAll(async () => {
  stack = await startStack({ parts: ['kafka', 'postgres'] });
});
afterAll(() => stack?.stop());
beforeEach(async () => {
  name = `notes${++testCount}`;
  databaseUrl = await stack.createDatabase(name);
});

async function startService(options = {}) {
  const notes = await startNotes({ name, databaseUrl, brokers: stack.kafkaBrokers, ...options });
  onTestFinished(notes.stop);
  return notes;
}

function createTransport(options = {}) {
  const transport = kafkaTransport({
    brokers: stack.kafkaBrokers,
    topics: [name],
    partitions: 1,
    ...options,
  });
  onTestFinished(transport.close);
  return transport;
}

const createRecord = (text, fields = {}, id = text) =>
  toRecord({ topic: name, key: text, type: 'note', data: { text, ...fields } }, id, 'test', '2027-01-01');
const countUnsent = async ({ messaging }) => (await messaging.getBacklog({ failures: 1, ageMs: 1 })).outbox;
const listSortedTexts = async ({ listStoredTexts }) => (await listStoredTexts()).sort();

function destroyOnConnect(socket) {
  socket.once('connect', () => socket.destroy(new Error('connection blocked')));
}

/** Lets each of the next `dropCount` produce requests reach the broker, and destroys the socket on its response. */
function createAckDropper() {
  const PRODUCE_API_KEY = 0;
  const acks = { dropCount: 0, onSocket };
  function onSocket(socket) {
    const write = socket.write.bind(socket);
    socket.write = (request, ...rest) => {
      if (request.readInt16BE(4) === PRODUCE_API_KEY && acks.dropCount > 0) {
        acks.dropCount--;
        socket.removeAllListeners('data').once('data', () => socket.destroy(new Error('the ack is lost')));
      }
      return write(request, ...rest);
    };
  }
  return acks;
}

describe('the outbox', () => {
  it('publishes a row that commits after one with a higher id was published', async () => {
    const commit = Promise.withResolvers();
    const beforeCommit = vi.fn();
    // This replica cannot reach the broker, so only the other replica's outbox poll can find its row.
    const slow = await startService({ beforeCommit, kafka: { onSocket: destroyOnConnect } });
    const fast = await startService();
    beforeCommit.mockClear().mockReturnValueOnce(commit.promise);
    const early = slow.publishNote('early');
    await expect.poll(() => beforeCommit).toHaveBeenCalled();

    await fast.publishNote('late');
    await expect.poll(fast.listStoredTexts).toEqual(['late']);
    commit.resolve();
    await early;
    await expect.poll(fast.listStoredTexts).toEqual(['late', 'early']);
  });

  it.each([
    ['too large', () => ['x'.repeat(2_000_000)]],
    ['for a topic that does not exist', () => ['lost', 'nowhere']],
  ])('dead-letters an event that is %s, and sends the rest of its row', async (_, getUnsendableNote) => {
    const notes = await startService();
    await Promise.all([
      notes.publishNote('before'),
      notes.publishNote(...getUnsendableNote()),
      notes.publishNote('after'),
    ]);
    await expect.poll(() => listSortedTexts(notes)).toEqual(['after', 'before']);
    await expect.poll(() => countUnsent(notes)).toBe(0);
    expect(await notes.messaging.listDeadLetters(10)).toMatchObject([{ cause: 'unsendable' }]);
    expect(await notes.messaging.discardDeadLetters()).toBe(0);
  });

  it('sends a dead-lettered event once the broker accepts it', async () => {
    const notes = await startService();
    const topic = `${name}.later`;
    await notes.publishNote('delayed', topic);
    await expect.poll(() => notes.messaging.listDeadLetters(10)).toHaveLength(1);
    await createTransport({ topics: [topic] }).send([createRecord('creates the topic')]);
    await expect.poll(() => notes.messaging.listDeadLetters(10)).toEqual([]);
    expect((await notes.transport.fetchEndOffsets([topic])).get(`${topic}/0`)).toBeGreaterThan(0);
  });

  it('has written every event that it marked as sent, although acknowledgements are lost', async () => {
    const acks = createAckDropper();
    const notes = await startService({ kafka: { onSocket: acks.onSocket } });
    const texts = [];
    // Each lost acknowledgement fails one send, and the outbox poll sends the row again.
    for (const lostCount of [1, 4]) {
      acks.dropCount = lostCount;
      texts.push(`${lostCount} lost`, `${lostCount} next`);
      await notes.publishNote(`${lostCount} lost`);
      await expect.poll(() => acks.dropCount).toBe(0);
      await notes.publishNote(`${lostCount} next`);
      await expect.poll(() => countUnsent(notes)).toBe(0);
    }
    await expect.poll(() => getConsumerLag(notes.transport, name, [name])).toBe(0);
    expect(await listSortedTexts(notes)).toEqual(texts);
    expect((await notes.transport.fetchEndOffsets([name])).get(`${name}/0`)).toBeGreaterThan(texts.length);
  });

  it('prunes expired rows under constant load, and keeps the stored notes', async () => {
    const notes = await startService({ retentionMs: 500 });
    await notes.publishNote('old');
    await expect.poll(notes.listStoredTexts).toEqual(['old']);
    const { sql } = notes;
    const [{ now }] = await sql.query`SELECT now()::text`;
    await expect
      .poll(async () => {
        await notes.publishNote('new');
        return sql.query`
          SELECT 'outbox' FROM messaging.outbox WHERE created_at < ${now}
          UNION SELECT 'inbox' FROM messaging.inbox WHERE received_at < ${now}`;
      })
      .toEqual([]);
    expect(await notes.listStoredTexts()).toContain('old');
  });

  it('replays an event that is sent and not yet marked', async () => {
    const marking = Promise.withResolvers();
    const notes = await startService();
    const { sql } = notes;
    const execute = sql.execute;
    sql.execute = async (parts, ...values) => {
      if (parts[0].includes('SET sent_at = now()')) await marking.promise;
      return execute(parts, ...values);
    };
    await notes.publishNote('once');
    await expect.poll(notes.listStoredTexts).toEqual(['once']);
    expect(await notes.messaging.replay(new Date(0)).finally(marking.resolve)).toBe(1);
    await expect.poll(() => notes.events.some(({ duplicates }) => duplicates > 0)).toBe(true);
  });

  it('never prunes an unsent row', async () => {
    const disconnected = await startService({ retentionMs: 20, kafka: { onSocket: destroyOnConnect } });
    await disconnected.publishNote('waiting');
    await sleep(300);
    expect(await countUnsent(disconnected)).toBe(1);
  });
});

describe('the inbox', () => {
  it('handles a duplicate within a batch once, and commits the rest', async () => {
    await createTransport().send(['a', 'b', 'b', 'c'].map((text) => createRecord(text)));
    const notes = await startService();
    await expect.poll(notes.listStoredTexts).toEqual(['a', 'b', 'c']);
    await createTransport().send(['d', 'a', 'e'].map((text) => createRecord(text)));
    await expect.poll(notes.listStoredTexts).toEqual(['a', 'b', 'c', 'd', 'e']);
    expect(await notes.messaging.listDeadLetters(10)).toEqual([]);
  });

  it('reads a structured-mode CloudEvent, drops its binary-mode copy, and dead-letters a batch of events', async () => {
    const event = { specversion: '1.0', id: 'a', source: 'test', type: 'note', data: { text: 'structured' } };
    const createStructuredRecord = (contentType, body) => ({
      topic: name,
      key: null,
      value: JSON.stringify(body),
      headers: { 'content-type': contentType },
    });
    await createTransport().send([
      createStructuredRecord('application/cloudevents+json; charset=UTF-8', event),
      createRecord('a'),
      createStructuredRecord('application/cloudevents-batch+json', [event]),
    ]);
    const notes = await startService();
    await expect
      .poll(() => notes.messaging.listDeadLetters(10))
      .toMatchObject([{ cause: 'unreadable', error: expect.stringContaining('a batch of CloudEvents') }]);
    expect(await notes.listStoredTexts()).toEqual(['structured']);
  });

  it('drops each copy of the events that share a row, and handles their other siblings', async () => {
    const outboxRow = randomUUID();
    const sendSiblings = (...indexes) =>
      createTransport().send(indexes.map((index) => createRecord(`${index}`, {}, `${outboxRow}.${index}`)));
    await sendSiblings(2, 0, 10, 1000);
    const notes = await startService();
    await expect.poll(notes.listStoredTexts).toEqual(['2', '0', '10', '1000']);
    expect(await notes.sql.query`SELECT id FROM messaging.inbox`).toHaveLength(2);
    await sendSiblings(0, 1, 10, 100, 2, 1000, 1);
    await expect.poll(notes.listStoredTexts).toEqual(['2', '0', '10', '1000', '1', '100']);
  });

  it('makes a replica wait for another that has the same event, and then drop it', async () => {
    const [reached, released] = [Promise.withResolvers(), Promise.withResolvers()];
    let shouldBlockCommit = false;
    const onNote = () => (shouldBlockCommit = true);
    async function beforeCommit() {
      if (!shouldBlockCommit) return;
      reached.resolve();
      await released.promise;
    }
    const slow = await startService({ onNote, beforeCommit });
    const outboxRow = randomUUID();
    await createTransport().send(
      ['a', 'b'].map((text, index) => createRecord(text, {}, `${outboxRow}.${index}`)),
    );
    await reached.promise;
    // In a group of its own, it gets the same records, as after a rebalance.
    const other = await startService({ name: `${name}-other`, topics: [name] });
    await expect
      .poll(() => other.sql.query`SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND NOT granted`)
      .toHaveLength(1)
      .finally(released.resolve);
    await expect.poll(() => other.events.reduce((sum, { duplicates = 0 }) => sum + duplicates, 0)).toBe(2);
    expect(await slow.listStoredTexts()).toEqual(['a', 'b']);
  });

  it('dead-letters only the event that violates a unique constraint, and retries it automatically', async () => {
    const sameSerialNumber = { serialNumber: '7' };
    await createTransport().send([
      createRecord('a', sameSerialNumber),
      createRecord('b'),
      createRecord('conflict', sameSerialNumber),
      createRecord('c'),
    ]);
    const notes = await startService();
    await expect
      .poll(() => notes.messaging.listDeadLetters(10))
      .toMatchObject([{ cause: 'failed', key: 'conflict', error: expect.stringContaining('unique') }]);
    expect(await notes.listStoredTexts()).toEqual(['a', 'b', 'c']);

    await notes.sql.execute`UPDATE notes SET serial_number = NULL`;
    await expect.poll(notes.listStoredTexts).toEqual(['a', 'b', 'c', 'conflict']);
    await expect.poll(() => notes.messaging.listDeadLetters(10)).toEqual([]);
  });

  it('dead-letters each record that crashes the process, with one more crash for each', async () => {
    const texts = ['a', 'fatal 1', 'b', 'fatal 2', 'fatal 3', 'c'];
    await createTransport().send(texts.map((text) => createRecord(text)));
    const queryRows = async (text) => {
      const client = new pg.Client(databaseUrl);
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    };
    const settings = { name, databaseUrl, brokers: stack.kafkaBrokers, kafka: { sessionTimeoutMs: 2_000 } };
    let crashCount = 0;
    let child: ChildProcess;
    function spawnService() {
      child = spawn(process.execPath, [join(supportDirectory, 'notes.ts'), JSON.stringify(settings)], {
        stdio: 'inherit',
      });
      child.once('exit', () => {
        crashCount++;
        spawnService();
      });
    }
    spawnService();
    onTestFinished(() => child.removeAllListeners('exit').kill('SIGKILL'));

    await expect
      .poll(() => queryRows('SELECT text FROM notes ORDER BY id'))
      .toEqual(['a', 'b', 'c'].map((text) => ({ text })));
    const deadLetters = await queryRows(
      'SELECT key, cause, attempts FROM messaging.dead_letters ORDER BY key',
    );
    expect(deadLetters).toMatchObject(
      [1, 2, 3].map((number) => ({ key: `fatal ${number}`, cause: 'crashed' })),
    );
    // The first crash only identifies the batch. On a slow machine a retry may have become due as well.
    const retryCount = deadLetters.reduce((sum, { attempts }) => sum + attempts, 0);
    expect(crashCount).toBeLessThanOrEqual(1 + deadLetters.length + retryCount);
  });
});

describe('a Prisma client', () => {
  it('serves commands, events, jobs and a recovery, and its own transaction reaches each callback', async () => {
    const database = openDatabase({ DATABASE_URL: databaseUrl, DATABASE_POOL_SIZE: 4 });
    onTestFinished(database.close);
    const prisma = new PrismaClient(database.clientOptions);
    const transactions = new WeakSet();
    const transaction = (work) =>
      prisma.$transaction((tx) => {
        transactions.add(tx);
        return work(tx);
      });
    const [load, onRebuilt, describeLosses] = createList(3, () => vi.fn(async () => []));
    const committedInputs = [];
    const handle = vi.fn(async (_, { deliveries, publish, schedule, afterCommit }) =>
      deliveries.map(({ input }) => {
        if (input === 'command') publish({ topic: name, key: 'key', type: 'note', data: 'event' });
        if (input === 'event') schedule({ kind: 'work', key: 'key', payload: { text: 'job outcome' } });
        return afterCommit(() => committedInputs.push(input));
      }),
    );
    await migrateMessaging(transaction);
    const messaging = await createMessaging({
      name,
      sql: prisma,
      transaction,
      transport: createTransport(),
      topics: [name],
      read: (event) => event.data(),
      keyOf: () => 'key',
      load,
      handle,
      jobs: { run: async ({ payload }) => ({ input: payload.text }), concurrency: () => 1, leaseMs: 60_000 },
      recovery: { topic: name, read: () => undefined, onRebuilt, describeLosses },
    });
    onTestFinished(messaging.stop);
    await messaging.submit('command');
    await expect.poll(() => committedInputs).toEqual(['command', 'event', 'job outcome']);

    // Without a new signature, the updated row looks like one that was loaded from a dump.
    await prisma.$executeRaw`UPDATE messaging.recovery SET losses = losses`;
    await expect.poll(() => describeLosses).toHaveBeenCalled();
    for (const callback of [load, handle, onRebuilt, describeLosses])
      expect(new Set(callback.mock.calls.map(([tx]) => transactions.has(tx)))).toEqual(new Set([true]));
  });
});

describe('a job', () => {
  it('counts only the result of the run that holds its lease', async () => {
    const expiredRun = Promise.withResolvers();
    const run = vi
      .fn(async () => ({ input: { text: 'second run' } }))
      .mockReturnValueOnce(expiredRun.promise);
    const notes = await startService({ jobs: { run, concurrency: () => 2, leaseMs: 1_000 } });
    await notes.messaging.submit({ text: 'key', job: 'work' });
    await expect.poll(notes.listStoredTexts).toEqual(['second run']);

    expiredRun.resolve({ input: { text: 'first run' } });
    await sleep(0);
    await notes.messaging.submit({ text: 'afterwards' });
    expect(await notes.listStoredTexts()).toEqual(['second run', 'afterwards']);
  });

  it('drops a result whose lease is taken over while it is being recorded', async () => {
    const outcome = Promise.withResolvers();
    const notes = await startService({
      jobs: { run: () => outcome.promise, concurrency: () => 1, leaseMs: 60_000 },
    });
    await notes.messaging.submit({ text: 'key', job: 'work' });
    const otherClient = new pg.Client(databaseUrl);
    await otherClient.connect();
    onTestFinished(() => otherClient.end());
    await otherClient.query('BEGIN; UPDATE messaging.jobs SET lease = gen_random_uuid()');
    outcome.resolve({ input: { text: 'too late' } });
    await expect.poll(() => notes.sql.query`SELECT pid FROM pg_locks WHERE NOT granted`).toHaveLength(1);
    await otherClient.query('COMMIT');

    await notes.messaging.submit({ text: 'afterwards' });
    expect(await notes.listStoredTexts()).toEqual(['afterwards']);
    expect(await notes.messaging.findKeysWithPendingWork(['key'])).toEqual(['key']);
  });
});

describe('kafkajs', () => {
  function subscribe(transport, onBatch) {
    const onChange = vi.fn();
    const subscription = transport.subscribe({
      group: name,
      topics: [name],
      onBatch,
      onChange,
      onError() {},
    });
    onTestFinished(subscription.stop);
    return { ...subscription, onChange };
  }

  it("reads the records of Apache's Java producer in every compression, also a batch larger than any queue", async () => {
    const batches = { gzip: 2_000, snappy: 2_000, lz4: 2_000, zstd: 21_000 };
    const notes = await startService();
    await expect.poll(notes.messaging.isConsuming).toBe(true);
    await promisify(execFile)(tools.java, [
      ...[
        '-XX:TieredStopAtLevel=1',
        '-cp',
        join(tools.kafkaJars, '*'),
        join(supportDirectory, 'ForeignProducer.java'),
      ],
      ...[stack.kafkaBrokers[0], name, ...Object.entries(batches).map((batch) => batch.join(':'))],
    ]);
    const countByCodec = () => notes.sql.query`
      SELECT json_object_agg(codec, n) AS counts
      FROM (SELECT split_part(text, ' ', 1) AS codec, count(*) AS n FROM notes GROUP BY 1) AS each_codec`;
    await expect.poll(countByCodec).toEqual([{ counts: batches }]);
  });

  it('stores records that are sent between a lost acknowledgement and its retry', async () => {
    const acks = createAckDropper();
    const transport = createTransport({ onSocket: acks.onSocket });
    await transport.send([createRecord('a')]);
    acks.dropCount = 1;
    const sendWithRetry = (text) => waitUntil(() => transport.send([createRecord(text)]));
    const retried = sendWithRetry('b');
    await vi.waitUntil(() => acks.dropCount === 0, { interval: 1, timeout: 60_000 });
    await Promise.all([retried, sendWithRetry('c'), sendWithRetry('d')]);

    const notes = await startService();
    await expect.poll(() => getConsumerLag(transport, name, [name])).toBe(0);
    expect(await listSortedTexts(notes)).toEqual(['a', 'b', 'c', 'd']);
  });

  it('starts at the earliest, survives a TypeError, and commits nothing that was not handled', async () => {
    const transport = createTransport();
    await transport.send([createRecord('a')]);
    const handled = Promise.withResolvers();
    const onBatch = vi.fn(() => handled.promise).mockRejectedValueOnce(new TypeError('a bug'));
    subscribe(transport, onBatch);
    await expect.poll(() => onBatch.mock.calls.length).toBe(2);
    expect(onBatch.mock.lastCall[0]).toMatchObject([{ position: expect.stringMatching(/@0$/) }]);
    await sleep(600);
    const lagWhileHandling = await getConsumerLag(transport, name, [name]);
    handled.resolve();
    expect(lagWhileHandling).toBe(1);
    await expect.poll(() => getConsumerLag(transport, name, [name])).toBe(0);
  });

  it('carries any key, body and headers unchanged', async () => {
    // A small alphabet makes a header often similar to the previous record's, which exercises the decoder's cache.
    const unit = fc.constantFrom('a', 'b', 'é', 'Ã', '©', '€', '😀', '\x7f', '\x80');
    const text = fc.oneof(
      fc.string({ unit, maxLength: 2 }),
      fc.nat(70).map((length) => 'a'.repeat(length)),
      fc.string({ unit, size: 'medium' }),
    );
    const headers = fc.dictionary(text, text, { maxKeys: 20, noNullPrototype: true });
    const sent = await fc.sample(fc.record({ key: text, value: text, headers }), { seed: 1, numRuns: 300 });
    const transport = createTransport();
    await transport.send(sent.map((fields) => ({ topic: name, ...fields })));
    const received = [];
    subscribe(transport, async (records) => received.push(...records));
    await expect.poll(() => received.length).toBe(sent.length);
    expect(
      received.map(({ key, value, headers }) => ({ key: `${key}`, value: `${value}`, headers })),
    ).toEqual(sent);
    expect(received.map(({ position }) => position)).toEqual(sent.map((_, offset) => `0@${offset}`));
  });

  it('writes only to the partitions in use, and still reads the others', async () => {
    const [allPartitions, onePartition] = [
      createTransport({ partitions: 3 }),
      createTransport({ partitions: 3, partitionsInUse: 1 }),
    ];
    const createRecords = (prefix) => createList(20, (index) => createRecord(`${prefix}${index}`));
    const fetchEndOffsets = async () => Object.fromEntries(await allPartitions.fetchEndOffsets([name]));
    await allPartitions.send(createRecords('first'));
    const before = await fetchEndOffsets();
    expect(Object.values(before).filter((end) => end > 0)).toHaveLength(3);
    await onePartition.send(createRecords('second'));
    expect(await fetchEndOffsets()).toEqual({ ...before, [`${name}/0`]: before[`${name}/0`] + 20 });

    const notes = await startService({ kafka: { partitionsInUse: 1 } });
    await expect.poll(notes.listStoredTexts).toHaveLength(40);
  });

  it('stays in its group while a batch takes longer than the session', async () => {
    const transport = createTransport({ sessionTimeoutMs: 3_000 });
    await transport.send([createRecord('a')]);
    const onBatch = vi.fn(() => sleep(4_000));
    const { onChange } = subscribe(transport, onBatch);
    await expect.poll(() => getConsumerLag(transport, name, [name])).toBe(0);
    expect(onBatch).toHaveBeenCalledOnce();
    expect(onChange.mock.calls).toEqual([[true]]);
  });

  it('keeps each request under 1,000,000 bytes, and the records in order', async () => {
    const requestSizes = [];
    function onSocket(socket) {
      const write = socket.write.bind(socket);
      socket.write = (request, ...rest) => {
        requestSizes.push(request.length);
        return write(request, ...rest);
      };
    }
    const transport = createTransport({ onSocket });
    const large = createList(30, (index) => createRecord(`large ${index}`, { padding: '€'.repeat(30_000) }));
    const sent = [...large, ...createList(6_000, (index) => createRecord(`small ${index}`))];
    await transport.send(sent);
    expect(Math.max(...requestSizes)).toBeLessThan(1_000_000);
    const keys = [];
    subscribe(transport, async (records) => keys.push(...records.map(({ key }) => `${key}`)));
    await expect.poll(() => keys.length).toBe(sent.length);
    expect(keys).toEqual(sent.map(({ key }) => key));
  });

  it("gives the broker's reason for refusing to create a topic", async () => {
    await expect(createTransport({ topics: [name, 'bad name'] }).send([createRecord('a')])).rejects.toThrow(
      /refused to create topic bad name \(INVALID_TOPIC_EXCEPTION\): .*ASCII alphanumerics/,
    );
  });

  it('stays in its group when the clock steps back by 40 s', async () => {
    const transport = createTransport({ sessionTimeoutMs: 3_000 });
    const onBatch = vi.fn(async () => {});
    const { onChange, isConsuming } = subscribe(transport, onBatch);
    await expect.poll(isConsuming).toBe(true);
    const { now } = Date;
    onTestFinished(() => {
      Date.now = now;
    });
    Date.now = () => now() - 40_000;
    await sleep(4_000);
    expect(isConsuming()).toBe(true);
    await transport.send([createRecord('a')]);
    await expect.poll(() => onBatch.mock.calls.length).toBe(1);
    expect(onChange.mock.calls).toEqual([[true]]);
  });

  it('does not report that it is consuming when its join is rejected', async () => {
    const transport = createTransport({ sessionTimeoutMs: 600 });
    const onError = vi.fn();
    const subscription = transport.subscribe({ group: name, topics: [name], onChange() {}, onError });
    onTestFinished(subscription.stop);
    await expect.poll(() => onError.mock.calls.join()).toContain('session timeout');
    expect(subscription.isConsuming()).toBe(false);
  });

  it('sends without delay, and sets no timers on an idle connection', async () => {
    const noDelays = [];
    await createTransport({ onSocket: (socket) => noDelays.push(vi.spyOn(socket, 'setNoDelay')) }).send([
      createRecord('a'),
    ]);
    expect(noDelays).not.toHaveLength(0);
    for (const noDelay of noDelays) expect(noDelay).toHaveBeenCalledWith(true);

    let timerCount = 0;
    const hook = createHook({ init: (_, type) => (timerCount += Number(type === 'Timeout')) }).enable();
    await sleep(500);
    hook.disable();
    expect(timerCount).toBeLessThan(20);
  });
});
