import { createEndpoint } from '@backstitch/client';
import type { DependencyStatus, ReplicaStatus } from '@backstitch/operator-api';
import pWaitFor from 'p-wait-for';
import type { Backstitch } from '../systems/backstitch.ts';

const STATE_TIMEOUT_MS = 90_000;
const POLL_INTERVAL_MS = 100;

/** Returns the gateway breaker of Payment's first replica. */
export async function getGatewayBreaker({ stack }: Backstitch): Promise<DependencyStatus> {
  const payment = createEndpoint(String(stack.operatorUrls.payment[0]), { token: stack.env.ADMIN_TOKEN });
  return (await payment.call<ReplicaStatus>('GET', '/status')).dependencies[0] as DependencyStatus;
}

/** Returns how many calls and probes Payment has sent to the gateway. */
export async function countGatewayCalls(shop: Backstitch): Promise<number> {
  const { allowed, probed } = (await getGatewayBreaker(shop)).lifetime;
  return allowed + probed;
}

/** Waits until the gateway breaker is in `state`, and returns the seconds that this took. */
export async function waitForBreaker(shop: Backstitch, state: DependencyStatus['state']): Promise<number> {
  const startMs = performance.now();
  const message = `The gateway breaker did not become ${state} within ${STATE_TIMEOUT_MS} ms.`;
  const options = { interval: POLL_INTERVAL_MS, timeout: { milliseconds: STATE_TIMEOUT_MS, message } };
  await pWaitFor(async () => (await getGatewayBreaker(shop)).state === state, options);
  return (performance.now() - startMs) / 1_000;
}
