import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { getConsumerLag, kafkaTransport, migrateMessaging } from '@backstitch/messaging';
import {
  listGaps,
  loadCheckpoints,
  saveCheckpoints,
  saveGap,
} from '@backstitch/messaging/consumer/checkpoint-store';
import { waitUntilConsumed } from '@backstitch/messaging/consumer/progress';
import { type Stack, startStack } from '@backstitch/stack';
import pg from 'pg';
import { afterAll, beforeAll, beforeEach, describe, it, vi } from 'vitest';
import { createSqlClient, startNotes } from '../support/notes.ts';

const kafkajs = createRequire(import.meta.resolve('@backstitch/messaging'))('kafkajs');
const DAY_MS = 86_400_000;
let stack: Stack;
let testCount = 0;

beforeAll(async () => {
  stack = await startStack({ parts: ['kafka', 'postgres'] });
});
afterAll(() => stack?.stop());

const createValues = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);

/** Creates a topic with one partition, a group and a database, all with the same name. */
async function createFixture({ expect, onTestFinished }) {
  const name = `administered${++testCount}`;
  const key = `${name}/0`;
  const kafka = new kafkajs.Kafka({ brokers: stack.kafkaBrokers, logLevel: kafkajs.logLevel.NOTHING });
  const admin = kafka.admin();
  const createProducer = (options) =>
    kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner, ...options });
  // Without `topics` the transport creates none, so only the test does.
  const transport = kafkaTransport({ brokers: stack.kafkaBrokers, topics: [], sessionTimeoutMs: 3_000 });
  const databaseUrl = await stack.createDatabase(name);
  const pool = new pg.Pool({ connectionString: databaseUrl });
  const sql = createSqlClient(pool);
  onTestFinished(() => Promise.all([admin.disconnect(), transport.close(), pool.end()]));
  await migrateMessaging((work) => work(sql));
  await admin.connect();

  async function createTopic() {
    await admin.createTopics({
      topics: [{ topic: name, numPartitions: 1 }],
      waitForLeaders: false,
    });
    await expect
      .poll(() => transport.fetchEndOffsets([name]).catch(() => undefined))
      .toEqual(new Map([[key, 0]]));
  }
  await createTopic();

  const store = {
    deduplicationWindowMs: DAY_MS,
    load: () => loadCheckpoints(sql),
    save: vi.fn((checkpoints) => saveCheckpoints(sql, checkpoints)),
    saveGap: (gap) => saveGap(sql, gap),
  };
  const getCommittedOffset = async () => (await transport.fetchCommittedOffsets(name, [name])).get(key);

  async function produceValues(values, fields = {}, producerOptions = {}) {
    const producer = createProducer({ allowAutoTopicCreation: false, ...producerOptions });
    await producer.connect();
    const messages = values.map((value) => ({ value, partition: 0, ...fields }));
    await producer.send({ topic: name, messages }).finally(() => producer.disconnect());
  }

  function subscribe(onBatch = async () => {}) {
    const values = [];
    const errors = [];
    const subscription = transport.subscribe({
      group: name,
      topics: [name],
      checkpoints: store,
      async onBatch(records, batch) {
        values.push(...records.map(({ value }) => String(value)));
        await onBatch(records, batch);
      },
      onChange() {},
      onError: (error) => errors.push(error),
    });
    onTestFinished(subscription.stop);
    return { ...subscription, values, errors };
  }

  /** Waits until both the group's offset and the checkpoint are `offset`. */
  async function expectPosition(offset) {
    await expect
      .poll(async () => [await getCommittedOffset(), (await store.load()).get(key)?.offset])
      .toEqual([offset, offset]);
  }

  return {
    name,
    key,
    admin,
    transport,
    databaseUrl,
    sql,
    store,
    produceValues,
    subscribe,
    expectPosition,
    getCommittedOffset,
    getLag: () => getConsumerLag(transport, name, [name]),
    listGaps: () => listGaps(sql, 10),
    async deleteRecords(offset) {
      // Loads the metadata of the topic, which deleteTopicRecords does not.
      await admin.fetchTopicOffsets(name);
      await admin.deleteTopicRecords({ topic: name, partitions: [{ partition: 0, offset: String(offset) }] });
    },
    resetOffset: (offset) =>
      admin.setOffsets({
        groupId: name,
        topic: name,
        partitions: [{ partition: 0, offset: String(offset) }],
      }),
    async recreateTopic() {
      await admin.deleteTopics({ topics: [name] });
      await createTopic();
    },
    /** Writes `values`, and a transaction marker after them. */
    async produceTransaction(values, outcome) {
      // The broker would create it with three replicas, which one broker cannot hold.
      await admin.createTopics({
        topics: [{ topic: '__transaction_state', numPartitions: 50 }],
        waitForLeaders: false,
      });
      const producer = createProducer({
        transactionalId: name,
        idempotent: true,
        retry: { retries: 50, maxRetryTime: 500 },
      });
      await producer.connect();
      const endOffset = (await transport.fetchEndOffsets([name])).get(key) + values.length + 1;
      const transaction = await producer.transaction();
      await transaction.send({ topic: name, messages: values.map((value) => ({ value })) });
      await transaction[outcome]();
      await producer.disconnect();
      await expect.poll(() => transport.fetchEndOffsets([name])).toEqual(new Map([[key, endOffset]]));
    },
    /** Runs a subscription until it has reached `offset`, and returns the values that it received. */
    async consumeUntil(offset) {
      const subscription = subscribe();
      await expect.poll(subscription.isConsuming).toBe(true);
      await expect.poll(async () => (await store.load()).has(key)).toBe(true);
      await expectPosition(offset);
      await subscription.stop();
      return subscription.values;
    },
    async readRange(fromOffset, toOffset, options = {}) {
      const values = [];
      await transport.readRange({
        topic: name,
        offsets: { from: new Map([[key, fromOffset]]), to: new Map([[key, toOffset]]) },
        onBatch: async (records) => void values.push(...records.map(({ value }) => String(value))),
        signal: new AbortController().signal,
        ...options,
      });
      return values;
    },
  };
}

