import { randomUUID } from 'node:crypto';
import { participantNames } from '@backstitch/contracts';
import { serviceNames } from '@backstitch/operator-api/components';
import { getAddresses } from '@backstitch/stack/native/addresses';
import { claimPortBlock, getPort } from '@backstitch/stack/native/ports';
import { DockerComposeEnvironment, Wait } from 'testcontainers';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { chromiumPath } from '../browser/chromium.ts';
import { placeOrderInBrowser } from '../browser/smoke.ts';
import { createProject, runProgram } from './project.ts';

const { portOffset } = await claimPortBlock();
const { urls } = getAddresses({ portOffset, replicas: 1, brokers: 1 });
const project = createProject();
const { compose } = project;
const operatorHeaders = { Authorization: 'Bearer sesame' };
let servicesOfFirstStart: string[];

const runInContainer = async (service, ...command) =>
  (await compose('exec', '-T', service, ...command)).stdout.trim();
const listServices = async () => (await compose('ps', '--services')).stdout.trim().split('\n').sort();
const readLogs = async (service) => (await compose('logs', '--no-log-prefix', service)).stdout;
const readGatewayKey = (service) => runInContainer(service, 'cat', '/gateway-key/gateway.secret');
const runSaga = (...args) => compose('exec', '-T', 'console', 'saga', ...args);
const fetchJson = async (url) => (await fetch(url)).json();
const fetchMugs = () => fetchJson(`${urls.product}/products/MUG`);
const fetchLedgerEntry = (order) => fetchJson(`${urls.providers}/ledger/${order.id}`);
const fetchStatus = async (order) => (await fetchJson(`${urls.order}/orders/${order.id}`)).status;

async function placeOrder(paymentMethod, { items = [{ sku: 'MUG', quantity: 2 }], waitSeconds = 30 } = {}) {
  const response = await fetch(`${urls.order}/orders`, {
    method: 'POST',
    headers: { 'Idempotency-Key': randomUUID(), Prefer: `wait=${waitSeconds}` },
    body: JSON.stringify({ email: 'ada@example.com', items, paymentMethod, deadlineSeconds: 120 }),
  });
  expect(response.status).toBe(202);
  return response.json();
}

beforeAll(async () => {
  const ports = Object.entries(urls).map(([name, url]) => [
    `SAGA_${name.toUpperCase()}_PORT`,
    new URL(url).port,
  ]);
  project.writeEnvFile('.env', Object.fromEntries(ports));
  project.writeEnvFile('services.env', { ADMIN_TOKEN: 'sesame' });

  // Grafana has no stand-in image in CI, and a script that prints its OTLP requests replaces Jaeger.
  const otlpReceiver = `
    http.createServer((request, response) => request.on('data', (chunk) => console.log(String(chunk))).on('end', () => response.end())).listen(4318);
    process.on('SIGTERM', () => process.exit());`;
  project.writeFile(
    'docker-compose.override.yml',
    `services:
  grafana: { profiles: !override [unused] }
  prometheus: { ports: !reset [] }
  jaeger: { image: "node:26-slim", entrypoint: ${JSON.stringify(['node', '-e', otlpReceiver])}, ports: !reset [] }`,
  );

  // Vitest prints nothing during a hook, and an uncached build takes minutes.
  console.log('Building the images and starting Order...');
  await compose('up', '--wait', 'order');
  servicesOfFirstStart = await listServices();
  // A service resolves Jaeger's alias only at startup, so Order must start again after Jaeger.
  await compose('kill', 'order');

  console.log('Starting all services with the observability profile...');
  await new DockerComposeEnvironment(project.directory, project.files)
    .withProjectName(project.name)
    .withProfiles('observability')
    .withDefaultWaitStrategy(Wait.forHealthCheck())
    .withWaitStrategy('jaeger-1', Wait.forSuccessfulCommand('true'))
    .withWaitStrategy('prometheus-1', Wait.forLogMessage('Server is ready'))
    .withStartupTimeout(180_000)
    .up();
});

afterAll(() => project.remove());

it('builds and starts a single service in a fresh clone', () => {
  expect(servicesOfFirstStart).toEqual(['kafka', 'order', 'postgres']);
});

