import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { kafkaTransport } from '@backstitch/messaging';
import { getKafkaAccess, kafkaVariables } from '@backstitch/runtime';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { expectProblem, sendRequest } from '../support/http.ts';
import { connectAdmin, readDocumentedAcls, toAclEntry } from '../support/kafka-acls.ts';
import { runSql } from '../support/postgres.ts';
import { issueCertificate, requirePostgresTls, startSecureKafka } from '../support/secure-servers.ts';
import {
  createList,
  createPolicyOverride,
  startTestStack,
  type TestStack,
  waitUntil,
} from '../support/shop.ts';
import { startTokenServer } from '../support/token-server.ts';

// Two stacks share one broker. `shop` has one SCRAM user that may create its topics, and PostgreSQL with TLS.
// `managedShop` has one principal and one authentication method for each service, and only the documented ACLs.
const SHOP_PREFIX = 'first.';
const MANAGED_PREFIX = 'second.';
const TOPICS = ['orders', 'stock', 'payments'];
const PARTICIPANTS = ['order', 'product', 'payment'];
const SECRET = 'the-right-password';
const SECRET_PATTERN = /a-wrong-password|the-right-password|wrong@|PRIVATE KEY|eyJ[\w-]+\.eyJ/;
/** Just over twice the 10 s by which kafkajs authenticates early, so that the token is renewed by then. */
const TOKEN_LIFETIME_SECONDS = 24;

const tlsDirectory = mkdtempSync(join(tmpdir(), 'backstitch-tls-'));
const kafkaTls = await issueCertificate(join(tlsDirectory, 'kafka'));
const postgresTls = await issueCertificate(join(tlsDirectory, 'postgres'));
const paymentCertificate = await kafkaTls.issueClientCertificate('payment');
const untrustedCertificate = await postgresTls.issueClientCertificate('payment');
const tokenServer = await startTokenServer(
  {
    backstitch: { secret: SECRET, audience: 'urn:kafka' },
    product: { secret: SECRET, audience: 'urn:kafka' },
    billing: { secret: SECRET, audience: 'urn:billing' },
  },
  TOKEN_LIFETIME_SECONDS,
);

const tlsAccess = { KAFKA_TLS: 'on', KAFKA_TLS_CA_FILE: kafkaTls.caFile };
const createPasswordAccess = (mechanism, username) => ({
  ...tlsAccess,
  KAFKA_SASL_MECHANISM: mechanism,
  KAFKA_SASL_USERNAME: username,
  KAFKA_SASL_PASSWORD: SECRET,
});
const kafkaAccess = { ...createPasswordAccess('SCRAM-SHA-512', 'backstitch'), KAFKA_PREFIX: SHOP_PREFIX };
const documentedAcls = readDocumentedAcls();

let shop: TestStack;
let managedShop: TestStack;
let stopKafka: () => Promise<void>;
let admin: Awaited<ReturnType<typeof connectAdmin>>;

/** With one replica and one broker, the stack leaves the ports 10 and 90 to 98 of its block unused. */
const getBlockPort = (index) => Number(new URL(shop.stack.urls.console).port) + index;
const getBlockAddress = (index) => `127.0.0.1:${getBlockPort(index)}`;

/** Returns the Kafka variables of the component `name` of `managedShop`. */
function getManagedAccess(name) {
  const credentials = {
    order: createPasswordAccess('plain', 'order'),
    product: {
      KAFKA_SASL_MECHANISM: 'oauthbearer',
      KAFKA_OAUTH_TOKEN_URL: `${tokenServer.issuer}/token`,
      KAFKA_OAUTH_CLIENT_ID: 'product',
      KAFKA_OAUTH_CLIENT_SECRET: SECRET,
      KAFKA_OAUTH_SCOPE: 'kafka',
      KAFKA_OAUTH_EXTENSIONS: 'logicalCluster=lkc-1,identityPoolId=pool-1',
    },
    payment: { ...paymentCertificate, KAFKA_BROKERS: getBlockAddress(10) },
    console: createPasswordAccess('scram-sha-512', 'console'),
  };
  const KAFKA_BROKERS = shop.stack.kafkaBrokers.join();
  return { ...tlsAccess, KAFKA_BROKERS, KAFKA_PREFIX: MANAGED_PREFIX, ...credentials[name] };
}

