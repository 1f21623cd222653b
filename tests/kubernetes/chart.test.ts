import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { participantNames } from '@backstitch/contracts';
import { DestinationRule, VirtualService } from '@kubernetes-models/istio/networking.istio.io/v1';
import { afterAll, expect, it } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { runProgram } from '../compose/project.ts';
import { chartDirectory, exampleValuesPath } from './chart.ts';

const directory = mkdtempSync(join(tmpdir(), 'backstitch-chart-'));
afterAll(() => rmSync(directory, { recursive: true }));

/** Renders the chart with the example values, and `values` over them. */
async function renderChart(values = {}, release = 'shop') {
  const valuesPath = join(directory, 'values.json');
  writeFileSync(valuesPath, JSON.stringify(values));
  const flags = ['--values', exampleValuesPath, '--values', valuesPath];
  const { stdout } = await runProgram('helm', ['template', release, chartDirectory, ...flags]);
  const objects = parseAllDocuments(stdout).map((document) => document.toJS());
  const findObject = (kind, name) =>
    objects.find((object) => object.kind === kind && object.metadata.name === `shop-${name}`);
  const getPod = (name, kind = 'Deployment') => findObject(kind, name).spec.template.spec;
  const getVariables = (...selection) =>
    Object.fromEntries(
      getPod(...selection).containers[0].env.map(({ name, value, valueFrom }) => [
        name,
        value ?? valueFrom.secretKeyRef,
      ]),
    );
  return { objects, findObject, getPod, getVariables };
}

it('passes helm lint', async () => {
  const { stdout } = await runProgram('helm', [
    'lint',
    '--strict',
    chartDirectory,
    '--values',
    exampleValuesPath,
  ]);
  expect(stdout).toContain('0 chart(s) failed');
});

it('deploys every participant of the saga, and gives each secret only to the workloads that need it', async () => {
  const { objects, getVariables } = await renderChart();
  const deployments = objects
    .filter(({ kind }) => kind === 'Deployment')
    .map(({ metadata }) => metadata.name);
  expect(deployments.sort()).toEqual(['console', ...participantNames].map((name) => `shop-${name}`).sort());
  const listSecrets = (...selection) =>
    Object.values(getVariables(...selection))
      .flatMap((value) => value?.key ?? [])
      .sort();
  expect(listSecrets('console')).toEqual(['admin-token', 'kafka-password']);
  expect(listSecrets('order')).toEqual(['admin-token', 'kafka-password', 'order-database-url', 'smtp-url']);
  expect(listSecrets('payment-migrate', 'Job')).toEqual(['payment-database-url']);
  expect(objects.map(({ kind }) => kind)).not.toContain('Secret');
});

it('formats each type of variable as the services read it', async () => {
  const env = {
    MAX_PENDING_ORDERS: 2_000_000,
    PRODUCT_POLICY: { timeoutMs: 250 },
    CORS_ORIGINS: ['https://a.example.com', 'https://b.example.com'],
    MAIL_FROM: '"$(POD_IP): {{ shop }}" <shop@example.com>',
    ALLOWED_HOSTS: 'shop.example.com',
    KAFKA_TLS: false,
  };
  expect((await renderChart({ services: { order: { env } } })).getVariables('order')).toMatchObject({
    MAX_PENDING_ORDERS: '2000000',
    PRODUCT_POLICY: '{"timeoutMs":250}',
    CORS_ORIGINS: 'https://a.example.com,https://b.example.com',
    MAIL_FROM: '"$$(POD_IP): {{ shop }}" <shop@example.com>',
    ALLOWED_HOSTS: expect.stringMatching(/^\$\(POD_IP\),.*,shop\.example\.com$/),
    KAFKA_TLS: 'off',
  });
});