beforeEach(async (context) => {
  context.topic = await createFixture(context);
});

describe.concurrent('checkpoints', () => {
  it('reads again from a restored checkpoint, although no new record arrives', async ({ topic, expect }) => {
    await topic.produceValues(['a', 'b', 'c']);
    await topic.consumeUntil(3);
    await topic.sql.execute`UPDATE messaging.checkpoints SET next_offset = 1`;
    expect(await topic.consumeUntil(3)).toEqual(['b', 'c']);
  });

  it('uses the group offset in a partition without a checkpoint', async ({ topic, expect }) => {
    await topic.produceValues(['a', 'b', 'c']);
    await topic.resetOffset(2);
    expect(await topic.consumeUntil(3)).toEqual(['c']);
  });

  it('marks the offsets that it commits, unlike those that an administrator sets', async ({
    topic,
    expect,
  }) => {
    const fetchCheckpointedOffsets = () => topic.transport.fetchCheckpointedOffsets(topic.name, [topic.name]);
    await topic.produceValues(['a', 'b']);
    await topic.consumeUntil(2);
    expect(await fetchCheckpointedOffsets()).toEqual(new Map([[topic.key, 2]]));
    await topic.resetOffset(1);
    expect(await fetchCheckpointedOffsets()).toEqual(new Map());
  });

  it('commits no offset while save rejects, and saves nothing while idle', async ({ topic, expect }) => {
    await topic.consumeUntil(0);
    topic.store.save.mockRejectedValue(new Error('the database is down'));
    await topic.produceValues(['a']);
    const { errors, values } = topic.subscribe();
    await expect.poll(() => errors.length).toBeGreaterThan(1);
    expect(await topic.getCommittedOffset()).toBe(0);

    topic.store.save.mockReset();
    await topic.expectPosition(1);
    topic.store.save.mockClear();
    await sleep(1_500);
    expect(topic.store.save).not.toHaveBeenCalled();
    expect(values).toEqual(['a']);
  });

  it('stops while onBatch waits for its signal, and delivers that batch to the next subscription', async ({
    topic,
    expect,
  }) => {
    await topic.produceValues(['a']);
    const blocked = topic.subscribe(async (_, { signal }) => {
      await once(signal, 'abort');
      signal.throwIfAborted();
    });
    await expect.poll(() => blocked.values).toEqual(['a']);
    await blocked.stop();
    expect(await topic.consumeUntil(1)).toEqual(['a']);
  });
});

