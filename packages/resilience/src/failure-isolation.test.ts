import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import {
  advanceTime,
  createFailure,
  createSimulation,
  createSuccess,
  useSimulatedTime,
} from './simulation.fixture.ts';

useSimulatedTime();

const GATEWAY_POLICY = { timeoutMs: 1_500, slowCallMs: 1_200, maxConcurrent: 512 };
const TICK_MS = 10;

/**
 * Runs orders as Payment's job runner does: first attempts before retries, no more than `capacity()` at
 * once, a lookup before each repeated charge, and a growing pause after a failure.
 */
function createShop({ createCharge, createLookup = () => createSuccess(5) }) {
  const simulation = createSimulation(GATEWAY_POLICY);
  const { dependency } = simulation;
  const orders = [];
  let runningCount = 0;

  async function runJob(order) {
    const subject = { failureKey: order.id, failureGroup: order.token };
    if (dependency.capacity(subject) === 0) return { ok: false, kind: 'blocked' };
    const options = { ...subject, isRetry: order.failureCount > 0 };
    if (options.isRetry) {
      const lookup = await dependency.call(createLookup(order), { ...options, isAuxiliary: true });
      if (!lookup.ok) return lookup;
    }
    return dependency.call(createCharge(order), options);
  }

  async function startJob(order) {
    runningCount++;
    order.dueAtMs = Infinity;
    const result = await runJob(order);
    runningCount--;
    if (result.ok) order.latencyMs = performance.now() - order.placedAtMs;
    else order.dueAtMs = performance.now() + Math.min(10_000, 200 * 2 ** order.failureCount);
    if (!result.ok && result.kind !== 'blocked') order.failureCount++;
  }

  function startDueJobs() {
    const freeSlotCount = dependency.capacity() - runningCount;
    if (freeSlotCount <= 0) return;
    const nowMs = performance.now();
    orders
      .filter(({ dueAtMs }) => dueAtMs <= nowMs)
      .sort((a, b) => Math.sign(a.failureCount) - Math.sign(b.failureCount) || a.dueAtMs - b.dueAtMs)
      .slice(0, freeSlotCount)
      .forEach(startJob);
  }

  /** Places an order every `intervalMs` for each of `streams`, whose `getToken` receives the order's index. */
  async function runTraffic(durationMs, streams = []) {
    for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs += TICK_MS) {
      for (const { intervalMs, offsetMs = 0, getToken } of streams) {
        if (elapsedMs % intervalMs !== offsetMs) continue;
        const placedAtMs = performance.now();
        const [id, token] = [`order-${orders.length}`, getToken(orders.length)];
        orders.push({ id, token, placedAtMs, dueAtMs: placedAtMs, failureCount: 0, latencyMs: Infinity });
      }
      startDueJobs();
      await advanceTime(TICK_MS);
    }
  }

  return {
    ...simulation,
    runTraffic,
    countCalls: () => dependency.snapshot().lifetime.allowed + dependency.snapshot().lifetime.probed,
    getMaxLatencyMs: (token) =>
      Math.max(...orders.filter((order) => order.token === token).map(({ latencyMs }) => latencyMs)),
  };
}

describe('one failing card', () => {
  it.each([100, 10])(
    'that fails twice for an order every %d ms leaves the breaker closed',
    async (intervalMs) => {
      const shop = createShop({
        createCharge: ({ token, failureCount }) =>
          token === 'flaky' && failureCount < 2 ? createFailure(2) : createSuccess(5),
      });
      await shop.runTraffic(20_000, [
        { intervalMs, getToken: () => 'flaky' },
        { intervalMs: 1_000, offsetMs: 900, getToken: () => 'good' },
      ]);
      await shop.runTraffic(2_000);
      expect(shop.getStates()).toEqual([]);
      expect(shop.getMaxLatencyMs('good')).toBeLessThan(50);
      // At 100 orders a second, the retry budget slows the flaky card's orders.
      if (intervalMs === 100) expect(shop.getMaxLatencyMs('flaky')).toBeLessThan(1_000);
    },
  );

  it.each([
    ['fails', createFailure(2)],
    ['times out', createSuccess(9_000)],
  ])('that always %s delays no rare good order past its deadline', async (_, operation) => {
    const shop = createShop({
      createCharge: ({ token }) => (token === 'bad' ? operation : createSuccess(5)),
    });
    const badStream = { intervalMs: 100, getToken: () => 'bad' };
    await shop.runTraffic(90_000, [
      badStream,
      { intervalMs: 13_000, offsetMs: 12_000, getToken: () => 'good' },
    ]);
    await shop.runTraffic(20_000, [badStream]);
    expect(shop.getMaxLatencyMs('good')).toBeLessThan(20_000);
  });
});

