import { ApiError, type ConsoleClient, createConsoleClient, createEndpoint } from '@backstitch/client';
import { participantNames } from '@backstitch/contracts';
import { startLoad } from '@backstitch/load';
import { SCENARIO_SKU, scenarioLineSchema } from '@backstitch/operator-api';
import { runScenario, scenarios } from '@backstitch/scenarios';
import { type Stack, startStack } from '@backstitch/stack';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { runSaga } from './saga-command.ts';

const findScenario = (name) => scenarios.find((scenario) => scenario.name === name);

describe('with two replicas and other traffic', () => {
  let stack: Stack;
  let client: ConsoleClient;
  let traffic: ReturnType<typeof startLoad>;
  const listActiveFaults = async () => (await client.listFaults()).faults;

  /** Runs `scenario` in this process through `consoleClient`, and returns its output lines. */
  async function collectScenarioLines(scenario, consoleClient = client) {
    const lines = [];
    await runScenario(scenario, consoleClient, (line) => lines.push(line), new AbortController().signal);
    return lines;
  }

  beforeAll(async () => {
    stack = await startStack({ replicas: 2, env: { ADMIN_TOKEN: 'sesame' } });
    client = createConsoleClient(createEndpoint(`${stack.urls.console}/api`, { token: 'sesame' }));
    traffic = startLoad({
      url: stack.urls.order,
      pace: { ordersPerSecond: 2 },
      seconds: 3_600,
      workload: { seed: 1, skus: ['MUG', 'TOTE'], coordination: 'mixed' },
    });
  });
  afterEach(() => client.clearFaults());
  afterAll(async () => {
    traffic?.stop(0);
    await stack?.stop();
  });

  it.each(scenarios.map(({ name }) => name))('%s passes, and leaves no fault', async (name) => {
    const { code, stdout } = await runSaga(stack.env, 'scenario', name, '--json');
    const lines = stdout
      .trim()
      .split('\n')
      .map((line) => scenarioLineSchema.parse(JSON.parse(line)));
    expect(lines.at(-1), lines.map(({ text }) => text).join('\n')).toMatchObject({
      type: 'ended',
      passed: true,
    });
    expect(code).toBe(0);
    expect(lines.map(({ type }) => type)).toEqual(
      expect.arrayContaining(['started', 'placed', 'step', 'check']),
    );
    expect(lines.some(({ type }) => type === 'broke')).toBe(findScenario(name).breaks !== null);
    expect(await listActiveFaults()).toEqual([]);
  });

  it('partitions the services from Kafka if the console may not kill it', async () => {
    const refusal = new ApiError(409, { detail: 'Only the host can kill kafka here.' });
    const lines = await collectScenarioLines(findScenario('kafka-down'), {
      ...client,
      addFault: (fault) => (fault.target === 'kafka' ? Promise.reject(refusal) : client.addFault(fault)),
    });
    expect(lines.at(-1)).toMatchObject({ passed: true });
    expect(lines.filter(({ type, text }) => type === 'broke' && text.includes('partition'))).toHaveLength(
      participantNames.length,
    );
  });

  it('runs one at a time, and ends only its own faults when the client disconnects', async () => {
    const { id } = await client.addFault({ target: 'recommender', kind: 'slow' });
    for await (const line of client.runScenario('gateway-outage')) {
      if (line.type !== 'broke') continue;
      await expect(client.runScenario('success').next()).rejects.toThrow('gateway-outage is still running');
      break;
    }
    await expect.poll(async () => (await client.listScenarios()).running).toBeNull();
    expect(await listActiveFaults()).toMatchObject([{ id }]);
    expect(await client.getProduct(SCENARIO_SKU)).toMatchObject({ held: 0 });
  });

  it('fails when the ledger differs from the expected entry, and still repairs its sabotage', async () => {
    const lines = await collectScenarioLines(findScenario('timeout-as-decline'), {
      ...client,
      getLedgerEntry: async (orderId) => ({ ...(await client.getLedgerEntry(orderId)), netCents: 0 }),
    });
    expect(lines.at(-1)).toMatchObject({ passed: false, text: expect.stringContaining('Not as expected') });
    expect(await listActiveFaults()).toEqual([]);
    const { orderId } = lines.find(({ type }) => type === 'placed');
    expect(await client.getLedgerEntry(orderId)).toMatchObject({ netCents: 0 });
  });

  it("does not run if its repair would end an operator's sabotage", async () => {
    const { id } = await client.addFault({
      target: 'payment',
      kind: 'fresh-keys',
      orderId: crypto.randomUUID(),
    });
    const { code, stdout } = await runSaga(stack.env, 'scenario', 'lose-events');
    expect([code, stdout]).toEqual([1, expect.stringContaining('Not run')]);
    expect((await collectScenarioLines(findScenario('lose-events'))).at(-1)).toMatchObject({
      outcome: 'refused',
    });
    expect(await listActiveFaults()).toMatchObject([{ id }]);
  });

  it('leaves one more product, no dead letter, and a passing audit', async () => {
    traffic.stop(5_000);
    expect((await traffic.done).accepted).toBeGreaterThan(50);
    await expect.poll(async () => (await client.runAudit()).verdict).toBe('pass');
    expect((await client.listDeadLetters()).total).toBe(0);
    expect((await client.listProducts()).map(({ sku }) => sku)).toEqual([
      'MUG',
      'NEEDLES',
      'QUILT',
      SCENARIO_SKU,
      'THREAD',
      'TOTE',
    ]);
  });
});