describe.concurrent('an administrator', () => {
  it('adds partitions, and every member reads those assigned to it', async ({ topic, expect }) => {
    const members = [topic.subscribe(), topic.subscribe()];
    await expect.poll(() => members.every((member) => member.isConsuming())).toBe(true);
    await topic.admin.createPartitions({ topicPartitions: [{ topic: topic.name, count: 3 }] });
    await expect.poll(async () => (await topic.transport.fetchEndOffsets([topic.name])).size).toBe(3);
    for (const partition of [1, 2]) await topic.produceValues([`in ${partition}`], { partition });
    await expect.poll(() => members.map(({ values }) => values).sort()).toEqual([['in 1'], ['in 2']]);
  });

  it('empties a partition while the consumer is stopped: the lag is 0, and the gap is saved', async ({
    topic,
    expect,
  }) => {
    await topic.produceValues(['a']);
    await topic.consumeUntil(1);
    await topic.produceValues(['b', 'c', 'd']);
    await topic.deleteRecords(2);
    expect(await topic.getLag()).toBe(2);
    await topic.deleteRecords(4);
    expect(await topic.getLag()).toBe(0);
    expect(
      await waitUntilConsumed(topic.transport, topic.name, [topic.name], AbortSignal.timeout(30_000)),
    ).toBe(true);

    expect(await topic.consumeUntil(4)).toEqual([]);
    expect(await topic.listGaps()).toEqual([{ topicPartition: topic.key, fromOffset: 1, toOffset: 4 }]);
  });

  it.for([
    [3, ['a', 'd']],
    [4, ['a']],
  ])(
    'deletes records before offset %i while a batch is handled',
    async ([toOffset, expected], { topic, expect }) => {
      const handled = Promise.withResolvers();
      await topic.produceValues(['a']);
      const { values } = topic.subscribe(() => handled.promise);
      await expect.poll(() => values).toEqual(['a']);
      await topic.produceValues(['b', 'c', 'd']);
      await topic.deleteRecords(toOffset).finally(handled.resolve);
      await topic.expectPosition(4);
      expect(values).toEqual(expected);
      expect(await topic.listGaps()).toEqual([{ topicPartition: topic.key, fromOffset: 1, toOffset }]);
    },
  );

  it.for([
    ['idle', 2],
    ['busy', 2],
    ['busy', 5],
    ['stopped', 2],
    ['stopped', 5],
  ])(
    're-creates the topic while the consumer is %s, and writes %i records',
    async ([mode, count], { topic, expect }) => {
      const handled = Promise.withResolvers();
      await topic.produceValues(['a', 'b'], { timestamp: String(Date.now() - 4 * DAY_MS) });
      let subscription = topic.subscribe(async ([{ value }]) => {
        if (mode === 'busy' && String(value) === 'c') await handled.promise;
      });
      await topic.expectPosition(2);
      await topic.produceValues(['c'], { timestamp: String(Date.now() - 3 * DAY_MS) });
      await expect.poll(() => subscription.values).toContain('c');
      if (mode !== 'busy') await topic.expectPosition(3);
      if (mode === 'stopped') await subscription.stop();

      await topic.recreateTopic();
      const newValues = createValues('new', count);
      // Old enough to be dropped, if the old checkpoint applied to them.
      await topic
        .produceValues(newValues, { timestamp: String(Date.now() - 2 * DAY_MS) })
        .finally(handled.resolve);
      if (mode === 'stopped') subscription = topic.subscribe();
      await expect.poll(() => subscription.values).toEqual(expect.arrayContaining(newValues));
      await topic.expectPosition(count);
      expect(subscription.errors.join()).toContain(`${topic.key} was re-created`);
    },
  );

  it.for([
    ['deletes the group', (topic) => topic.admin.deleteGroups([topic.name])],
    ['resets the offset backwards', (topic) => topic.resetOffset(0)],
  ])(
    '%s: only handled records that the inbox may have pruned are dropped',
    async ([, applyChange], { topic, expect }) => {
      const oldTimestamp = { timestamp: String(Date.now() - 3 * DAY_MS) };
      await topic.produceValues(['old and handled'], oldTimestamp);
      await topic.produceValues(['recent and handled']);
      await topic.consumeUntil(2);
      await topic.produceValues(['old and unhandled'], oldTimestamp);
      await applyChange(topic);
      expect(await topic.consumeUntil(3)).toEqual(['recent and handled', 'old and unhandled']);
      expect(await topic.listGaps()).toEqual([]);
    },
  );

  it.for([3, 1_000])(
    'resets the offset forwards to %i, and no record is skipped',
    async (offset, { topic, expect }) => {
      await topic.consumeUntil(0);
      await topic.produceValues(['a', 'b', 'c']);
      await topic.resetOffset(offset);
      expect(await topic.consumeUntil(3)).toEqual(['a', 'b', 'c']);
    },
  );

  it('re-creates the topic and deletes its first records, which the old checkpoint does not hide', async ({
    topic,
    expect,
  }) => {
    await topic.produceValues(['a', 'b', 'c'], { timestamp: String(Date.now() - DAY_MS) });
    await topic.consumeUntil(3);
    await topic.recreateTopic();
    await topic.produceValues(['d', 'e', 'f', 'g']);
    await topic.deleteRecords(2);
    expect(await topic.consumeUntil(4)).toEqual(['f', 'g']);
    expect(await topic.listGaps()).toEqual([{ topicPartition: topic.key, fromOffset: 0, toOffset: 2 }]);
  });

  it('deletes a topic, and the service that uses it creates it again', async ({
    topic,
    expect,
    onTestFinished,
  }) => {
    const notes = await startNotes({
      name: topic.name,
      databaseUrl: topic.databaseUrl,
      brokers: stack.kafkaBrokers,
    });
    onTestFinished(notes.stop);
    await notes.publishNote('before 1');
    await notes.publishNote('before 2');
    await topic.expectPosition(2);
    await topic.admin.deleteTopics({ topics: [topic.name] });
    await topic.expectPosition(0);
    await notes.publishNote('after');
    await expect.poll(notes.listStoredTexts).toEqual(['before 1', 'before 2', 'after']);
  });

  it('compacts the topic, which is not a gap even where a batch is left empty', async ({ topic, expect }) => {
    const setConfig = (type, name, configs) =>
      topic.admin.alterConfigs({
        resources: [
          { type, name, configEntries: Object.entries(configs).map(([name, value]) => ({ name, value })) },
        ],
      });
    await topic.consumeUntil(0);
    // The cleaner keeps the last batch of an idempotent producer, even without records.
    await topic.produceValues(['replaced 1', 'replaced 2'], { key: 'key' }, { idempotent: true });
    await setConfig(kafkajs.ConfigResourceTypes.TOPIC, topic.name, {
      'cleanup.policy': 'compact',
      'segment.ms': '1000',
      'min.cleanable.dirty.ratio': '0',
    });
    // Each timestamp starts a new segment. The last segment is never compacted.
    await topic.produceValues(['latest'], { key: 'key', timestamp: String(Date.now() + 5_000) });
    await topic.produceValues(['active'], { key: 'other', timestamp: String(Date.now() + 10_000) });
    await setConfig(kafkajs.ConfigResourceTypes.BROKER, '1', { 'log.cleaner.backoff.ms': '200' });

    await expect.poll(() => topic.readRange(0, 4)).toEqual(['latest', 'active']);
    expect(await topic.readRange(0, 2)).toEqual([]);
    expect(await topic.consumeUntil(4)).toEqual(['latest', 'active']);
    expect(await topic.listGaps()).toEqual([]);
  });

  it('deletes handled records and the group, which is not a gap', async ({ topic, expect }) => {
    await topic.produceValues(['a', 'b']);
    await topic.consumeUntil(2);
    await topic.produceValues(['c']);
    await topic.deleteRecords(2);
    await topic.admin.deleteGroups([topic.name]);
    expect(await topic.consumeUntil(3)).toEqual(['c']);
    expect(await topic.listGaps()).toEqual([]);
  });
});

