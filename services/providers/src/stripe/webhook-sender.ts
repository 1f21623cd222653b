import { createHmac } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_LATE_REQUEST_MS, DEFAULT_SLOW_MS, type FaultRegistry } from '@backstitch/faults';
import { faultKindsByTarget } from '@backstitch/operator-api';

/** Delivers `event`, which is about `orderId`, in the background. */
export type SendWebhook = (event: object, orderId: string | undefined) => void;

/** Stripe retries for three days. The simulator gives up sooner, and forgets its queue at a restart. */
const RETRY_DELAYS_MS = [0, 1_000, 4_000];
const TIMEOUT_MS = 5_000;

function createSignature(body: string, secret: string): string {
  const timestamp = Math.floor(Date.now() / 1_000);
  return `t=${timestamp},v1=${createHmac('sha256', secret).update(`${timestamp}.${body}`).digest('hex')}`;
}

/** Returns the sender of webhooks to `url`. A gateway fault drops one, delays it, repeats it or signs it wrongly. */
export function createWebhookSender(url: string, secret: string, faults: FaultRegistry): SendWebhook {
  async function postEvent(body: string, signingSecret: string): Promise<boolean> {
    const headers = {
      'Content-Type': 'application/json',
      'Stripe-Signature': createSignature(body, signingSecret),
    };
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.arrayBuffer();
    return response.ok;
  }

  /** Returns whether the delivery was acknowledged. */
  async function attemptDelivery(body: string, orderId: string | undefined): Promise<boolean> {
    const context = { target: 'gateway', operation: 'webhook', orderId } as const;
    const fault = faultKindsByTarget.gateway
      .values()
      .map((kind) => faults.triggerMatchingFault(kind, context))
      .find(Boolean);
    switch (fault?.kind) {
      case undefined:
        return postEvent(body, secret);
      case 'garbage':
        return postEvent(body, 'whsec_wrong');
      case 'lost-reply':
        await postEvent(body, secret);
        return false;
      case 'slow':
      case 'late-request':
        await sleep(fault.delayMs ?? (fault.kind === 'slow' ? DEFAULT_SLOW_MS : DEFAULT_LATE_REQUEST_MS));
        return postEvent(body, secret);
      default:
        return false;
    }
  }

  return async (event, orderId) => {
    const body = JSON.stringify(event, null, 2);
    for (const delayMs of RETRY_DELAYS_MS) {
      await sleep(delayMs);
      if (await attemptDelivery(body, orderId).catch(() => false)) return;
    }
  };
}
