import { chmodSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createConsoleClient, createEndpoint } from '@backstitch/client';
import { waitForSettledAudit } from '@backstitch/client/settled';
import { coordinationModes } from '@backstitch/saga/definition';
import { startStack } from '@backstitch/stack';
import { getAddresses } from '@backstitch/stack/native/addresses';
import { wipeHome } from '@backstitch/stack/native/home';
import { claimPortBlock } from '@backstitch/stack/native/ports';
import { stopProcesses } from '@backstitch/stack/native/run-records';
import { addedParticipantNames, getAddedParticipantPorts } from '@backstitch/stack/service-ports';
import pg from 'pg';
import { chromium } from 'playwright-core';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { BROWSER_ARGUMENTS, chromiumPath } from '../browser/chromium.ts';
import { createPolicyOverride } from '../support/shop.ts';
import { startOldReplica, startProcess } from './child-processes.ts';
import { createRepositoryCopy } from './repository-copy.ts';
import { applyTutorial, tutorialText } from './tutorial.ts';

/**
 * The generic packages cannot import the definition, the generator changes no page or command, and those two simulations
 * run version 1 of the saga.
 */
const UNAFFECTED_TESTS = [
  'packages/{messaging,resilience,runtime,saga}/**',
  'tests/docs/pages.test.ts',
  'tests/simulation/{removed-guards,reconcile}.test.ts',
];
const SKU = 'PARCEL';
const INITIAL_STOCK = 10_000;

