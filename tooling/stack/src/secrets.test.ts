import { expect, it, vi } from 'vitest';
import { getAccountVariables, getInheritedEnvironment } from './native/services.ts';
import { scopeSecrets } from './secrets.ts';

const sharedEnv = { GATEWAY_URL: 'http://providers:3004' };
const stripeAccount = { STRIPE_SECRET_KEY: 'sk_test_own', STRIPE_WEBHOOK_SECRET: 'whsec_own' };
const simulatedSecrets = {
  GATEWAY_API_KEY: 'key',
  STRIPE_SECRET_KEY: 'sk_test_key',
  STRIPE_WEBHOOK_SECRET: 'whsec_key',
};
const getScopedEnv = (component, env) =>
  scopeSecrets(component, { ...sharedEnv, GATEWAY_API_KEY: 'key', ...env }, 'unused');

it.each([
  ['order', { SMTP_URL: 'smtp://mailpit' }],
  ['payment', { GATEWAY_API_KEY: 'key', ...stripeAccount }],
  ['providers', simulatedSecrets],
  ['product', {}],
  ['console', {}],
])('gives %s only the secrets that it needs', (component, expectedSecrets) => {
  expect(getScopedEnv(component, { ...stripeAccount, SMTP_URL: 'smtp://mailpit' })).toEqual({
    ...sharedEnv,
    ...expectedSecrets,
  });
});

it.each([undefined, ' '])('points Payment at the simulated Stripe API if STRIPE_SECRET_KEY is %j', (key) => {
  expect(getScopedEnv('payment', { STRIPE_SECRET_KEY: key })).toEqual({
    ...sharedEnv,
    ...simulatedSecrets,
    STRIPE_API_URL: sharedEnv.GATEWAY_URL,
  });
});

it("does not inherit the shell's Stripe account or SMTP server", ({ onTestFinished }) => {
  const accountVariables = { ...stripeAccount, GATEWAY: 'stripe', SMTP_URL: 'smtp://mailpit' };
  for (const [name, value] of Object.entries(accountVariables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(Object.keys(accountVariables).filter((name) => name in getInheritedEnvironment())).toEqual([]);
  expect(getAccountVariables()).toMatchObject(accountVariables);
});
