import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { getAddresses } from '@backstitch/stack/native/addresses';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { claimPortBlock } from '@backstitch/stack/native/ports';
import { createDatabase } from '@backstitch/stack/native/postgres';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import {
  buildExamples,
  createAppRepository,
  createCommandRunner,
  createEmptyProject,
  LIBRARY_NAMES,
  NPM_INSTALL,
  packApp,
  temporaryDirectory,
} from './external-project.ts';

const { portOffset } = await claimPortBlock();
const projectDirectory = createEmptyProject('my shop');
const stackConfig = { home: join(projectDirectory, '.backstitch/data'), portOffset, replicas: 1, brokers: 1 };
const { urls, kafkaBrokers } = getAddresses(stackConfig);
const runCommand = createCommandRunner(projectDirectory, { SAGA_PORT_OFFSET: String(portOffset) });
// With --no, npx never looks for a `saga` in the registry.
const NPX_SAGA = ['npx', '--no', '--', 'saga'];
const runSaga = (...args) => runCommand(...NPX_SAGA, ...args);
const readText = (...path) => readFileSync(join(...path), 'utf8');
const listUnpackedApps = () =>
  readdirSync(join(projectDirectory, '.backstitch')).filter((name) => name.startsWith('app-'));

async function placeOrder(key, paymentMethod) {
  const response = await fetch(`${urls.order}/orders`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'idempotency-key': key },
    body: JSON.stringify({ email: 'ada@example.com', items: [{ sku: 'MUG', quantity: 2 }], paymentMethod }),
  });
  const { id } = await response.json();
  const fetchOrder = async () => (await fetch(`${urls.order}/orders/${id}`)).json();
  await expect
    .poll(fetchOrder)
    .toMatchObject({ status: paymentMethod === 'card_ok' ? 'COMPLETED' : 'CANCELED' });
  return fetchOrder();
}

let banner: string;
let examplesDirectory: string;

beforeAll(async () => {
  await runCommand(...NPM_INSTALL, await packApp());
  const steps = [runSaga('up', '--detach'), buildExamples()];
  // If one fails, the other must end before the clean-up starts.
  await Promise.allSettled(steps);
  [banner, examplesDirectory] = await Promise.all(steps);
});

afterAll(async () => {
  // Through the unpacked app, which is there even if a test has left node_modules broken.
  const runWithHome = createCommandRunner(projectDirectory, { SAGA_HOME: stackConfig.home });
  for (const app of listUnpackedApps())
    await runWithHome(join(projectDirectory, '.backstitch', app, 'saga'), 'down', '--wipe');
  rmSync(temporaryDirectory, { recursive: true });
});

describe('npx saga', () => {
  it("runs the system from npm's tarball, with its data in the user's directory", async () => {
    expect(banner).toContain('Stop with `npx saga down`');
    await placeOrder('tarball', 'card_ok');
    expect(existsSync(join(stackConfig.home, 'kafka'))).toBe(true);
    const modifiedFilter = ['-newer', 'package-lock.json', '-path', 'node_modules/backstitch/*'];
    expect(await runCommand('find', 'node_modules', ...modifiedFilter)).toBe('');
  });

  it('finds the stack from a subdirectory, and names `npx saga` in its error message', async () => {
    const secondStart = createCommandRunner(join(projectDirectory, '.backstitch/tools'))(...NPX_SAGA, 'up');
    await expect(secondStart).rejects.toThrow('stop it with `npx saga down`');
  });

  it('installs the same app from a Git URL, and keeps its data when node_modules is removed', async () => {
    const appsBefore = listUnpackedApps();
    await runCommand('npm', 'uninstall', '--no-audit', 'backstitch');
    expect(existsSync(join(projectDirectory, 'node_modules/backstitch'))).toBe(false);
    await runCommand(...NPM_INSTALL, await createAppRepository());
    expect(await runSaga('order', 'MUG')).toContain('COMPLETED');
    // The directory's name is a hash of its content, so an unchanged name proves that both sources have the same files.
    expect(listUnpackedApps()).toEqual(appsBefore);
  });
});

