import { randomUUID } from 'node:crypto';
import { type ConsoleClient, createConsoleClient, createEndpoint, type Endpoint } from '@backstitch/client';
import { waitForSettledAudit } from '@backstitch/client/settled';
import { participantNames } from '@backstitch/contracts';
import { startLoad } from '@backstitch/load';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { createProject, runProgram } from '../compose/project.ts';
import { chartDirectory, exampleValuesPath } from './chart.ts';
import { startControlPlane } from './control-plane.ts';
import { runDocker, startDockerNode } from './docker-node.ts';
import { startHttpsIssuer } from './https-issuer.ts';

const NAMESPACE = 'shop';
const NAMESPACE_PATH = `/api/v1/namespaces/${NAMESPACE}`;
const ADMIN_TOKEN = 'sesame';
const GATEWAY_API_KEY = 'key-of-the-simulated-gateway';
const PROVIDERS_URL = 'http://providers:3004';

// Compose runs what a user brings: Kafka, PostgreSQL and the providers. The image shares its layers with that suite's.
const project = createProject();
const repository = `${project.name}-production`;
const disposables = new AsyncDisposableStack();
let controlPlane: Awaited<ReturnType<typeof startControlPlane>>;
let node: Awaited<ReturnType<typeof startDockerNode>>;
let issuer: Awaited<ReturnType<typeof startHttpsIssuer>>;
let orderUrl: string;
let consoleApi: Endpoint;
let consoleClient: ConsoleClient;

const values = {
  image: { repository, tag: '1' },
  defaults: {
    env: {
      KAFKA_BROKERS: 'kafka:9092',
      KAFKA_PREFIX: 'staging.',
      NODE_EXTRA_CA_CERTS: '/etc/backstitch/certificates/ca.crt',
    },
    secretFiles: { certificates: 'certificates' },
  },
  services: {
    order: { env: { MAILER_URL: PROVIDERS_URL } },
    product: {
      env: { RECOMMENDER_URL: PROVIDERS_URL, DEMO_CATALOG: true },
      autoscaling: { enabled: true, minReplicas: 1 },
    },
    payment: {
      env: { GATEWAY_URL: PROVIDERS_URL },
      secretEnv: { GATEWAY_API_KEY: { name: 'backstitch', key: 'gateway-api-key' } },
    },
  },
  console: { env: { PROVIDERS_URL, PROVIDERS_OPERATOR_URLS: 'http://providers:3054' } },
};

function upgradeRelease(...args) {
  const valuesPath = controlPlane.writeFile('values.json', JSON.stringify(values));
  const flags = ['--install', '--namespace', NAMESPACE, '--values', valuesPath, '--wait', '--timeout=12m'];
  return controlPlane.runHelm('upgrade', 'shop', chartDirectory, ...flags, ...args).catch((error) => {
    throw new Error([error.message, ...node.failures].join('\n'));
  });
}

const listRunningContainers = (component) =>
  node.listContainers(component).filter(({ exitCode }) => exitCode === undefined);
const listDeployments = async () =>
  (await controlPlane.callApi('GET', `/apis/apps/v1/namespaces/${NAMESPACE}/deployments`)).items;
const evictPod = ({ podName }) =>
  controlPlane.callApi('POST', `${NAMESPACE_PATH}/pods/${podName}/eviction`, {
    apiVersion: 'policy/v1',
    kind: 'Eviction',
    metadata: { name: podName },
  });

/** Returns the number of replicas that the console reaches, and of those that it lists. */
async function countReplicas(service) {
  const { replicas } = (await consoleClient.getHealth()).services.find(({ name }) => name === service);
  return { reachable: replicas.filter(({ reachable }) => reachable).length, listed: replicas.length };
}

/** Creates the network `name` with an explicit subnet, which `docker run --ip` requires. Returns its gateway's address. */
async function createNetwork(name) {
  await runDocker('network', 'create', name);
  const [{ Subnet, Gateway }] = JSON.parse(
    await runDocker('network', 'inspect', '--format={{json .IPAM.Config}}', name),
  );
  await runDocker('network', 'rm', name);
  await runDocker('network', 'create', `--subnet=${Subnet}`, `--gateway=${Gateway}`, name);
  disposables.defer(() => runDocker('network', 'rm', name));
  return Gateway;
}

