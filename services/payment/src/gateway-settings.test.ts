import { expect, it } from 'vitest';
import { resolveGatewaySettings } from './gateway-settings.ts';

const GATEWAY_URL = 'http://127.0.0.1:3004';
const stripe = {
  GATEWAY: 'stripe',
  FAULTS: false,
  STRIPE_SECRET_KEY: 'sk_test_hidden',
  STRIPE_WEBHOOK_SECRET: 'whsec_hidden',
};

it.each([
  ['FAULTS', { ...stripe, STRIPE_SECRET_KEY: 'sk_live_hidden', FAULTS: true }],
  ['FAULTS', { ...stripe, STRIPE_SECRET_KEY: 'rk_live_hidden', FAULTS: true }],
  ['STRIPE_API_URL', { ...stripe, STRIPE_SECRET_KEY: 'sk_live_hidden', STRIPE_API_URL: GATEWAY_URL }],
  ['STRIPE_API_URL', { ...stripe, STRIPE_API_URL: `${GATEWAY_URL}/v1` }],
  ['STRIPE_SECRET_KEY', { ...stripe, STRIPE_SECRET_KEY: undefined }],
  ['STRIPE_SECRET_KEY', { ...stripe, STRIPE_SECRET_KEY: 'pk_test_hidden' }],
  ['STRIPE_WEBHOOK_SECRET', { ...stripe, STRIPE_WEBHOOK_SECRET: undefined }],
  ['GATEWAY_POLICY', { ...stripe, GATEWAY_POLICY: '{"timeoutMs":0}' }],
  ['GATEWAY_URL', { GATEWAY: 'keyed' }],
])('names %s as invalid, and quotes no secret (%#)', (name, variables) => {
  const { errors } = resolveGatewaySettings(variables);
  expect(errors).toEqual([expect.stringMatching(`^${name}: `)]);
  expect(errors[0]).not.toContain('hidden');
});

it("gives a real account a long timeout and a rate limit, and the simulator the keyed gateway's timeout", () => {
  expect(resolveGatewaySettings({ ...stripe, GATEWAY_URL, FAULTS: true })).toMatchObject({
    isSimulated: false,
    policy: { timeoutMs: 10_000, maxPerSecond: 20 },
  });
  const { policy } = resolveGatewaySettings({ GATEWAY: 'keyed', GATEWAY_URL });
  expect(resolveGatewaySettings({ ...stripe, GATEWAY_URL, STRIPE_API_URL: GATEWAY_URL })).toMatchObject({
    isSimulated: true,
    policy: { timeoutMs: policy.timeoutMs, maxConcurrent: 32 },
  });
});