describe('the libraries, in a project of their own', () => {
  async function createExampleDatabase(name) {
    const url = await createDatabase(name, stackConfig);
    const database = new pg.Client(url);
    await database.connect();
    onTestFinished(() => database.end());
    await database.query(readText(examplesDirectory, name, 'schema.sql'));
    const queryRows = async (query) => (await database.query(query)).rows;
    return { queryRows, env: { DATABASE_URL: url, KAFKA_BROKERS: kafkaBrokers.join() } };
  }

  it.each(LIBRARY_NAMES)('%s is JavaScript with declarations', (name) => {
    const installed = join(examplesDirectory, 'node_modules/@backstitch', name);
    expect(readText(installed, 'package.json')).not.toMatch(/catalog:|workspace:/);
    expect(readdirSync(join(installed, 'dist'))).toEqual(expect.arrayContaining(['index.js', 'index.d.ts']));
  });

  it('messaging bundles the patched kafkajs', () => {
    const patchedFiles = readText(repositoryRoot, 'infra/patches/kafkajs@2.2.4.patch').match(
      /(?<=^\+\+\+ b\/).+/gm,
    );
    for (const file of patchedFiles) {
      expect(
        readText(examplesDirectory, 'node_modules/@backstitch/messaging/node_modules/kafkajs', file),
      ).toBe(readText(repositoryRoot, 'packages/messaging/node_modules/kafkajs', file));
    }
  });

  it('sends an event twice and consumes it with one effect, in under 40 lines', async () => {
    const { env } = await createExampleDatabase('signup');
    const output = await createCommandRunner(examplesDirectory, env)(process.execPath, 'signup/main.ts');
    expect(output).toBe('Sent again: 1\nAccounts: 1\n');
    expect(readText(examplesDirectory, 'signup/main.ts').split('\n').length).toBeLessThan(40);
  });

  it('calls a service through resilience', async () => {
    const output = await createCommandRunner(examplesDirectory, { PRODUCT_URL: urls.product })(
      process.execPath,
      'price-check/main.ts',
    );
    expect(output).toMatch(/^MUG costs \d+ cents\n$/);
  });

  it('runs a fourth service, which awards points once for each completed order', async () => {
    const { queryRows, env } = await createExampleDatabase('loyalty');
    const earlier = await placeOrder('earlier', 'card_ok');
    const declined = await placeOrder('declined', 'card_declined');
    const service = spawn(process.execPath, ['loyalty/main.ts'], {
      cwd: examplesDirectory,
      env,
      stdio: 'inherit',
    });
    onTestFinished(() => void service.kill('SIGKILL'));
    const listAwards = ({ id }) => queryRows(`SELECT points FROM "Award" WHERE "orderId" = '${id}'`);
    const expectedAwards = [{ points: Math.floor(earlier.totalCents / 100) }];
    await expect.poll(() => listAwards(earlier)).toEqual(expectedAwards);

    await runSaga('replay', '--since', '1h');
    const later = await placeOrder('later', 'card_ok');
    await expect.poll(() => listAwards(later)).toEqual(expectedAwards);
    expect(await listAwards(earlier)).toEqual(expectedAwards);
    expect(await listAwards(declined)).toEqual([]);

    service.kill('SIGTERM');
    expect(await once(service, 'exit')).toEqual([0, null]);
  });

  it('runs a saga outside the shop, which cancels the hotel booking if the flight is refused', async () => {
    const { portOffset: tripPortOffset } = await claimPortBlock();
    const firstPort = Number(
      new URL(getAddresses({ ...stackConfig, portOffset: tripPortOffset }).urls.console).port,
    );
    const [agency, hotel, airline] = await Array.fromAsync(
      ['agency', 'hotel', 'airline'],
      async (name, index) => {
        const [PORT, OPERATOR_PORT] = [firstPort + 2 * index, firstPort + 2 * index + 1];
        const DATABASE_URL = await createDatabase(name, stackConfig);
        const env = {
          DATABASE_URL,
          KAFKA_BROKERS: kafkaBrokers.join(),
          PORT,
          OPERATOR_PORT,
          LOG_LEVEL: 'warn',
        };
        const child = spawn(process.execPath, ['trip/main.ts', name], {
          cwd: examplesDirectory,
          env,
          stdio: 'inherit',
        });
        onTestFinished(() => void child.kill('SIGKILL'));
        const url = `http://127.0.0.1:${PORT}`;
        const fetchHistory = async (id) =>
          (await fetch(`http://127.0.0.1:${OPERATOR_PORT}/history/${id}`)).json();
        return { child, url, fetchHistory };
      },
    );
    for (const { url } of [agency, hotel, airline])
      await expect.poll(async () => (await fetch(`${url}/readyz`)).status).toBe(200);
    const requestTrip = async (tripId, destination) => {
      const body = JSON.stringify({ tripId, destination });
      return (await fetch(`${agency.url}/trips`, { method: 'POST', body })).json();
    };

    const [servedId, refusedId] = [crypto.randomUUID(), crypto.randomUUID()];
    expect(await requestTrip(servedId, 'LIS')).toEqual({ status: 'REQUESTED' });
    expect(await requestTrip(refusedId, 'SYD')).toEqual({ status: 'REQUESTED' });
    await expect.poll(() => agency.fetchHistory(servedId)).toMatchObject({ status: 'TICKETED' });
    await expect.poll(() => agency.fetchHistory(refusedId)).toMatchObject({ status: 'CANCELED' });
    expect(await hotel.fetchHistory(servedId)).toMatchObject({ status: 'BOOKED' });
    expect(await hotel.fetchHistory(refusedId)).toMatchObject({
      status: 'CANCELED',
      steps: [
        { on: 'trip.requested', to: 'BOOKED', emits: ['hotel.booked'] },
        { on: 'flight.refused', to: 'CANCELED', emits: ['hotel.canceled'] },
      ],
    });
    expect(await airline.fetchHistory(refusedId)).toMatchObject({ status: 'REFUSED' });
    expect(await requestTrip(servedId, 'LIS')).toEqual({ status: 'TICKETED' });
    expect(await requestTrip(refusedId, 'SYD')).toEqual({ status: 'CANCELED' });
    expect(await requestTrip('1', 'LIS')).toMatchObject({ status: 400, errors: [{ field: 'tripId' }] });

    for (const { child } of [agency, hotel, airline]) {
      child.kill('SIGTERM');
      expect(await once(child, 'exit')).toEqual([0, null]);
    }
  });

  it("quotes the examples' current code in the guide", () => {
    const guide = readText(repositoryRoot, 'docs/fourth-service.md');
    const snippets = [...guide.matchAll(/\]\(\.\.\/(examples\/\S+)\):\n\n```\w+\n(.*?)```/gs)];
    expect(snippets).toHaveLength(guide.match(/^```(?!sh)\w+/gm).length);
    for (const [, file, code] of snippets) expect(readText(repositoryRoot, file)).toContain(code);
  });
});
