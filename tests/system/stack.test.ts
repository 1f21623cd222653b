import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Stack, startStack } from '@backstitch/stack';
import { createSupervisorClient, type SupervisorClient } from '@backstitch/stack/supervisor/client';
import { getProcessIdentity } from '@backstitch/stack/supervisor/processes';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

async function runQuery(connectionString, sql) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

describe('Kafka and PostgreSQL under the supervisor', () => {
  let stack: Stack;
  let supervisor: SupervisorClient;
  const getProcessStatus = async (name) =>
    (await supervisor.listProcesses()).find((part) => part.name === name);

  beforeAll(async () => {
    stack = await startStack({ parts: ['kafka', 'postgres'], env: { ADMIN_TOKEN: 'sesame' } });
    supervisor = createSupervisorClient(stack.urls.supervisor, 'sesame');
  });
  afterAll(() => stack?.stop());

  it('lets a role connect only to its own database, and rejects a default password', async () => {
    const url = stack.getDatabaseUrl('order');
    expect((await runQuery(url, 'SHOW synchronous_commit')).rows).toEqual([{ synchronous_commit: 'on' }]);
    await expect(runQuery(url.replace(/order$/, 'payment'), 'SELECT 1')).rejects.toThrow('permission denied');
    const defaultPasswordUrl = `postgresql://postgres:postgres@${new URL(url).host}/postgres`;
    await expect(runQuery(defaultPasswordUrl, 'SELECT 1')).rejects.toThrow('password authentication failed');
  });

  it('kills PostgreSQL with its backends, and keeps committed data across the restart', async () => {
    const url = await stack.createDatabase('notes');
    const client = new pg.Client({ connectionString: url }).on('error', () => {});
    await client.connect();
    await client.query('CREATE TABLE note AS SELECT 7 AS n');
    const backend = (await client.query('SELECT pg_backend_pid() AS pid')).rows[0].pid;
    // A backend in an infinite loop does not detect that the postmaster has exited.
    const busy = client.query('DO $$ BEGIN LOOP END LOOP; END $$').catch(() => 'disconnected');

    await stack.kill('postgres');
    expect(await busy).toBe('disconnected');
    await expect.poll(() => getProcessIdentity(backend)).toBeUndefined();
    expect(await getProcessStatus('postgres')).toMatchObject({ state: 'killed', pid: null });

    await stack.start('postgres');
    await stack.ready();
    expect((await runQuery(url, 'SELECT n FROM note')).rows).toEqual([{ n: 7 }]);
  });

  it('restarts a component that crashed', async () => {
    const before = await getProcessStatus('kafka');
    process.kill(before.pid, 'SIGKILL');
    await expect
      .poll(() => getProcessStatus('kafka'))
      .toMatchObject({ state: 'running', deaths: before.deaths + 1 });
    await stack.ready();
  });

  it('restarts a killed component after `seconds`', async () => {
    const killed = (await supervisor.kill('postgres', { seconds: 1 })).find(
      ({ name }) => name === 'postgres',
    );
    expect(killed).toMatchObject({ state: 'killed', downUntilMs: expect.any(Number) });
    await expect
      .poll(() => getProcessStatus('postgres'))
      .toMatchObject({ state: 'running', downUntilMs: null });
  });

  it('restarts Kafka with an empty data directory', async () => {
    const readDirectoryId = () =>
      readFileSync(join(stack.home, 'kafka/data/meta.properties'), 'utf8').match(/directory.id=.*/)[0];
    const before = readDirectoryId();
    await stack.wipeKafka();
    await stack.ready();
    expect(readDirectoryId()).not.toBe(before);
  });

  it('rotates a log that exceeds its size limit', async () => {
    const log = join(stack.home, 'logs/payment.log');
    appendFileSync(log, 'a line\n'.repeat(1_500_000));
    await expect.poll(() => statSync(log).size).toBe(0);
    expect(statSync(`${log}.1`).size).toBe(10_500_000);
  });

  it('guards the control port, and explains an invalid request', async () => {
    const sendPost = (path, headers) => fetch(`${stack.urls.supervisor}${path}`, { method: 'POST', headers });
    const authorization = 'Bearer sesame';
    expect((await sendPost('/parts/kafka/kill')).status).toBe(401);
    expect(
      (await sendPost('/parts/kafka/kill', { authorization, origin: 'https://example.com' })).status,
    ).toBe(403);
    expect((await sendPost('/parts/zookeeper/kill', { authorization })).status).toBe(400);
    await expect(stack.kill('kafka', { replica: 1 })).rejects.toThrow('last replica of kafka is number 0');
    expect(await getProcessStatus('kafka')).toMatchObject({ state: 'running' });
  });
});

it('rejects a kill with FAULTS=off', async () => {
  const stack = await startStack({ parts: [], env: { FAULTS: 'off' } });
  onTestFinished(() => stack.stop());
  await expect(stack.kill('order')).rejects.toThrow('only with FAULTS=on');
});

it('fails with the log of a component that keeps crashing', async () => {
  await expect(startStack({ parts: ['order'], env: { PORT: 'none' } })).rejects.toThrow(
    /order keeps crashing.*Supervisor: order ended/s,
  );
});

it('stops a temporary stack when its parent process is killed', async () => {
  const script = `
    const { home, urls } = await (await import('@backstitch/stack')).startStack({ parts: ['postgres'] });
    setInterval(() => {}, 1000);
    process.send({ home, urls });`;
  const parent = spawn(process.execPath, ['--input-type=module', '-e', script], {
    cwd: import.meta.dirname,
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  onTestFinished(() => parent.kill());
  const [{ home, urls }] = await once(parent, 'message');
  const { pid } = (await createSupervisorClient(urls.supervisor).listProcesses()).find(
    ({ name }) => name === 'postgres',
  );

  parent.kill('SIGKILL');
  await expect.poll(() => existsSync(home)).toBe(false);
  expect(getProcessIdentity(pid)).toBeUndefined();
});
