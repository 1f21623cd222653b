import { type Stack, startStack } from '@backstitch/stack';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { startNotes } from '../support/notes.ts';

let stack: Stack;
let testCount = 0;

beforeAll(async () => {
  stack = await startStack({ parts: ['postgres'] });
});
afterAll(() => stack?.stop());

/** Starts a service without a broker, whose worker has `options` and records the key of each job that it runs. */
async function startWorker({ getOutcome = () => ({}), ...options }) {
  const name = `jobs${++testCount}`;
  const keys = [];
  async function run(job) {
    keys.push(job.key);
    return getOutcome(job);
  }
  const notes = await startNotes({
    name,
    databaseUrl: await stack.createDatabase(name),
    brokers: stack.kafkaBrokers,
    jobs: { run, concurrency: () => 1, leaseMs: 60_000, ...options },
  });
  onTestFinished(notes.stop);
  return { ...notes, keys };
}

it('leaves a job of an unsupported kind for a replica that supports it', async () => {
  const { messaging, sql, keys } = await startWorker({ kinds: ['supported'] });
  await sql.execute`
    INSERT INTO messaging.jobs (key, kind, payload, run_at)
    VALUES ('first', 'unsupported', '{}', now() - interval '1 hour'), ('second', 'supported', '{}', now())`;
  await expect.poll(() => messaging.findKeysWithPendingWork(['first', 'second'])).toEqual(['first']);
  expect(keys).toEqual(['second']);
});

it('runs a first attempt before a retry that has been due for longer', async () => {
  const { sql, keys } = await startWorker({});
  await sql.execute`
    INSERT INTO messaging.jobs (key, kind, payload, run_at, failures)
    VALUES ('retry', 'work', '{}', now() - interval '1 hour', 1), ('first attempt', 'work', '{}', now(), 0)`;
  await expect.poll(() => keys).toEqual(['first attempt', 'retry']);
});

it('keeps a suspended job, counts it as needing attention, and does not make it due', async () => {
  const { messaging, sql } = await startWorker({
    getOutcome: () => ({ retry: { error: 'refused', suspend: true } }),
  });
  await messaging.submit({ text: 'key', job: 'work' });
  await expect
    .poll(() => messaging.getBacklog({ failures: 100, ageMs: 1e9 }))
    .toMatchObject({ jobsNeedingAttention: 1 });
  expect(await sql.query`SELECT isfinite(run_at), last_error FROM messaging.jobs`).toEqual([
    { isfinite: false, last_error: 'refused' },
  ]);
});