it('gives one service its own Kafka credentials and mounted files', async () => {
  const { getVariables, getPod } = await renderChart({
    services: {
      payment: {
        env: { KAFKA_TLS_KEY_FILE: '/etc/backstitch/kafka/tls.key' },
        secretEnv: { KAFKA_SASL_USERNAME: { name: 'payment', key: 'user' } },
        secretFiles: { kafka: 'payment-kafka' },
      },
    },
  });
  expect(getVariables('payment').KAFKA_SASL_USERNAME).toEqual({ name: 'payment', key: 'user' });
  expect(getVariables('order').KAFKA_SASL_USERNAME).toBe('backstitch');
  for (const { volumes, containers } of [getPod('payment'), getPod('payment-migrate', 'Job')]) {
    expect(volumes).toContainEqual({
      name: 'secret-kafka',
      secret: { secretName: 'payment-kafka', defaultMode: 0o440 },
    });
    expect(containers[0].volumeMounts).toContainEqual({
      name: 'secret-kafka',
      mountPath: '/etc/backstitch/kafka',
      readOnly: true,
    });
  }
  expect(getPod('order').volumes.map(({ name }) => name)).toEqual(['tmp']);
});

it('deploys an added participant from its values alone', async () => {
  const secretEnv = { DATABASE_URL: { name: 'backstitch', key: 'wrapping-database-url' } };
  const { objects, getPod, getVariables } = await renderChart({
    services: { wrapping: { port: 3085, operatorPort: 3086, secretEnv } },
  });
  const listObjects = (name) =>
    objects
      .filter(({ metadata }) => metadata.name.startsWith(`shop-${name}`))
      .map(({ kind }) => kind)
      .sort();
  expect(listObjects('wrapping')).toEqual(listObjects('product'));
  expect(getPod('wrapping').containers[0].command).toEqual(['node', 'services/wrapping/src/main.ts']);
  expect(getVariables('console')).toMatchObject({
    WRAPPING_URL: 'http://shop-wrapping:3085',
    WRAPPING_OPERATOR_URLS: 'dns+http://shop-wrapping-replicas:3086',
  });
});

it('leaves the replica count to the autoscaler only where that is enabled', async () => {
  const { findObject } = await renderChart({
    defaults: { autoscaling: { enabled: true, maxReplicas: 6 } },
    services: { payment: { replicas: 0, autoscaling: { enabled: false } } },
  });
  expect(findObject('Deployment', 'order').spec).not.toHaveProperty('replicas');
  expect(findObject('HorizontalPodAutoscaler', 'order').spec).toMatchObject({
    minReplicas: 2,
    maxReplicas: 6,
  });
  expect(findObject('Deployment', 'payment').spec.replicas).toBe(0);
  for (const name of ['payment', 'console'])
    expect(findObject('HorizontalPodAutoscaler', name)).toBeUndefined();
});

it('admits only the console to the operator ports, and nobody to the console', async () => {
  const { findObject } = await renderChart({ defaults: { service: { type: 'LoadBalancer' } } });
  const consoleLabels = findObject('Deployment', 'console').spec.template.metadata.labels;
  expect(findObject('NetworkPolicy', 'order').spec.ingress).toEqual([
    { ports: [{ port: 3001 }] },
    { ports: [{ port: 3051 }], from: [{ podSelector: { matchLabels: consoleLabels } }] },
  ]);
  expect(findObject('NetworkPolicy', 'console').spec).toEqual({
    podSelector: { matchLabels: consoleLabels },
    policyTypes: ['Ingress'],
  });
  expect(findObject('Service', 'order').spec).toMatchObject({
    type: 'LoadBalancer',
    ports: [{ port: 3001 }],
  });
  expect(findObject('Service', 'console').spec.type).toBe('ClusterIP');
});