const parseAccess = (variables) => getKafkaAccess(z.object(kafkaVariables).parse(variables));

beforeAll(async () => {
  // A stack writes each DATABASE_URL itself, so the pg driver's variables enable TLS for its services.
  const postgresAccess = { PGSSLMODE: 'verify-full', NODE_EXTRA_CA_CERTS: postgresTls.caFile };
  const env = { ...kafkaAccess, ...postgresAccess, KAFKA_SESSION_TIMEOUT_MS: '6000' };
  shop = await startTestStack({ parts: ['postgres'], env });
  const [saslAddress] = shop.stack.kafkaBrokers;
  const passwords = Object.fromEntries(
    ['admin', 'backstitch', 'order', 'console'].map((name) => [name, SECRET]),
  );
  stopKafka = await startSecureKafka(
    { saslAddress, controllerAddress: getBlockAddress(8), certificateAddress: getBlockAddress(10) },
    kafkaTls,
    { passwords, issuer: tokenServer.issuer },
  );
  managedShop = await startTestStack({ parts: ['postgres', 'providers'] });
  await shop.stack.kill('postgres');
  requirePostgresTls(shop.stack.home, postgresTls);

  admin = await connectAdmin(
    parseAccess({ ...createPasswordAccess('plain', 'admin'), KAFKA_BROKERS: saslAddress }),
  );
  const createAcls = TOPICS.map((name) => ({ operation: 'Create', resourceType: 'Topic', name }));
  await admin.createAcls({
    acl: [
      ...documentedAcls.map((acl) => toAclEntry(acl, MANAGED_PREFIX)),
      ...[...documentedAcls, ...createAcls].map((acl) =>
        toAclEntry({ ...acl, principal: 'backstitch' }, SHOP_PREFIX),
      ),
    ],
  });
  for (const name of ['postgres', 'providers', 'order', 'product', 'payment', 'console'])
    await shop.stack.start(name);
  await shop.stack.ready();
});
afterAll(async () => {
  await admin?.disconnect();
  await Promise.all([shop?.stack.stop(), managedShop?.stack.stop(), stopKafka?.()]);
  tokenServer.stop();
  rmSync(tlsDirectory, { recursive: true });
});

const toTlsUrl = (url, caFile = postgresTls.caFile) => `${url}?sslmode=verify-full&sslrootcert=${caFile}`;
const getUnusedPort = (index) => getBlockPort(90 + index);

/** Runs the file `program` of `service` with exactly `env`, until `kill` is called. */
function spawnProgram(service, program, env) {
  const child = spawn(process.execPath, [join(repositoryRoot, 'services', service, 'src', program)], { env });
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => chunks.push(text));
  const exitCode = once(child, 'close').then(([code]) => code);
  async function kill() {
    child.kill('SIGKILL');
    await exitCode;
  }
  return { exitCode, kill, getOutput: () => chunks.join('') };
}

/** Like `spawnProgram`, but until the current test ends. */
function launchProgram(service, program, env) {
  const running = spawnProgram(service, program, env);
  onTestFinished(running.kill);
  return running;
}

/** Returns the variables with which a console finds the services of `stack`. */
function getUrlVariables({ urls, operatorUrls }) {
  return Object.fromEntries(
    Object.entries(operatorUrls).flatMap(([service, operatorUrl]) => [
      [`${service.toUpperCase()}_URL`, urls[service]],
      [`${service.toUpperCase()}_OPERATOR_URLS`, operatorUrl],
    ]),
  );
}

const launchPayment = (env) =>
  launchProgram('payment', 'main.ts', {
    ...kafkaAccess,
    KAFKA_BROKERS: shop.stack.kafkaBrokers.join(),
    DATABASE_URL: toTlsUrl(shop.stack.getDatabaseUrl('payment')),
    GATEWAY_URL: shop.stack.urls.providers,
    GATEWAY_API_KEY: shop.stack.gatewayApiKey,
    PORT: getUnusedPort(0),
    OPERATOR_PORT: getUnusedPort(1),
    ...env,
  });