describe.concurrent('readRange', () => {
  it('reads only the range, skips what was deleted, and creates no group', async ({ topic, expect }) => {
    await topic.produceValues(['a', 'b', 'c', 'd', 'e']);
    expect(await topic.readRange(1, 3)).toEqual(['b', 'c']);
    await topic.deleteRecords(3);
    expect(await topic.transport.fetchStartOffsets([topic.name])).toEqual(new Map([[topic.key, 3]]));
    expect(await topic.readRange(1, 4)).toEqual(['d']);
    expect(await topic.readRange(0, 3)).toEqual([]);
    expect(await topic.readRange(4, 100)).toEqual(['e']);
    expect(await topic.readRange(50, 100)).toEqual([]);
    const { groups } = await topic.admin.listGroups();
    expect(groups.filter(({ groupId }) => new RegExp(`^${topic.name}\\b`).test(groupId))).toEqual([]);
  });

  it('rejects if onBatch rejects, or if signal is aborted', async ({ topic, expect }) => {
    await topic.produceValues(['a']);
    const onBatch = () => Promise.reject(new Error('the handler failed'));
    await expect(topic.readRange(0, 1, { onBatch })).rejects.toThrow('the handler failed');
    const controller = new AbortController();
    const reading = topic.readRange(0, 1, { signal: controller.signal });
    setImmediate(() => controller.abort(new Error('stopping')));
    await expect(reading).rejects.toThrow('stopping');
  });

  it('skips transaction markers and aborted records, which are neither lag nor a gap', async ({
    topic,
    expect,
  }) => {
    await topic.produceTransaction(['a'], 'commit');
    expect(await topic.consumeUntil(2)).toEqual(['a']);
    await topic.produceTransaction(['aborted'], 'abort');
    expect(await topic.readRange(0, 4)).toEqual(['a']);
    expect(await topic.consumeUntil(4)).toEqual([]);
    expect(await topic.listGaps()).toEqual([]);
  });
});