it('runs on Node 26', async () => {
  expect(await runInContainer('order', 'node', '--version')).toMatch(/^v26\./);
});

it('prints a banner whose command completes an order', async () => {
  const readConsoleLogs = () => readLogs('console');
  await expect.poll(readConsoleLogs).toContain(`Backstitch is ready. The console is at ${urls.console}`);
  const { stdout } = await runProgram('sh', ['-c', (await readConsoleLogs()).match(/curl .*/)[0]]);
  await expect.poll(() => fetchStatus(JSON.parse(stdout))).toBe('COMPLETED');
});

it.each(['card_ok', 'card_lost_reply'])(
  'completes an order paid with %s: one charge, one mail',
  async (card) => {
    const before = await fetchMugs();
    const order = await placeOrder(card);
    expect(order).toMatchObject({ status: 'COMPLETED', totalCents: 2 * before.priceCents });
    expect(await fetchLedgerEntry(order)).toMatchObject({ charges: 1, netCents: order.totalCents, mails: 1 });
    expect(await fetchMugs()).toEqual({ ...before, available: before.available - 2, sold: before.sold + 2 });
  },
);

it.skipIf(chromiumPath === null)('places an order in a browser', () =>
  placeOrderInBrowser(urls.console, 'sesame'),
);

it('releases the stock when the card is declined', async () => {
  const before = await fetchMugs();
  const order = await placeOrder('card_declined');
  expect(order).toMatchObject({ status: 'CANCELED', reason: 'payment_declined' });
  expect(await fetchLedgerEntry(order)).toMatchObject({ charges: 0, netCents: 0, mails: 0 });
  expect(await fetchMugs()).toEqual(before);
});

it('reserves and charges nothing when one line is out of stock', async () => {
  const created = await fetch(`${urls.console}/api/products/RARE`, {
    method: 'PUT',
    headers: operatorHeaders,
    body: JSON.stringify({ name: 'A rarity', priceCents: 900, initialStock: 1 }),
  });
  expect(created.ok).toBe(true);
  const before = await fetchMugs();
  const order = await placeOrder('card_ok', { items: ['MUG', 'RARE'].map((sku) => ({ sku, quantity: 2 })) });
  expect(order).toMatchObject({ status: 'CANCELED', reason: 'out_of_stock' });
  expect(await fetchLedgerEntry(order)).toMatchObject({ charges: 0, netCents: 0, mails: 0 });
  expect(await fetchMugs()).toEqual(before);
  expect(await fetchJson(`${urls.product}/products/RARE`)).toMatchObject({ available: 1, held: 0, sold: 0 });
});

it('kills and starts services from the console’s container, the console included', async () => {
  await runSaga('kill', 'console');
  await expect(fetch(`${urls.console}/healthz`)).rejects.toThrow();
  await runSaga('kill', 'payment');
  const order = await placeOrder('card_ok', { waitSeconds: 1 });
  expect(order.status).toBe('APPROVAL_PENDING');

  await runSaga('start', 'payment');
  await runSaga('start', 'console');
  await expect.poll(() => fetchStatus(order)).toBe('COMPLETED');
  await expect.poll(() => fetchJson(`${urls.console}/healthz`)).toEqual({ alive: true });
});

it('names the host command for an action that a container cannot perform', async () => {
  await expect(runSaga('kill', 'kafka')).rejects.toThrow('Run there: docker compose kill kafka');
  await expect(runSaga('logs', 'order')).rejects.toThrow('Run there: docker compose logs order');
});

it('runs as a non-root user, and publishes only the public ports, on loopback', async () => {
  expect((await compose('exec', '-T', 'order', 'id', '-un')).stdout.trim()).toBe('node');
  const containers = (await compose('ps', '--format', 'json')).stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const published = containers
    .flatMap(({ Publishers }) => Publishers ?? [])
    .filter(({ PublishedPort }) => PublishedPort);
  expect(published.map(({ URL, TargetPort }) => `${URL}:${TargetPort}`).sort()).toEqual(
    ['console', ...serviceNames].map((name) => `127.0.0.1:${getPort(name, { portOffset: 0 })}`).sort(),
  );
});

