import type { ComponentName } from '@backstitch/operator-api/components';
import { resolveGatewayKey } from './gateway-key.ts';

/** A process that had one of these could charge, refund or send mail, so each gets only those that it needs. */
const SECRET_VARIABLES = ['GATEWAY_API_KEY', 'STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET', 'SMTP_URL'];

/** Returns the secrets of the simulated Stripe API, which are derived from `gatewayKey`. */
function getSimulatedStripeSecrets(gatewayKey: string): NodeJS.ProcessEnv {
  return { STRIPE_SECRET_KEY: `sk_test_${gatewayKey}`, STRIPE_WEBHOOK_SECRET: `whsec_${gatewayKey}` };
}

function getOwnSecrets(
  component: ComponentName,
  env: NodeJS.ProcessEnv,
  directory: string,
): NodeJS.ProcessEnv {
  if (component === 'order') return { SMTP_URL: env.SMTP_URL };
  if (component !== 'payment' && component !== 'providers') return {};
  const GATEWAY_API_KEY = resolveGatewayKey(env, directory);
  const simulatedSecrets = { GATEWAY_API_KEY, ...getSimulatedStripeSecrets(GATEWAY_API_KEY) };
  if (component === 'providers') return simulatedSecrets;
  const { STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET } = env;
  if (STRIPE_SECRET_KEY?.trim()) return { GATEWAY_API_KEY, STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET };
  return { ...simulatedSecrets, STRIPE_API_URL: env.GATEWAY_URL };
}

/**
 * Returns `env` with the secrets that `component` needs, and without all others. `directory` stores the generated
 * gateway key. If `env` has no STRIPE_SECRET_KEY, Payment is pointed at the simulated Stripe API.
 */
export function scopeSecrets(
  component: ComponentName,
  env: NodeJS.ProcessEnv,
  directory: string,
): NodeJS.ProcessEnv {
  const publicEntries = Object.entries(env).filter(([name]) => !SECRET_VARIABLES.includes(name));
  return { ...Object.fromEntries(publicEntries), ...getOwnSecrets(component, env, directory) };
}
