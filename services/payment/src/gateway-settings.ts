import type { GatewayKind } from '@backstitch/contracts';
import { type CallPolicy, callPolicy } from '@backstitch/resilience';
import { createPolicyVariable } from '@backstitch/saga';

/** The variables that select and configure the gateway. */
export interface GatewayVariables {
  FAULTS: boolean;
  GATEWAY: GatewayKind;
  GATEWAY_URL?: string | undefined;
  GATEWAY_POLICY?: string | undefined;
  STRIPE_SECRET_KEY?: string | undefined;
  STRIPE_WEBHOOK_SECRET?: string | undefined;
  STRIPE_API_URL?: string | undefined;
}

export interface StripeSettings {
  kind: 'stripe';
  policy: CallPolicy;
  isSimulated: boolean;
  isLive: boolean;
  secretKey: string;
  webhookSecret: string;
  apiUrl: string | undefined;
}

export type GatewaySettings =
  { kind: 'keyed'; policy: CallPolicy; isSimulated: true; url: string } | StripeSettings;

export const simulatorPolicy = callPolicy({ timeoutMs: 1_500, slowCallMs: 1_200, maxConcurrent: 512 });
/** The simulated Stripe API runs its statements one at a time, so with more calls in flight a backlog times them all out. */
const simulatedStripePolicy = callPolicy({
  timeoutMs: 1_500,
  slowCallMs: 1_200,
  maxConcurrent: 32,
  retryBurst: 512,
});

/**
 * A card network can take several seconds. Stripe allows an account about 25 requests a second in a sandbox, and as
 * many for each endpoint in live mode, where an order uses two.
 */
export function createStripePolicy(isLive: boolean): CallPolicy {
  return callPolicy({ timeoutMs: 10_000, maxConcurrent: 64, maxPerSecond: isLive ? 40 : 20 });
}

/** Returns the settings of the selected gateway, or the `errors` in `variables`. No error quotes a secret. */
export function resolveGatewaySettings(variables: GatewayVariables): GatewaySettings | { errors: string[] } {
  const { GATEWAY_URL: url, STRIPE_API_URL: apiUrl } = variables;
  const { STRIPE_SECRET_KEY: secretKey = '', STRIPE_WEBHOOK_SECRET: webhookSecret = '' } = variables;
  const isStripe = variables.GATEWAY === 'stripe';
  const isLive = /^[sr]k_live_/.test(secretKey);
  const isSimulated = !isStripe || (apiUrl !== undefined && apiUrl === url);
  const stripePolicy = isSimulated ? simulatedStripePolicy : createStripePolicy(isLive);
  const policy = createPolicyVariable(isStripe ? stripePolicy : simulatorPolicy).safeParse(
    variables.GATEWAY_POLICY,
  );

  const stripeErrors = [
    !/^[sr]k_(test|live)_[!-~]+$/.test(secretKey) &&
      'STRIPE_SECRET_KEY: is required with GATEWAY=stripe, and must start with sk_test_, sk_live_, rk_test_ or rk_live_',
    !webhookSecret.startsWith('whsec_') &&
      'STRIPE_WEBHOOK_SECRET: is required with GATEWAY=stripe, and must start with whsec_',
    isLive &&
      variables.FAULTS &&
      'FAULTS: must be off with a live STRIPE_SECRET_KEY, because a fault can charge a real card twice',
    apiUrl !== undefined &&
      URL.parse(apiUrl)?.pathname !== '/' &&
      'STRIPE_API_URL: must be an origin, without a path',
    isLive &&
      URL.parse(apiUrl ?? '')?.protocol === 'http:' &&
      'STRIPE_API_URL: must be an https URL with a live STRIPE_SECRET_KEY',
  ];
  const errors = [
    ...(isStripe ? stripeErrors : [url === undefined && 'GATEWAY_URL: is required']),
    ...(policy.error?.issues.map(({ message }) => `GATEWAY_POLICY: ${message}`) ?? []),
  ].filter((error) => error !== false);

  if (!policy.success || errors.length > 0) return { errors };
  if (!isStripe) return { kind: 'keyed', policy: policy.data, isSimulated: true, url: url as string };
  return { kind: 'stripe', policy: policy.data, isSimulated, isLive, secretKey, webhookSecret, apiUrl };
}