describe('a replica with a unique client id', () => {
  it('takes over from its killed predecessor within the session timeout, and leaves other members alone', async ({
    expect,
    onTestFinished,
  }) => {
    const { name, admin } = await createFixture({ expect, onTestFinished });
    // A join that waited for the predecessor's session to expire would exceed the timeout of the test.
    const options = { brokers: stack.kafkaBrokers, topics: [], sessionTimeoutMs: 600_000 };
    const listMembers = async () => (await admin.describeGroups([name])).groups[0].members;
    async function startReplica(clientId) {
      const script = `
        const { kafkaTransport } = await import(${JSON.stringify(import.meta.resolve('@backstitch/messaging'))});
        kafkaTransport(${JSON.stringify({ ...options, clientId, isClientIdUnique: true })}).subscribe({
          group: '${name}', topics: ['${name}'], async onBatch() {}, onChange: console.log, onError: console.error });`;
      const replica = spawn(process.execPath, ['--eval', script], { stdio: ['ignore', 'pipe', 'inherit'] });
      onTestFinished(() => void replica.kill('SIGKILL'));
      await once(replica.stdout, 'data');
      return replica;
    }

    await startReplica('other');
    const predecessor = await startReplica('restarted');
    const oldMemberIds = (await listMembers()).map(({ memberId }) => memberId);
    predecessor.kill('SIGKILL');
    await startReplica('restarted');
    const members = await listMembers();
    expect(
      members.map(({ clientId, memberId }) => [clientId, oldMemberIds.includes(memberId)]).sort(),
    ).toEqual([
      ['other', true],
      ['restarted', false],
    ]);
  });
});
