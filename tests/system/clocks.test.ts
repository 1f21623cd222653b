import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serviceNames } from '@backstitch/operator-api';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startTestStack, type TestStack } from '../support/shop.ts';
import { runSaga } from './saga-command.ts';

const HOUR_MS = 3_600_000;
const shiftDirectory = mkdtempSync(join(tmpdir(), 'backstitch-clocks-'));
let shop: TestStack;

/** Shifts the wall clock of each service that `shiftsMs` names, and resets all others. */
function shiftClocks(shiftsMs) {
  for (const name of [...serviceNames, 'console']) {
    writeFileSync(join(shiftDirectory, 'next'), String(shiftsMs[name] ?? 0));
    renameSync(join(shiftDirectory, 'next'), join(shiftDirectory, name));
  }
}

/** Waits until exactly the services in `expectedTexts` have a warning, each with its text. */
function waitForWarnings(expectedTexts) {
  const getWarnings = async () => {
    const { services } = await shop.consoleClient.getHealth();
    return Object.fromEntries(
      services.flatMap(({ name, warnings }) => (warnings.length > 0 ? [[name, warnings]] : [])),
    );
  };
  const expected = Object.entries(expectedTexts).map(([name, text]) => [
    name,
    [expect.stringContaining(text)],
  ]);
  return expect.poll(getWarnings).toEqual(Object.fromEntries(expected));
}

/** `card_flaky` is charged on the third attempt, so the retries also compare the deadline with a clock. */
async function expectOrderToComplete() {
  const beforeMs = Date.now();
  const order = await shop.placeOrder('MUG', { paymentMethod: 'card_flaky', deadlineSeconds: 30 });
  const { createdAt, updatedAt } = await shop.expectCompleted(order);
  const stepTimesMs = (await shop.getTimelineSteps(order)).map(({ atMs }) => atMs);
  const timesMs = [Date.parse(createdAt), Date.parse(updatedAt), ...stepTimesMs];
  expect(Math.min(...timesMs)).toBeGreaterThan(beforeMs - 2_000);
  expect(Math.max(...timesMs)).toBeLessThan(Date.now() + 2_000);
}

beforeAll(async () => {
  shiftClocks({ payment: 35_000 });
  const preloadUrl = new URL('../support/shift-clock.ts', import.meta.url);
  shop = await startTestStack({
    env: { NODE_OPTIONS: `--import=${preloadUrl}`, CLOCK_SHIFT_DIRECTORY: shiftDirectory },
  });
});
afterAll(async () => {
  await shop?.stack.stop();
  rmSync(shiftDirectory, { recursive: true });
});

it('reports a service that starts with its clock 35 s ahead, which stays ready', async () => {
  await waitForWarnings({ payment: '35 s ahead of that of its database server' });
  const { health, services } = await shop.consoleClient.getHealth();
  expect(health).not.toBe('OK');
  expect(services).toContainEqual(expect.objectContaining({ name: 'payment', health: 'STALE' }));
  expect((await runSaga(shop.stack.env, 'status')).stdout).toMatch(
    /Warnings +payment: The clock .* 35 s ahead/,
  );
  expect((await fetch(`${shop.stack.urls.payment}/readyz`)).status).toBe(200);
});

it.each([
  [{ payment: 35_000 }, { payment: '35 s ahead' }],
  [
    { product: 35_000, payment: -40_000 },
    { product: '35 s ahead', payment: '40 s behind' },
  ],
  [{ order: 35_000 }, { order: '35 s ahead' }],
  [{ order: -40_000 }, { order: '40 s behind' }],
])(
  'completes an order, with correct timestamps, after the clocks step to %o',
  async (shiftsMs, expectedTexts) => {
    shiftClocks(shiftsMs);
    await waitForWarnings(expectedTexts);
    await expectOrderToComplete();
  },
);

it("cancels an unpaid order at its deadline although Order's clock is an hour behind", async () => {
  shiftClocks({ order: -HOUR_MS });
  await waitForWarnings({ order: '3600 s behind' });
  await shop.consoleClient.setBreaker('gateway', 'open');
  await shop.expectCanceled(await shop.placeOrder('MUG', { deadlineSeconds: 1 }), 'deadline_exceeded');
  await shop.consoleClient.setBreaker('gateway', 'auto');
});

it("reports the console's own clock, and nothing once all clocks agree", async () => {
  shiftClocks({ console: HOUR_MS });
  await waitForWarnings({ order: 'The clock of the console is 3600 s ahead' });
  shiftClocks({});
  await waitForWarnings({});
  await shop.expectAuditToPass();
});