describe.each([
  ['one token', () => 'card_ok'],
  ['two tokens', (index) => (index % 10 === 0 ? 'card_declined' : 'card_ok')],
  ['a token for each order', (index) => `token-${index}`],
])('an outage with %s', (_, getToken) => {
  it.each([
    ['all calls fail', createFailure(2), true],
    ['all calls time out', createSuccess(9_000), true],
    ['only charges fail', createFailure(2), false],
    ['only charges time out', createSuccess(9_000), false],
  ])(
    'opens the breaker within 3 s and cuts calls by 99 percent if %s',
    async (_, operation, affectsAllCalls) => {
      let isDown = false;
      const shop = createShop({
        createCharge: () => (isDown ? operation : createSuccess(5)),
        createLookup: () => (isDown && affectsAllCalls ? operation : createSuccess(5)),
      });
      const streams = [{ intervalMs: 10, getToken }];
      await shop.runTraffic(2_000, streams);
      isDown = true;
      if (affectsAllCalls) shop.probes.push(...Array(20).fill(operation));
      await shop.runTraffic(3_000, streams);
      expect(shop.getStates()[0]).toBe('open');

      const callCountBefore = shop.countCalls();
      await shop.runTraffic(30_000, streams);
      expect(shop.countCalls() - callCountBefore).toBeLessThanOrEqual(30);

      isDown = false;
      shop.probes.length = 0;
      await shop.runTraffic(30_000);
      expect(shop.getMaxLatencyMs(getToken(201))).toBeLessThan(Infinity);
      expect(shop.dependency.snapshot().health).toBe('OK');
    },
  );
});

describe('a streak of failures', () => {
  it('opens the breaker within 3 s at one order a second, although lookups succeed', async () => {
    const shop = createShop({ createCharge: () => createFailure(2) });
    await shop.runTraffic(3_000, [{ intervalMs: 1_000, getToken: () => 'card_ok' }]);
    expect(shop.getStates()).toEqual(['open']);
  });

  it('opens the breaker for a single order if the probe fails too', async () => {
    const { dependency, probes, events } = createSimulation();
    probes.push(createFailure());
    for (let index = 0; index < 5; index++) await dependency.call(createFailure(), { failureKey: 'order' });
    await advanceTime(0);
    expect(events.at(-1)).toMatchObject({ state: 'open', reason: '5 failures in a row, and a probe failed' });
  });

  it('blocks new calls of the failing group until another group succeeds', async () => {
    const { dependency, getStates } = createSimulation({ groupFailures: 5 });
    const callWith = (operation, failureKey, failureGroup) =>
      dependency.call(operation, { failureKey, failureGroup });
    for (let index = 0; index < 5; index++) await callWith(createFailure(), `order-${index}`, 'bad');
    const operation = vi.fn(createFailure());
    expect(await callWith(operation, 'new', 'bad')).toMatchObject({ reason: 'similar calls are failing' });
    expect(operation).not.toHaveBeenCalled();
    expect(await callWith(createSuccess(), 'other', 'good')).toMatchObject({ ok: true });
    expect(await callWith(operation, 'new', 'bad')).toMatchObject({ kind: 'failed' });
    await advanceTime(60_000);
    expect(getStates()).toEqual([]);
  });

  it('never opens the breaker for one or two orders while probes succeed', async () => {
    const call = fc.record({
      key: fc.constantFrom('a', 'b'),
      pauseMs: fc.nat(300),
      isAuxiliary: fc.boolean(),
    });
    const property = fc.asyncProperty(fc.array(call, { minLength: 60, maxLength: 60 }), async (calls) => {
      const { dependency, getStates } = createSimulation();
      for (const { key, pauseMs, isAuxiliary } of calls) {
        const result = await dependency.call(createFailure(0, 15_000), { failureKey: key, isAuxiliary });
        expect(result).toMatchObject({ kind: 'failed', retryAfterMs: 15_000 });
        await advanceTime(pauseMs);
      }
      expect([getStates(), dependency.capacity()]).toEqual([[], 64]);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('the trial after an outage that no probe detected', () => {
  async function startTrial() {
    const simulation = createSimulation({ rampUpMs: 0 });
    await simulation.callRepeatedly(5, createFailure());
    await advanceTime(2_300);
    return simulation;
  }

  it('admits one call at a time until the main operation succeeds', async () => {
    const { dependency } = await startTrial();
    await dependency.call(createSuccess(), { isAuxiliary: true });
    dependency.call(createSuccess(100));
    expect(dependency.capacity()).toBe(1);
    expect(await dependency.call(createSuccess())).toMatchObject({ reason: 'trial call in flight' });
    await advanceTime(100);
    expect(dependency.capacity()).toBe(64);
  });

  it('expires without a failure, so that a backlog of auxiliary calls drains', async () => {
    const { dependency } = await startTrial();
    await advanceTime(2_000);
    expect(dependency.capacity()).toBe(64);
  });

  it('is skipped if a probe has failed', async () => {
    const { dependency, probes, callRepeatedly } = createSimulation({ rampUpMs: 0 });
    probes.push(createFailure());
    await callRepeatedly(5, createFailure());
    await advanceTime(6_300);
    expect(dependency.capacity()).toBe(64);
  });
});

it('counts each order once in the failure rate, so that successful retries do not dilute it', async () => {
  const { dependency, events } = createSimulation();
  for (let index = 0; index < 50; index++) {
    await dependency.call(createFailure(), { failureKey: `order-${index}` });
    await dependency.call(createSuccess(), { failureKey: `order-${index}` });
  }
  expect(events).toContainEqual(expect.objectContaining({ state: 'open', reason: '50 of 50 calls failed' }));
});