/** Returns a transport that connects with `variables`, until the current test ends. */
function createTransport(variables, options = {}) {
  const transport = kafkaTransport({ ...parseAccess(variables), topics: [], ...options });
  onTestFinished(transport.close);
  return transport;
}

it('completes and compensates orders over TLS and SCRAM, and the console reads the lag', async () => {
  const sku = await shop.createProduct();
  await shop.expectCompleted(await shop.placeOrder(sku));
  await shop.expectCanceled(
    await shop.placeOrder(sku, { paymentMethod: 'card_declined' }),
    'payment_declined',
  );
  await shop.expectAuditToPass();
  await expect.poll(() => shop.consoleClient.getHealth()).toMatchObject({ kafka: 'OK', postgres: 'OK' });
});

it.each([
  [{ KAFKA_TLS_CA_FILE: join(tlsDirectory, 'missing.crt') }, 'KAFKA_TLS_CA_FILE: cannot read'],
  [{ KAFKA_TLS_CA_FILE: import.meta.filename }, 'KAFKA_TLS_CA_FILE: cannot read a PEM certificate'],
  [{ KAFKA_TLS: 'off' }, 'KAFKA_TLS: must be on'],
  [
    { ...paymentCertificate, KAFKA_TLS_KEY_FILE: untrustedCertificate.KAFKA_TLS_KEY_FILE },
    'KAFKA_TLS_KEY_FILE: is not the key',
  ],
  [
    { KAFKA_PREFIX: 'other.' },
    'KAFKA_PREFIX: The prefix is "other.", but this database has checkpoints for the prefix "first."',
  ],
  [{ KAFKA_SASL_PASSWORD: '' }, 'KAFKA_SASL_PASSWORD: is required with KAFKA_SASL_MECHANISM'],
  [
    { DATABASE_URL: toTlsUrl('postgresql://127.0.0.1:1/x', join(tlsDirectory, 'missing.crt')) },
    'DATABASE_URL: cannot read',
  ],
])('refuses to start, and names the variable (%#)', async (env, cause) => {
  const { exitCode, getOutput } = launchPayment(env);
  expect(await exitCode).toBe(78);
  expect(getOutput()).toContain(cause);
});

it('logs a wrong password or an untrusted broker certificate, and never the password', async () => {
  const wrongPasswordUrl = toTlsUrl(shop.stack.getDatabaseUrl('payment').replace('@', 'wrong@'));
  const cases = [
    [{ KAFKA_SASL_PASSWORD: 'a-wrong-password' }, /SCRAM.*authentication failed/i],
    [{ KAFKA_TLS_CA_FILE: postgresTls.caFile }, /certificate/],
    [{ DATABASE_URL: wrongPasswordUrl }, /password authentication failed/],
  ];
  await Promise.all(
    cases.map(async ([env, cause], index) => {
      const { getOutput } = launchPayment({
        ...env,
        PORT: getUnusedPort(2 * index),
        OPERATOR_PORT: getUnusedPort(2 * index + 1),
      });
      await expect.poll(getOutput).toMatch(cause);
      expect(getOutput()).not.toMatch(SECRET_PATTERN);
    }),
  );
});

it('reports a wrong Kafka password in the log and the health of the console too', async () => {
  const { getOutput } = launchProgram('console', 'main.ts', {
    ...getUrlVariables(shop.stack),
    ...kafkaAccess,
    KAFKA_SASL_PASSWORD: 'a-wrong-password',
    KAFKA_BROKERS: shop.stack.kafkaBrokers.join(),
    DATA_DIR: tlsDirectory,
    PORT: getUnusedPort(0),
  });
  const fetchHealth = async () => (await fetch(`http://127.0.0.1:${getUnusedPort(0)}/api/health`)).json();
  await expect.poll(fetchHealth).toMatchObject({ kafka: 'DOWN' });
  await expect
    .poll(async () => (await fetchHealth()).services[0].warnings.join())
    .toContain('The console cannot read the lag. Cannot authenticate to Kafka');
  await expect.poll(getOutput).toMatch(/SCRAM.*authentication failed/i);
  expect(getOutput()).not.toMatch(SECRET_PATTERN);
});