async function buildImage() {
  const tags = ['1', '2'].map((tag) => `${repository}:${tag}`);
  const flags = ['--network=host', '--target=production', `--file=${project.directory}/infra/Dockerfile`];
  await runDocker('build', '--quiet', ...flags, ...tags.map((tag) => `--tag=${tag}`), project.directory);
  return () => runDocker('rmi', ...tags);
}

async function createNamespace() {
  const { callApi } = controlPlane;
  const labels = { 'pod-security.kubernetes.io/enforce': 'restricted' };
  await callApi('POST', '/api/v1/namespaces', { metadata: { name: NAMESPACE, labels } });
  const databaseUrls = participantNames.map((name) => [
    `${name}-database-url`,
    `postgresql://${name}:${name}@postgres/${name}`,
  ]);
  const secrets = {
    backstitch: {
      'admin-token': ADMIN_TOKEN,
      'gateway-api-key': GATEWAY_API_KEY,
      'invalid-database-url': 'postgresql://order:order@postgres/order?schema=other',
      ...Object.fromEntries(databaseUrls),
    },
    certificates: { 'ca.crt': issuer.certificate },
  };
  for (const [name, stringData] of Object.entries(secrets))
    await callApi('POST', `${NAMESPACE_PATH}/secrets`, { metadata: { name }, stringData });
  await callApi('POST', '/api/v1/persistentvolumes', {
    metadata: { name: 'console' },
    spec: {
      capacity: { storage: '1Gi' },
      accessModes: ['ReadWriteOnce'],
      hostPath: { path: controlPlane.directory },
    },
  });
}

beforeAll(async () => {
  const network = project.name;
  const gatewayIp = await createNetwork(network);
  disposables.defer(project.remove);
  // Docker's DNS does not answer for a stopped container, and a process cannot exit while a lookup is pending.
  const kafkaIp = gatewayIp.replace(/\d+$/, '99');
  const extraHosts = [`kafka:${kafkaIp}`];
  project.writeEnvFile('services.env', { ADMIN_TOKEN, GATEWAY_API_KEY });
  project.writeFile(
    'docker-compose.override.yml',
    `services:
  providers: { ports: !reset [] }
  kafka: { networks: { default: { ipv4_address: ${kafkaIp} } } }
networks: { default: { name: ${network}, external: true } }`,
  );

  console.log('Building the image, and starting Kafka, PostgreSQL and the control plane...');
  const starts = [
    startControlPlane(disposables).then((started) => {
      controlPlane = started;
    }),
    project.compose('up', '--detach', 'kafka', 'postgres'),
    buildImage().then((removeImage) => disposables.defer(removeImage)),
  ];
  // A start that is still running could not register its cleanup.
  await Promise.allSettled(starts);
  await Promise.all(starts);
  issuer = await startHttpsIssuer(gatewayIp, controlPlane.directory, disposables);
  Object.assign(values.defaults.env, issuer.env);
  await createNamespace();
  node = await startDockerNode({
    controlPlane,
    namespace: NAMESPACE,
    network,
    gatewayIp,
    extraHosts,
    disposables,
  });
  await project.compose('up', '--wait', 'postgres');

  console.log('Installing the chart...');
  await Promise.all([upgradeRelease(), project.compose('up', '--wait', '--no-deps', 'providers')]);
  orderUrl = `http://${gatewayIp}:3001`;
  await connectToConsole();
});

/** Addresses the console's current pod, as `kubectl port-forward` does. */
async function connectToConsole() {
  await vi.waitUntil(() => node.getReadyEndpoints('shop-console').length === 1, { timeout: 120_000 });
  const [{ host, port }] = node.getReadyEndpoints('shop-console');
  consoleApi = createEndpoint(`http://${host}:${port}/api`, { token: ADMIN_TOKEN });
  consoleClient = createConsoleClient(consoleApi);
}

afterEach(() => expect(node.failures).toEqual([]));
afterAll(() => disposables.disposeAsync());

