import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { getAddresses } from '@backstitch/stack/native/addresses';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { claimPortBlock, findPortInUse } from '@backstitch/stack/native/ports';
import { getProcessIdentity, isAlive } from '@backstitch/stack/supervisor/processes';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';

const runProgram = promisify(execFile);
const { portOffset } = await claimPortBlock();
const { urls } = getAddresses({ portOffset, replicas: 1, brokers: 1 });
// Mode 0700, so that when running as root, PostgreSQL's account cannot traverse it.
const testDirectory = mkdtempSync(join(tmpdir(), 'backstitch launcher é-'));
const home = join(testDirectory, 'home');
const env = {
  ...process.env,
  SAGA_HOME: home,
  SAGA_PORT_OFFSET: String(portOffset),
  // Variables that a shell may set for another project.
  PORT: '1',
  HOST: 'laptop.invalid',
  DATABASE_URL: 'postgresql://elsewhere.invalid/other',
  PGSSLMODE: 'require',
};

const runSaga = (...args) => runProgram(join(repositoryRoot, 'saga'), args, { env });
const readProcessRecord = (name) => JSON.parse(readFileSync(join(home, 'run', name), 'utf8'));
const readProcessRecords = () => readdirSync(join(home, 'run')).map(readProcessRecord);
const fetchStatus = async ({ id }) => (await (await fetch(`${urls.order}/orders/${id}`)).json()).status;

async function expectAllStopped(processes) {
  expect(processes.length).toBeGreaterThanOrEqual(8);
  expect(processes.filter(isAlive)).toEqual([]);
  expect(await findPortInUse({ portOffset, replicas: 5 })).toBeUndefined();
}

afterAll(async () => {
  await runSaga('down', '--wipe');
  rmSync(testDirectory, { recursive: true });
});

describe('startup errors', () => {
  it('explains a port that is in use', async () => {
    const otherServer = createServer().listen(3001 + portOffset, '127.0.0.1');
    onTestFinished(() => once(otherServer.close(), 'close'));
    await expect(runSaga('up', '--detach')).rejects.toThrow(
      `Port ${3001 + portOffset} is in use: stop the process that listens on it, or shift all ports`,
    );
  });

  it('explains a port that browsers block', async () => {
    const result = runProgram(join(repositoryRoot, 'saga'), ['up'], {
      env: { ...env, SAGA_PORT_OFFSET: '3000' },
    });
    await expect(result).rejects.toThrow('Browsers refuse to open port 6000: shift all ports');
  });

  it('does not modify a directory that contains other files', async () => {
    const foreignDirectory = join(testDirectory, 'foreign');
    mkdirSync(join(foreignDirectory, 'logs'), { recursive: true });
    for (const args of [['up'], ['down', '--wipe']]) {
      const result = runProgram(join(repositoryRoot, 'saga'), args, {
        env: { ...env, SAGA_HOME: foreignDirectory },
      });
      await expect(result).rejects.toThrow('set SAGA_HOME to a new or empty directory');
    }
    expect(readdirSync(foreignDirectory)).toEqual(['logs']);
  });

  it('reports that no stack is running', async () => {
    await expect(runSaga('kill', 'payment')).rejects.toThrow('No stack is running');
  });
});

describe('one stack, from its first start to its wipe', () => {
  const orders = [];

  it('starts detached, with a command that places a new order each time it is pasted', async () => {
    const curl = (await runSaga('up', '--detach')).stdout.match(/curl .*/)[0];
    for (const shell of ['sh', 'bash'])
      orders.push(JSON.parse((await runProgram(shell, ['-c', curl])).stdout));
    expect(orders[0].id).not.toBe(orders[1].id);
    for (const order of orders) await expect.poll(() => fetchStatus(order)).toBe('COMPLETED');
    await expect(runSaga('up')).rejects.toThrow('already running');
  });

  it('kills and starts the console, and logs that', async () => {
    await runSaga('kill', 'console');
    await expect(fetch(`${urls.console}/healthz`)).rejects.toThrow();
    await runSaga('start', 'Console');
    await expect.poll(async () => (await fetch(`${urls.console}/healthz`)).status).toBe(200);
    expect((await runSaga('logs', 'console')).stdout).toContain('console killed, and kept down');
    const entries = (await runSaga('logs', '--json', '-n', '1000')).stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(entries).toContainEqual(expect.objectContaining({ part: 'order', msg: 'listening' }));
  });

  it('leaves no process after down', async () => {
    const processes = readProcessRecords();
    await runSaga('down');
    await expectAllStopped(processes);
  });

  it('still has its orders at the next start, and leaves no process after Ctrl-C', async () => {
    const up = spawn(join(repositoryRoot, 'saga'), ['up'], {
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    onTestFinished(() => up.kill());
    expect(String(await once(up.stdout, 'data'))).toContain('Backstitch is ready');
    expect(await fetchStatus(orders[0])).toBe('COMPLETED');
    const processes = readProcessRecords();

    // A terminal signals the whole process group.
    process.kill(-up.pid, 'SIGINT');
    expect(await once(up, 'exit')).toEqual([0, null]);
    await expectAllStopped(processes);
  });

  it('kills the children of a killed supervisor, but not an unrelated process with a recorded pid', async () => {
    await runSaga('up', '--detach', '--replicas', '2');
    const processes = readProcessRecords();
    expect(processes).toHaveLength(11);
    const unrelatedProcess = spawn('sleep', ['120']);
    onTestFinished(() => unrelatedProcess.kill());
    writeFileSync(
      join(home, 'run/order-4.json'),
      JSON.stringify({ ...readProcessRecord('order-0.json'), pid: unrelatedProcess.pid }),
    );

    process.kill(readProcessRecord('supervisor.json').pid, 'SIGKILL');
    await runSaga('down');
    await expectAllStopped(processes);
    expect(getProcessIdentity(unrelatedProcess.pid)).toBeDefined();
  });

  it('refuses data of another PostgreSQL version, until it is wiped', async () => {
    writeFileSync(join(home, 'postgres/data/PG_VERSION'), '14\n');
    await expect(runSaga('up')).rejects.toThrow('needs PostgreSQL 14');
    await runSaga('down', '--wipe');
    expect(existsSync(home)).toBe(false);
  });
});