it.each(['order', 'product', 'payment', 'providers'])(
  'migrates %s with two concurrent runs of migrate.ts',
  async (service) => {
    const DATABASE_URL = toTlsUrl(await shop.stack.createDatabase(`new_${service}`));
    const migrations = createList(2, () => launchProgram(service, 'migrate.ts', { DATABASE_URL }));
    expect(await Promise.all(migrations.map(({ exitCode }) => exitCode))).toEqual([0, 0]);

    const readSchema = (url) =>
      runSql(
        url,
        `SELECT table_schema, table_name, column_name, (SELECT count(*) FROM _prisma_migrations) AS applied
         FROM information_schema.columns WHERE table_schema IN ('public', 'messaging') ORDER BY 1, 2, 3`,
      );
    expect(await readSchema(DATABASE_URL)).toEqual(
      await readSchema(toTlsUrl(shop.stack.getDatabaseUrl(service))),
    );
  },
);

it('fails the migration step without TLS, or with another certificate authority', async () => {
  const url = shop.stack.getDatabaseUrl('providers');
  for (const [DATABASE_URL, cause] of [
    [url, 'no encryption'],
    [toTlsUrl(url, kafkaTls.caFile), 'certificate'],
  ]) {
    const { exitCode, getOutput } = launchProgram('providers', 'migrate.ts', { DATABASE_URL });
    expect(await exitCode).toBe(1);
    expect(getOutput()).toContain(cause);
  }
});

describe("Payment's main.ts", () => {
  const putFault = (origin) =>
    sendRequest('PUT', `${origin}/faults/1`, { body: JSON.stringify({ target: 'payment', kind: 'pause' }) });

  it("serves no fault route without FAULTS, and is healthy in the console's report", async () => {
    const { urls, operatorUrls } = shop.stack;
    // The new process takes the ports of the stack's Payment, which the console polls.
    await shop.stack.kill('payment');
    launchPayment({ PORT: new URL(urls.payment).port, OPERATOR_PORT: new URL(operatorUrls.payment[0]).port });
    await expect
      .poll(async () =>
        (await shop.consoleClient.getHealth()).services.find(({ name }) => name === 'payment'),
      )
      .toMatchObject({ health: 'OK', replicas: [{ reachable: true }] });
    expectProblem(await putFault(operatorUrls.payment[0]), 404, 'no route');
    await shop.expectCompleted(await shop.placeOrder('MUG'));
  });

  it('serves the fault routes with FAULTS=on', async () => {
    launchPayment({ FAULTS: 'on' });
    const origin = `http://127.0.0.1:${getUnusedPort(1)}`;
    await expect.poll(() => putFault(origin)).toMatchObject({ status: 200 });
    expect((await sendRequest('GET', `${origin}/status`)).body.faults).toMatchObject([
      { id: '1', kind: 'pause' },
    ]);
  });
});