it('migrates each database before it starts a replica', () => {
  const migrations = node.listContainers('migration');
  expect(migrations.map(({ exitCode }) => exitCode)).toEqual(participantNames.map(() => 0));
  const getCreationTime = ({ pod }) => Date.parse(pod.metadata.creationTimestamp);
  const replicas = participantNames.flatMap(node.listContainers);
  expect(Math.max(...migrations.map(getCreationTime))).toBeLessThanOrEqual(
    Math.min(...replicas.map(getCreationTime)),
  );
});

it('runs an image without the tooling as a user who cannot change the code', async () => {
  const [{ name }] = listRunningContainers('order');
  const runShell = (script) => runDocker('exec', name, 'sh', '-c', script);
  expect(await runDocker('image', 'inspect', '--format={{.Config.User}}', `${repository}:1`)).toBe(
    '1000:1000',
  );
  await expect(runShell('touch /app/file')).rejects.toThrow('Read-only file system');
  expect((await runShell('ls tooling')).split('\n')).toEqual([
    'audit',
    'client',
    'load',
    'operator-api',
    'scenarios',
  ]);
  expect((await runShell('ls services')).split('\n')).toEqual(['console', ...participantNames].sort());
  expect(await runShell('ls node_modules/.pnpm')).not.toMatch(
    /^(typescript|prisma|turbo|vite|vitest|commander|react)@/m,
  );
  const sizeMb = Number.parseInt(await runShell('du -sm /app'), 10);
  console.log(`The image adds ${sizeMb} MB to its base image.`);
  expect(sizeMb).toBeLessThan(100);
});

it('serves the console, which finds every replica by DNS', async () => {
  await expect.poll(() => countReplicas('order')).toEqual({ reachable: 2, listed: 2 });
  await expect.poll(() => countReplicas('product')).toEqual({ reachable: 1, listed: 1 });
  await expect.poll(consoleClient.getHealth).toMatchObject({ health: 'OK', faultsEnabled: false });
  for (const path of ['/', '/docs/swagger-ui-bundle.js', '/docs/asyncapi.json'])
    expect((await fetch(new URL(path, consoleApi.url))).status, path).toBe(200);
});

it('is operated by the CLI through SAGA_CONSOLE_URL', async () => {
  const env = { ...process.env, SAGA_CONSOLE_URL: new URL(consoleApi.url).origin, ADMIN_TOKEN };
  const { stdout } = await runProgram(process.execPath, ['tooling/cli/src/main.ts', 'audit', '--json'], {
    cwd: repositoryRoot,
    env,
  });
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'pass' });
});

it("verifies a customer's token with the certificate of a mounted Secret", async () => {
  expect((await fetch(`${orderUrl}/orders`)).status).toBe(401);
  await expect
    .poll(async () => (await fetch(`${orderUrl}/orders`, { headers: issuer.customerHeaders })).status)
    .toBe(200);
});

it('is accepted by the API server with the example values and every network rule', async () => {
  const peers = [{ namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'ingress' } } }];
  const egress = [{ to: [{ ipBlock: { cidr: '192.0.2.0/24' } }], ports: [{ port: 5432 }] }];
  const networkPolicy = { publicFrom: peers, operatorFrom: peers, consoleFrom: peers, egress };
  const { stdout } = await controlPlane.runHelm(
    ...['template', 'example', chartDirectory, '--values', exampleValuesPath],
    ...['--set-json', JSON.stringify({ networkPolicy, defaults: { autoscaling: { enabled: true } } })],
  );
  const path = controlPlane.writeFile('example.yaml', stdout);
  const flags = ['--namespace', NAMESPACE, '--server-side', '--dry-run=server', '--validate=strict'];
  expect((await controlPlane.runKubectl('apply', ...flags, '--filename', path)).stderr).toBe('');
});

it('changes no Deployment if a migration fails', async () => {
  const listGenerations = async () => (await listDeployments()).map(({ metadata }) => metadata.generation);
  const generations = await listGenerations();
  await expect(
    upgradeRelease(
      '--set-string=image.tag=2',
      '--set=services.order.secretEnv.DATABASE_URL.key=invalid-database-url',
    ),
  ).rejects.toThrow('pre-upgrade hooks failed');
  expect(node.listContainers('migration').at(-1).logs).toContain('DATABASE_URL');
  expect(await listGenerations()).toEqual(generations);
});