// The tests assume that this checkout has the original saga, whose version is 1.
describe.skipIf(addedParticipantNames.length > 0)('a generated participant', async () => {
  const { portOffset } = await claimPortBlock();
  const home = mkdtempSync(join(tmpdir(), 'backstitch-'));
  chmodSync(home, 0o711);
  const config = { home, portOffset, replicas: 1, brokers: 1 };
  const copy = createRepositoryCopy();
  afterAll(async () => {
    await stopProcesses(home);
    wipeHome(home);
    copy.remove();
  });

  const toOrigin = (port) => `http://127.0.0.1:${port}`;
  // The ports that a fourth added participant would have.
  const sparePort = getAddedParticipantPorts(3).publicPort + portOffset;
  const carrierUrl = toOrigin(sparePort);
  const serviceEnv = {
    KAFKA_PARTITIONS_IN_USE: '3',
    KAFKA_SESSION_TIMEOUT_MS: '3000',
    PRODUCT_POLICY: createPolicyOverride({ timeoutMs: 20_000 }),
    CARRIER_POLICY: createPolicyOverride(),
    CARRIER_URL: carrierUrl,
  };
  const runSaga = (args) =>
    copy.runCommand(`./saga ${args}`, {
      ...serviceEnv,
      SAGA_HOME: home,
      SAGA_PORT_OFFSET: String(portOffset),
    });

  const { urls } = getAddresses(config);
  const client = createConsoleClient(createEndpoint(`${urls.console}/api`));
  const shippingUrl = toOrigin(getAddedParticipantPorts(0).operatorPort + portOffset);
  const readShippingRows = (orders) =>
    createEndpoint(shippingUrl).call('POST', '/export', { body: { ids: orders.map(({ id }) => id) } });
  const getShippingStatus = async (order) => (await readShippingRows([order]))[0]?.status;

  const placeOrder = (fields = {}, quantity = 1, orderUrl = urls.order) =>
    createEndpoint(orderUrl).call('POST', '/orders', {
      headers: { 'Idempotency-Key': crypto.randomUUID() },
      body: {
        email: 'ada@example.com',
        items: [{ sku: SKU, quantity }],
        paymentMethod: 'card_ok',
        deadlineSeconds: 1_800,
        ...fields,
      },
    });
  const placeInBothModes = (fields = {}, ...rest) =>
    Promise.all(coordinationModes.map((coordination) => placeOrder({ ...fields, coordination }, ...rest)));

  /** Waits until each of `orders` has `fields`, and checks that it was charged only if it completed. */
  async function expectOutcome(orders, fields) {
    for (const { id } of orders) {
      await expect.poll(() => client.getOrder(id, { waitSeconds: 5 })).toMatchObject(fields);
      expect(await client.getLedgerEntry(id)).toMatchObject({
        charges: fields.status === 'COMPLETED' ? 1 : 0,
      });
    }
  }
  async function expectAuditToPass() {
    expect(await waitForSettledAudit(client, 90_000)).toMatchObject({ verdict: 'pass', violations: [] });
  }

  const oldOrders = { completed: [], inFlight: [] };

  it.for([
    ['payment --before product', 'The name payment is taken'],
    ['fraud-check --before product', 'must be 2 to 30 ASCII letters and digits'],
    ['shipping --before order', 'order starts the saga, so no step can precede it'],
  ])('is refused for `%s`, which changes nothing', async ([args, cause]) => {
    await expect(runSaga(`generate participant ${args}`)).rejects.toThrow(cause);
    expect([...copy.listModifiedPaths(), ...copy.listNewPaths()]).toEqual([]);
  });

  it('is removed again if the generation fails halfway', async () => {
    const path = 'packages/contracts/src/events.ts';
    const originalText = copy.readFile(path);
    copy.writeFile(path, `${originalText}\ndebugger;\n`);
    await expect(runSaga('generate participant shipping --before payment')).rejects.toThrow(
      /noDebugger.*No file was changed/s,
    );
    expect(copy.readFile(path)).toBe(`${originalText}\ndebugger;\n`);
    copy.writeFile(path, originalText);
    expect([...copy.listModifiedPaths(), ...copy.listNewPaths()]).toEqual([]);
  });

  it("changes at most 12 existing files with the tutorial's command", async () => {
    const output = await runSaga(tutorialText.match(/^\.\/saga (generate .*)/m)[1]);
    expect(copy.listModifiedPaths().length).toBeLessThanOrEqual(12);
    expect(output.match(/(?<=^ {2})\S+$/gm)).toEqual(copy.listModifiedPaths());
    expect(copy.listNewPaths().filter((path) => !path.startsWith('services/shipping/'))).toEqual([]);
  });

  it('can be followed by a second one, before Product', async () => {
    await runSaga('generate participant fraud --before product');
    expect(copy.readFile('packages/contracts/src/events.ts')).toContain(
      "'fraud.reserved': placedOrderSchema",
    );
  });

  it('passes the checks of the linter, the compiler and the unit tests', async () => {
    const output = await runSaga(
      `test --project unit --reporter verbose --exclude ${UNAFFECTED_TESTS.join(' --exclude ')}`,
    );
    for (const name of ['shipping', 'fraud'])
      expect(output).toContain(`services/${name}/src/domain/decide.test.ts`);
    await copy.runCommand('pnpm lint');
    await copy.runCommand('pnpm typecheck');
  });

  it("is covered by the linter's import rules", async () => {
    const path = 'services/shipping/src/config.ts';
    const originalText = copy.readFile(path);
    onTestFinished(() => copy.writeFile(path, originalText));
    copy.writeFile(path, `import '@backstitch/faults';\nimport '@backstitch/fraud';\n${originalText}`);
    await expect(copy.runCommand(`pnpm exec biome lint ${path}`)).rejects.toThrow(
      /only main-with-faults.*Nothing imports a service/s,
    );
  });

  it('is part of the simulation and of the chaos schedule', async () => {
    expect(await copy.runCommand('node tests/simulation/main.ts --sagas 1000')).toMatch(/shipping: /);
    copy.writeFile(
      '.tools/print-schedule.ts',
      `import { createSchedule } from '../tooling/chaos/src/schedule.ts';
      console.log(JSON.stringify(createSchedule(1, 60)));`,
    );
    const steps = JSON.parse(await copy.runCommand('node .tools/print-schedule.ts'));
    expect(steps.map((step) => (step.fault ?? step).target)).toEqual(
      expect.arrayContaining(['shipping', 'fraud']),
    );
  });

  it('starts on existing data, where it ignores earlier orders and lets those in flight finish', async () => {
    const oldStack = await startStack({ home, portOffset, env: serviceEnv });
    await client.putProduct(SKU, { name: 'Parcel', priceCents: 100, initialStock: INITIAL_STOCK });
    // The new rule would refuse each of these orders.
    oldOrders.completed = await placeInBothModes({}, 101);
    await expectOutcome(oldOrders.completed, { status: 'COMPLETED' });
    await oldStack.kill('payment');
    oldOrders.inFlight = await placeInBothModes({}, 101);
    await expect.poll(() => client.getProduct(SKU)).toMatchObject({ held: 202 });
    await oldStack.kill('product');
    oldOrders.inFlight.push(...(await placeInBothModes({}, 101)));
    await oldStack.stop();

    // Fraud's step comes first, so its limit is raised to let Shipping refuse an order too.
    copy.replaceText('services/fraud/src/domain/rule.ts', '= 100', '= 200');
    await runSaga('up --detach');
    await expectOutcome(oldOrders.inFlight, { status: 'COMPLETED', sagaVersion: 1 });
    await client.cancelOrder(oldOrders.completed[0].id);
    await expectAuditToPass();
    expect(await readShippingRows(Object.values(oldOrders).flat())).toEqual([]);
  });

  describe.each(coordinationModes)('under %s', (coordination) => {
    it('takes its step in an order that completes', async () => {
      const order = JSON.parse(await runSaga(`order ${SKU}:100 --coordination ${coordination} --json`));
      expect(order).toMatchObject({ status: 'COMPLETED', coordination, sagaVersion: 3 });
      const { steps } = await client.getTimeline(order.id);
      const services = new Set(steps.map(({ service }) => service));
      expect([...services]).toEqual(['order', 'fraud', 'product', 'shipping', 'payment']);
      expect(await getShippingStatus(order)).toBe('RESERVED');
    });

    it.for([
      [101, 'card_ok', 'shipping_refused', 'REFUSED'],
      [201, 'card_ok', 'fraud_refused', undefined],
      [1, 'card_declined', 'payment_declined', 'RELEASED'],
    ])(
      'cancels %i units paid with %s as %s, and keeps no stock',
      async ([quantity, paymentMethod, reason, shippingStatus]) => {
        const stockLevel = await client.getProduct(SKU);
        const order = await placeOrder({ coordination, paymentMethod }, quantity);
        await expectOutcome([order], { status: 'CANCELED', reason });
        expect(await client.getProduct(SKU)).toEqual(stockLevel);
        expect(await getShippingStatus(order)).toBe(shippingStatus);
      },
    );
  });

  it('is in the status, the AsyncAPI document and the metrics', async () => {
    await expect.poll(() => runSaga('status')).toMatch(/^shipping +OK/m);
    const { channels } = await createEndpoint(urls.order).call('GET', '/asyncapi.json');
    expect(JSON.stringify(channels.shipping)).toContain('shipping.refused');
    expect(await (await fetch(`${shippingUrl}/metrics`)).text()).toMatch(
      /events_published_total\{.*type="shipping.refused"/,
    );
    expect(copy.readFile('infra/observability/prometheus.yml')).toContain('"shipping:3012", "fraud:3022"');
  });

  it.skipIf(chromiumPath === null)("is on the console's map", async () => {
    const browser = await chromium.launch({ executablePath: chromiumPath, args: BROWSER_ARGUMENTS });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(urls.console);
    const map = page.getByRole('region', { name: 'Map' });
    for (const name of [/^Shipping/, /^Fraud/])
      await map.getByRole('button', { name }).waitFor({ timeout: 60_000 });
  });

  it('takes faults, and loses nothing in a crash', async () => {
    await runSaga('fault add shipping crash --point after-commit');
    await expectOutcome(await placeInBothModes(), { status: 'COMPLETED' });
    const { parts } = await createEndpoint(urls.supervisor).call('GET', '/parts');
    expect(parts.find(({ name }) => name === 'shipping').deaths).toBe(1);
  });

  it('is audited, and its lost rows are reconciled', async () => {
    await expectAuditToPass();
    const databaseUrl = (await runSaga('database-url shipping')).trim();
    const database = new pg.Pool({ connectionString: databaseUrl });
    await database.query('DELETE FROM steps').finally(() => database.end());
    expect((await client.runAudit()).violations.map(({ check }) => check)).toContain('2-step-succeeded');
    await runSaga('reconcile');
    await expectAuditToPass();
  });

  it('loses nothing in a rolling upgrade', async () => {
    const services = ['order', 'product', 'payment'];
    const oldOrderUrl = toOrigin(sparePort + 1);
    const stopFunctions = await Promise.all(
      services.map((service, index) => startOldReplica(service, config, sparePort + 1 + index, serviceEnv)),
    );
    const placeOrders = async (fields, quantity, orderUrl) =>
      (
        await Promise.all(Array.from({ length: 3 }, () => placeInBothModes(fields, quantity, orderUrl)))
      ).flat();

    // With only the old Payment running, an order that Shipping refuses must not be charged for its `stock.reserved`.
    await client.killComponent('payment');
    const [refused, accepted, declined, ofOldVersion] = await Promise.all([
      placeOrders({}, 101),
      placeOrders({}, 1),
      placeOrders({ paymentMethod: 'card_declined' }, 1),
      placeOrders({}, 101, oldOrderUrl),
    ]);
    const oldPayment = createEndpoint(getAddresses({ ...config, replicas: 2 }).operatorUrls.payment[1]);
    await expect
      .poll(async () => JSON.stringify(await oldPayment.call('GET', '/dead-letters')))
      .toContain('sagaVersion is 3');
    await client.startComponent('payment');
    for (const stopProcess of stopFunctions) {
      accepted.push(...(await placeInBothModes()));
      await stopProcess();
    }

    await expectOutcome(ofOldVersion, { status: 'COMPLETED', sagaVersion: 1 });
    await expectOutcome(accepted, { status: 'COMPLETED', sagaVersion: 3 });
    await expectOutcome(refused, { status: 'CANCELED', reason: 'shipping_refused' });
    await expectOutcome(declined, { status: 'CANCELED', reason: 'payment_declined' });
    expect(await readShippingRows(ofOldVersion)).toEqual([]);
    await expectAuditToPass();
  });

  it('takes every code block of the tutorial', () => {
    expect(applyTutorial(copy)).toBe(tutorialText.match(/^```(ts|diff)$/gm).length);
  });

  it("passes the checks with the tutorial's code", async () => {
    await copy.runCommand('pnpm exec biome check --error-on-warnings services/shipping packages/contracts');
    await copy.runCommand('pnpm typecheck');
    await copy.runCommand('pnpm exec vitest run --project unit services/shipping');
    await copy.runCommand('node tests/simulation/main.ts --sagas 1000');
  });

  it("books the tutorial's carrier behind a breaker", async () => {
    for (const name of ['shipping', 'console']) {
      const supervisor = createEndpoint(urls.supervisor);
      for (const action of ['kill', 'start'])
        await supervisor.call('POST', `/parts/${name}/${action}`, { body: {} });
    }
    const getBreakerState = async () =>
      (await client.getHealth()).breakers.find(({ name }) => name === 'carrier')?.state;
    await expect.poll(getBreakerState).toBe('closed');

    // The carrier is not running yet.
    const [accepted, refused, declined, canceled] = await Promise.all([
      placeInBothModes(),
      placeInBothModes({}, 21),
      placeInBothModes({ paymentMethod: 'card_declined' }),
      placeInBothModes(),
    ]);
    await expect.poll(getBreakerState).toBe('open');
    await expectOutcome(accepted, { status: 'APPROVAL_PENDING', awaitedSteps: ['shipping.reserve'] });
    for (const { id } of canceled) await client.cancelOrder(id);

    await startProcess(['services/shipping/fake-carrier.ts', String(sparePort)], carrierUrl, {
      cwd: copy.directory,
    });
    await expectOutcome(accepted, { status: 'COMPLETED' });
    await expectOutcome(refused, { status: 'CANCELED', reason: 'shipping_refused' });
    await expectOutcome(declined, { status: 'CANCELED', reason: 'payment_declined' });
    await expectOutcome(canceled, { status: 'CANCELED', reason: 'customer_request' });
    const bookings = await createEndpoint(carrierUrl).call('GET', '/bookings');
    const listStatuses = (orders) => [...new Set(orders.map(({ id }) => bookings[id]))];
    expect([accepted, refused, declined, canceled].map(listStatuses)).toEqual([
      ['booked'],
      ['refused'],
      ['canceled'],
      ['canceled'],
    ]);
    await expectAuditToPass();
  });
});