describe('a second stack with only the documented ACLs', () => {
  const programs = {};
  const databaseUrls = {};
  const idleClient = { transport: undefined, sockets: [] };
  const getService = async (name) =>
    (await managedShop.consoleClient.getHealth()).services.find((service) => service.name === name);
  const getWarnings = async (name) => (await getService(name)).warnings.join('\n');

  /** Starts the component `name` on the ports of `managedShop`. A stack would give each component the same credentials. */
  function startComponent(name, access = getManagedAccess(name)) {
    const { stack } = managedShop;
    const ownVariables =
      name === 'console'
        ? { DATA_DIR: join(stack.home, 'console') }
        : {
            DATABASE_URL: databaseUrls[name],
            OPERATOR_PORT: new URL(stack.operatorUrls[name][0]).port,
          };
    programs[name] = spawnProgram(name, 'main.ts', {
      ...getUrlVariables(stack),
      ...access,
      ...ownVariables,
      PORT: new URL(stack.urls[name]).port,
      PRODUCT_POLICY: createPolicyOverride({ timeoutMs: 20_000 }),
      GATEWAY_POLICY: createPolicyOverride(),
      MAILER_POLICY: createPolicyOverride(),
      MAILER_URL: stack.urls.providers,
      RECOMMENDER_URL: stack.urls.providers,
      GATEWAY_URL: stack.urls.providers,
      GATEWAY_API_KEY: stack.gatewayApiKey,
    });
  }

  /** Calls `operation` until it rejects with `message`, since a busy machine may cause a timeout first. */
  const expectDenial = (operation, message) =>
    waitUntil(async () => {
      const error = await operation().then(
        () => undefined,
        (error) => error,
      );
      expect(String(error)).toMatch(message);
      expect(error.name).toBe('KafkaAccessError');
      expect(error.message).not.toMatch(SECRET_PATTERN);
    });

  beforeAll(async () => {
    for (const name of PARTICIPANTS) databaseUrls[name] = managedShop.stack.getDatabaseUrl(name);
    for (const name of [...PARTICIPANTS, 'console']) startComponent(name);
    // This connection stays idle while the other tests run, so that the test of the renewal need not wait for the expiry.
    const variables = {
      ...getManagedAccess('product'),
      KAFKA_OAUTH_CLIENT_ID: 'backstitch',
      KAFKA_PREFIX: SHOP_PREFIX,
    };
    const onSocket = (socket) => idleClient.sockets.push(socket);
    idleClient.transport = kafkaTransport({ ...parseAccess(variables), topics: [], onSocket });
    await waitUntil(() => idleClient.transport.fetchEndOffsets(['orders']));
  });
  afterAll(() =>
    Promise.all([idleClient.transport?.close(), ...Object.values(programs).map(({ kill }) => kill())]),
  );

  it('names the topics that it may not create, and becomes ready once they exist', async () => {
    const cause = 'Kafka denied Create on second.';
    for (const name of PARTICIPANTS) {
      await expect.poll(() => getWarnings(name)).toContain(cause);
      await expect.poll(programs[name].getOutput).toContain(cause);
    }
    const topics = TOPICS.map((topic) => ({ topic: MANAGED_PREFIX + topic, numPartitions: 2 }));
    await waitUntil(() => admin.createTopics({ topics }));
    for (const name of PARTICIPANTS)
      await expect
        .poll(() => managedShop.getReplicaStatuses(name))
        .toMatchObject([{ checks: { kafka: true } }]);
  });

  it('completes and compensates orders in both coordination modes, also after a replay', async () => {
    const sku = await managedShop.createProduct();
    await Promise.all((await managedShop.placeOrderInEachMode(sku)).map(managedShop.expectCompleted));
    for (const order of await managedShop.placeOrderInEachMode(sku, { paymentMethod: 'card_declined' }))
      await managedShop.expectCanceled(order, 'payment_declined');
    expect((await managedShop.consoleClient.replayEvents(new Date(0))).affected).toBeGreaterThan(0);
    for (const name of PARTICIPANTS) await managedShop.waitUntilPublished(name);
    for (const name of PARTICIPANTS) await expect.poll(() => getService(name)).toMatchObject({ lag: 0 });
    await managedShop.expectStock(sku, { available: 8 });
    await managedShop.expectAuditToPass();
  });

  it('stores an unreadable record as a dead letter, which the first stack does not see', async () => {
    const record = { topic: 'orders', key: 'unreadable', value: '{', headers: {} };
    await waitUntil(() => createTransport(getManagedAccess('order')).send([record]));
    const listServices = async ({ consoleClient }) =>
      new Set((await consoleClient.listDeadLetters()).items.map(({ service }) => service));
    await expect.poll(() => listServices(managedShop)).toEqual(new Set(['product', 'payment']));
    expect(await listServices(shop)).toEqual(new Set());
  });

  it('shares no topic, group or order with the first stack', async () => {
    const addPrefixes = (names) =>
      new Set(names.flatMap((name) => [SHOP_PREFIX + name, MANAGED_PREFIX + name]));
    expect(new Set(await admin.listTopics())).toEqual(addPrefixes(TOPICS).add('__consumer_offsets'));
    expect(new Set((await admin.listGroups()).groups.map(({ groupId }) => groupId))).toEqual(
      addPrefixes(PARTICIPANTS),
    );
    const { items: orders } = await managedShop.consoleClient.searchOrders({});
    expect(orders).toHaveLength(4);
    for (const { id } of orders)
      expect(
        await runSql(
          toTlsUrl(shop.stack.getDatabaseUrl('product')),
          `SELECT FROM reservations WHERE "orderId" = '${id}'`,
        ),
      ).toEqual([]);
  });

  it('is denied whatever the documented ACLs do not allow', async () => {
    const createRecords = (topic) => [{ topic, key: null, value: '{}', headers: {} }];
    for (const [name, topic] of [
      ['order', 'payments'],
      ['product', 'orders'],
      ['payment', 'stock'],
      ['console', 'orders'],
    ]) {
      const transport = createTransport(getManagedAccess(name));
      await expectDenial(
        () => transport.send(createRecords(topic)),
        `Kafka denied Write on the topic second.${topic}`,
      );
    }
    const orderTransport = createTransport(getManagedAccess('order'));
    await expectDenial(
      () => orderTransport.fetchCommittedOffsets('payment', ['orders']),
      'Kafka denied Describe on the group second.payment',
    );
    const otherPrefixTransport = createTransport({ ...getManagedAccess('order'), KAFKA_PREFIX: SHOP_PREFIX });
    await expectDenial(
      () => otherPrefixTransport.fetchEndOffsets(['orders']),
      'Kafka denied Describe on the topic first.orders',
    );

    const consoleTransport = createTransport(getManagedAccess('console'));
    const offsets = {
      from: new Map(),
      to: await waitUntil(() => consoleTransport.fetchEndOffsets(['stock'])),
    };
    const range = { topic: 'stock', offsets, onBatch: async () => {}, signal: new AbortController().signal };
    await expectDenial(
      () => consoleTransport.readRange(range),
      'Kafka denied Read on the topic second.stock',
    );
    const errors = [];
    const subscription = consoleTransport.subscribe({
      group: 'unlisted',
      topics: ['stock'],
      onBatch: async () => {},
      onChange() {},
      onError: (error) => errors.push(error),
    });
    await expect.poll(() => errors.join()).toContain('Kafka denied Read on the group second.unlisted');
    await subscription.stop();
  });

  it.each([
    [
      'order',
      { KAFKA_SASL_PASSWORD: 'a-wrong-password' },
      /Cannot authenticate to Kafka: SASL PLAIN.*Invalid username or password/,
    ],
    ['order', { KAFKA_SASL_MECHANISM: 'scram-sha-256' }, /Cannot authenticate to Kafka: .*SASL mechanism/],
    ['order', { KAFKA_TLS_CA_FILE: postgresTls.caFile }, /TLS handshake with Kafka failed: .*certificate/],
    [
      'product',
      { KAFKA_OAUTH_CLIENT_SECRET: 'a-wrong-password' },
      /No access token for Kafka: .*product.*invalid_client/,
    ],
    ['product', { KAFKA_OAUTH_CLIENT_ID: 'billing' }, /Kafka refused the access token: .*invalid_token/],
    ['payment', untrustedCertificate, /TLS handshake with Kafka failed/],
    [
      'payment',
      { KAFKA_TLS_CERT_FILE: undefined, KAFKA_TLS_KEY_FILE: undefined },
      /TLS handshake with Kafka failed/,
    ],
  ])(
    'names the cause of a wrong credential of %s, and leaves no socket open (%#)',
    async (name, variables, message) => {
      const sockets = [];
      const transport = createTransport(
        { ...getManagedAccess(name), ...variables },
        { onSocket: (socket) => sockets.push(socket) },
      );
      await expectDenial(() => transport.fetchEndOffsets(['orders']), message);
      await expect.poll(() => sockets.filter((socket) => !socket.destroyed).length).toBe(0);
    },
  );

  it('reports a revoked ACL in health and the log, and finishes the order once it is granted again', async () => {
    const entry = toAclEntry(
      { principal: 'product', operation: 'Write', resourceType: 'Topic', name: 'stock' },
      MANAGED_PREFIX,
    );
    await admin.deleteAcls({ filters: [entry] });
    await expect.poll(async () => (await admin.describeAcls(entry)).resources).toEqual([]);
    const order = await managedShop.placeOrder('MUG');
    const cause = 'Kafka denied Write on the topic second.stock: an ACL is missing.';
    await expect.poll(() => getWarnings('product')).toContain(cause);
    await expect.poll(programs.product.getOutput).toContain(cause);
    await admin.createAcls({ acl: [entry] });
    await managedShop.expectCompleted(order);
  });

  it('rebuilds a lost database from its own topic', async () => {
    const id = (await managedShop.consoleClient.searchOrders({})).items[0].id;
    const { status } = await managedShop.shopClient.getPayment(id);
    await programs.payment.kill();
    expect(programs.payment.getOutput()).not.toMatch(SECRET_PATTERN);
    databaseUrls.payment = await managedShop.stack.createDatabase('empty_payment');
    startComponent('payment');
    await expect.poll(programs.payment.getOutput).toContain('recovered from a restore');
    await managedShop.waitForPayment({ id }, { status });
  });

  it('renews the access token, and authenticates again on the same connection', async () => {
    const waitForExpiry = (token) => sleep(Math.max(0, token.expiresAtMs - Date.now()));
    await waitForExpiry(tokenServer.issuedTokens.findLast(({ clientId }) => clientId === 'backstitch'));
    const [socketCount, tokenCount] = [idleClient.sockets.length, tokenServer.issuedTokens.length];
    expect((await idleClient.transport.fetchEndOffsets(['orders'])).size).toBe(3);
    expect(idleClient.sockets).toHaveLength(socketCount);
    expect(tokenServer.issuedTokens.slice(tokenCount)).toContainEqual(
      expect.objectContaining({ clientId: 'backstitch', scope: 'kafka' }),
    );
    await waitForExpiry(tokenServer.issuedTokens.find(({ clientId }) => clientId === 'product'));
    await managedShop.expectCompleted(await managedShop.placeOrder('MUG'));
  });

  it('clears the warnings, and has logged no secret', async () => {
    for (const name of ['order', 'product'])
      await expect.poll(() => getService(name)).toMatchObject({ health: 'OK', warnings: [] });
    for (const { getOutput } of Object.values(programs)) expect(getOutput()).not.toMatch(SECRET_PATTERN);
  });

  it('moves to another prefix once its checkpoints are deleted, and then refuses an older backup', async () => {
    const access = {
      ...createPasswordAccess('plain', 'admin'),
      KAFKA_BROKERS: shop.stack.kafkaBrokers.join(),
      KAFKA_PREFIX: 'third.',
    };
    for (const name of PARTICIPANTS) await programs[name].kill();
    for (const name of PARTICIPANTS) {
      await runSql(databaseUrls[name], 'DELETE FROM messaging.checkpoints');
      startComponent(name, access);
    }
    await managedShop.expectCompleted(await managedShop.placeOrderWithRetry('MUG'));
    await managedShop.expectAuditToPass();

    // The recovery row of a restored dump has a signature that does not match.
    await runSql(
      databaseUrls.payment,
      `LOCK TABLE messaging.recovery;
       UPDATE messaging.recovery SET signature = '';
       UPDATE messaging.checkpoints SET topic_partition = replace(topic_partition, 'third.', 'second.')`,
    );
    await expect.poll(programs.payment.getOutput).toContain('this database has checkpoints for the prefix');
    expect(await managedShop.getReplicaStatuses('payment')).toMatchObject([{ checks: { recovered: false } }]);
  });
});