it('gives a generated gateway key to Payment and the providers alone', async () => {
  const key = await readGatewayKey('payment');
  expect(key).toMatch(/^[0-9a-f]{64}$/);
  const requestCharge = (headers) =>
    fetch(`${urls.providers}/gateway/charges`, { method: 'POST', headers, body: '{}' });
  expect((await requestCharge({})).status).toBe(401);
  expect((await requestCharge({ Authorization: `Bearer ${key}` })).status).toBe(400);
  for (const service of ['order', 'product', 'console']) {
    await expect(readGatewayKey(service)).rejects.toThrow('No such file');
  }
});

it('configures Kafka to log only to stdout', async () => {
  expect(await readLogs('kafka')).toMatch(/^[\d-]+ [\d:.]+ UTC INFO .*Kafka Server started/m);
  expect(await runInContainer('kafka', 'find', '/opt/kafka', '-name', '*.log*', '-size', '+0')).toBe('');
});

it('replaces a frozen service', async () => {
  const script = `
    const response = await fetch('http://127.0.0.1:3005/parts', { headers: ${JSON.stringify(operatorHeaders)} });
    process.kill((await response.json()).parts[0].pid, 'SIGSTOP');`;
  await runInContainer('payment', 'node', '--input-type=module', '-e', script);
  const order = await placeOrder('card_ok', { waitSeconds: 1 });
  await expect.poll(() => readLogs('payment')).toContain('payment was frozen for 10 s');
  await expect.poll(() => fetchStatus(order)).toBe('COMPLETED');
});

it('names a variable that has no effect in services.env', async () => {
  project.writeEnvFile('services.env', {
    ADMIN_TOKEN: 'sesame',
    SAGA_ORDER_PORT: 1,
    DATABASE_URL: 'postgresql://',
    PORT: 8080,
  });
  const error = await compose('run', '--rm', '--pull', 'never', '--no-deps', 'console').catch(
    (failure) => failure,
  );
  project.writeEnvFile('services.env', { ADMIN_TOKEN: 'sesame' });
  expect(error.code).toBe(78);
  expect(error.stderr).toContain('SAGA_ORDER_PORT: has no effect in services.env. Move it to .env');
  expect(error.stderr).toMatch(/\bPORT: has no effect in services.env/);
  expect(error.stderr).toContain('DATABASE_URL: has no effect in services.env');
});

it('exports traces and is scraped with --profile observability', async () => {
  await expect.poll(async () => (await placeOrder('card_ok')).status).toBe('COMPLETED');
  await expect.poll(() => readLogs('jaeger')).toContain('POST /orders');
  const script = `fetch('http://prometheus:9090/api/v1/query?query=sum(up)').then((response) => response.text()).then(console.log)`;
  const countScrapedTargets = async () =>
    JSON.parse(await runInContainer('order', 'node', '-e', script)).data.result[0]?.value[1];
  await expect.poll(countScrapedTargets).toBe(String(participantNames.length));
});

it('keeps its data and gateway key in new containers, and applies a changed services.env', async () => {
  const order = await placeOrder('card_ok');
  const key = await readGatewayKey('payment');
  await compose('--profile', 'observability', 'down');
  project.writeEnvFile('services.env', { ADMIN_TOKEN: 'rotated', FAULTS: 'off' });
  await compose('up', '--wait', '--no-build');

  expect(await listServices()).toEqual([
    'console',
    'kafka',
    'order',
    'payment',
    'postgres',
    'product',
    'providers',
  ]);
  expect(await fetchStatus(order)).toBe('COMPLETED');
  expect((await placeOrder('card_ok')).status).toBe('COMPLETED');
  expect(await readGatewayKey('providers')).toBe(key);

  const requestHealth = (headers) => fetch(`${urls.console}/api/health`, { headers });
  expect((await requestHealth(operatorHeaders)).status).toBe(401);
  expect((await requestHealth({ Authorization: 'Bearer rotated' })).status).toBe(200);
  await expect(runSaga('kill', 'payment')).rejects.toThrow('FAULTS=on');
});