it('keeps DNS and the given egress rules open for the replicas and the migrations', async () => {
  const rule = { ports: [{ port: 5432 }] };
  const { findObject } = await renderChart({ networkPolicy: { egress: [rule] } });
  const dnsRule = { ports: ['UDP', 'TCP'].map((protocol) => ({ protocol, port: 53 })) };
  for (const name of ['order', 'console', 'migration'])
    expect(findObject('NetworkPolicy', name).spec).toMatchObject({
      policyTypes: ['Ingress', 'Egress'],
      egress: expect.arrayContaining([dnsRule, rule]),
    });
});

it("renders Istio's objects only on request, with retries off", async () => {
  const listMeshObjects = async (values) =>
    (await renderChart(values)).objects.filter(({ apiVersion }) => apiVersion.includes('istio'));
  expect(await listMeshObjects({})).toEqual([]);
  const objects = await listMeshObjects({
    destinationRule: { enabled: true, extraHosts: ['gateway.example.com'] },
  });
  expect(objects).toHaveLength(2 * (participantNames.length + 1));
  for (const object of objects) {
    new ({ DestinationRule, VirtualService })[object.kind](object).validate();
    if (object.kind === 'VirtualService')
      expect(object.spec.http).toMatchObject([{ retries: { attempts: 0 } }]);
    else
      expect(object.spec.trafficPolicy).toMatchObject({
        connectionPool: { tcp: { maxConnections: 1024 }, http: { maxRetries: 0 } },
        outlierDetection: { consecutive5xxErrors: 5 },
      });
  }
});

it.each([
  [{ image: { repository: '' } }, 'image.repository is required'],
  [{ image: { tag: 1.1 } }, "'/image/tag': got number, want string"],
  [{ defaults: { replica: 3 } }, "additional properties 'replica' not allowed"],
  [{ services: { order: { replicas: -1 } } }, '/services/order/replicas'],
  [{ services: { wrapping: { port: 3085 } } }, "missing property 'operatorPort'"],
  [
    { services: { wrapping: { port: 3085, operatorPort: 3086 } } },
    'services.wrapping.secretEnv.DATABASE_URL is required',
  ],
  [{ services: { order: { secretEnv: { SMTP_URL: 'smtp://mail' } } } }, '/services/order/secretEnv/SMTP_URL'],
  [{ services: { order: { env: { DATABASE_URL: 'postgresql://' } } } }, 'DATABASE_URL is a secret'],
  [{ defaults: { env: { KAFKA_OAUTH_CLIENT_SECRET: 'text' } } }, 'KAFKA_OAUTH_CLIENT_SECRET is a secret'],
  [{ defaults: { env: { KAFKA_BROKERS: ' ' } } }, 'KAFKA_BROKERS is required'],
  [{ defaults: { env: { AUTH_ISSUER: '' } } }, 'needs AUTH_ISSUER and AUTH_AUDIENCE, or AUTH=off'],
  [{ defaults: { env: { AUTH: false } } }, 'AUTH=off cannot be combined with AUTH_ISSUER'],
  [{ defaults: { env: { FAULTS: true } } }, 'FAULTS must be off'],
  [{ defaults: { env: { PORT: 8080 } } }, 'PORT is set by the chart: use the value port'],
  [
    { defaults: { env: { KAFKA_TLS_CA_FILE: '/etc/backstitch/kafka/ca.crt' } } },
    'secretFiles mounts no Secret there',
  ],
  [{ defaults: { autoscaling: { minReplicas: 4 } } }, 'must not exceed maxReplicas'],
  [{ services: { order: { env: { KAFKA_PREFIX: 'staging.' } } } }, 'KAFKA_PREFIX must be the same'],
  [
    { services: { payment: { env: { GATEWAY: 'keyed', GATEWAY_URL: 'http://gateway' } } } },
    'PROVIDERS_OPERATOR_URLS is required',
  ],
])('rejects the values %j', async (values, expectedMessage) => {
  await expect(renderChart(values)).rejects.toThrow(expectedMessage);
});

it('rejects a release name that leaves no room for the names of its Services', async () => {
  await expect(renderChart({}, 'a'.repeat(50))).rejects.toThrow('the release name is too long');
});
