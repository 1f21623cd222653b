import { runScenario, scenarios } from '@backstitch/scenarios';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startTestStack, type TestStack } from '../support/shop.ts';

/** The scenarios whose course depends on the gateway's protocol. `scenarios.test.ts` runs all with the keyed gateway. */
const GATEWAY_SCENARIOS = [
  'decline',
  'lost-reply',
  'cancel-race',
  'gateway-outage',
  'fresh-keys',
  'timeout-as-decline',
];

let shop: TestStack;

beforeAll(async () => {
  shop = await startTestStack({ gateway: 'stripe', env: { CURRENCY: 'jpy' } });
});
afterAll(() => shop?.stack.stop());

it.each(GATEWAY_SCENARIOS)('%s passes with Stripe, and shows amounts in the currency', async (name) => {
  const lines = [];
  const scenario = scenarios.find((candidate) => candidate.name === name);
  await runScenario(scenario, shop.consoleClient, (line) => lines.push(line), new AbortController().signal);
  const output = lines.map(({ text }) => text).join('\n');
  expect(lines.at(-1), output).toMatchObject({ type: 'ended', passed: true });
  expect(output).toContain('¥');
  expect(output).not.toContain('$');
});

it('passes the audit after the preceding tests', () => shop.expectAuditToPass());