it('loses no order in a rolling upgrade under load', async () => {
  const oldContainers = ['console', ...participantNames].flatMap(listRunningContainers);
  const results = [];
  const readyCounts = new Set();
  const load = startLoad({
    url: orderUrl,
    headers: issuer.customerHeaders,
    pace: { ordersPerSecond: 5 },
    retryForMs: 60_000,
    workload: { skus: ['MUG', 'TOTE'], deadlinesSeconds: [600], coordination: 'mixed' },
    onResult(result) {
      results.push(result);
      readyCounts.add(node.getReadyEndpoints('shop-order').length);
    },
  });
  onTestFinished(() => load.stop(0));
  await expect.poll(() => results.length).toBeGreaterThan(10);

  await upgradeRelease('--set-string=image.tag=2');
  await expect.poll(() => oldContainers.map(({ exitCode }) => exitCode)).toEqual(oldContainers.map(() => 0));
  await load.stop(60_000);

  const images = ['console', ...participantNames]
    .flatMap(listRunningContainers)
    .map(({ pod }) => pod.spec.containers[0].image);
  expect(images).toEqual(oldContainers.map(() => `${repository}:2`));
  expect(Math.min(...readyCounts)).toBeGreaterThan(0);
  expect(results.filter(({ order }) => order === undefined)).toEqual([]);

  await connectToConsole();
  await expect.poll(() => countReplicas('order')).toEqual({ reachable: 2, listed: 2 });
  const report = await waitForSettledAudit(consoleClient, 180_000);
  const completedCount = results.filter(({ body }) => body.paymentMethod === 'card_ok').length;
  expect(report).toMatchObject({
    verdict: 'pass',
    orders: { total: results.length, completed: completedCount, canceled: results.length - completedCount },
  });
  const retriedCount = results.filter(({ reply }) => reply.attempts > 1).length;
  console.log(
    `${results.length} orders were accepted during the upgrade, ${retriedCount} of them after a retry.`,
  );
});

it('keeps Order in its Service while Kafka is down, and stops a drain at the disruption budget', async () => {
  await project.compose('kill', 'kafka');
  const orderContainers = listRunningContainers('order');
  for (const { podIp } of orderContainers) {
    await expect
      .poll(async () => (await fetch(`http://${podIp}:3001/readyz`)).json())
      .toMatchObject({ ready: false, checks: { kafka: false, database: true } });
  }

  // The replacement of an Order pod must become ready, and that of a Payment pod must wait for Kafka.
  const [evictedOrder, remainingOrder] = orderContainers;
  const [evictedPayment, remainingPayment] = listRunningContainers('payment');
  const { failureThreshold } = remainingOrder.pod.spec.containers[0].readinessProbe;
  const minProbeCount = remainingOrder.probeCounts.readinessProbe + failureThreshold;
  await Promise.all([evictPod(evictedOrder), evictPod(evictedPayment)]);
  await expect.poll(() => remainingOrder.probeCounts.readinessProbe).toBeGreaterThan(minProbeCount);
  await expect.poll(() => [evictedOrder.exitCode, evictedPayment.exitCode]).not.toContain(undefined);
  await expect.poll(() => node.getReadyEndpoints('shop-order')).toHaveLength(2);
  await expect.poll(() => countReplicas('payment')).toEqual({ reachable: 2, listed: 2 });
  expect(node.getReadyEndpoints('shop-payment')).toEqual([{ host: remainingPayment.podIp, port: 3003 }]);
  await expect(evictPod(remainingPayment)).rejects.toMatchObject({ status: 429 });

  const body = {
    email: 'ada@example.com',
    items: [{ sku: 'MUG', quantity: 1 }],
    paymentMethod: 'card_ok',
    deadlineSeconds: 600,
  };
  const orderIds = [];
  for (const { host, port } of node.getReadyEndpoints('shop-order')) {
    const headers = { 'Idempotency-Key': randomUUID(), ...issuer.customerHeaders };
    orderIds.push(
      (await createEndpoint(`http://${host}:${port}`).call('POST', '/orders', { body, headers })).id,
    );
  }

  await project.compose('start', 'kafka');
  for (const id of orderIds)
    await expect.poll(() => consoleApi.call('GET', `/orders/${id}`)).toMatchObject({ status: 'COMPLETED' });
  await expect.poll(() => node.getReadyEndpoints('shop-payment')).toHaveLength(2);
});
