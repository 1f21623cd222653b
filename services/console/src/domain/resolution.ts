import { isFinal } from '@backstitch/contracts';
import type { OrderExport, PaymentExport, Resolution, ResolveRequest } from '@backstitch/operator-api';

/** Returns the step that `action` applies to and the service that owns it, or the reason why there is none. */
export function findResolution(
  order: OrderExport,
  payment: PaymentExport | undefined,
  action: ResolveRequest['action'],
): Resolution | { refusal: string } {
  if (order.mail === 'queued') return { service: 'order', step: 'confirmation mail', action };
  // A refund can fail after the order is CANCELED, so this precedes the check for a final order.
  if (payment?.status === 'REVERSING') return { service: 'payment', step: 'refund', action };
  if (payment?.status === 'CHARGING') {
    return action === 'retry'
      ? { service: 'payment', step: 'charge', action }
      : { refusal: 'A charge cannot be settled by other means. Retry it, or cancel the order.' };
  }
  if (isFinal(order.status)) return { refusal: `The order is ${order.status}, and no step is waiting.` };
  if (action === 'retry') return { service: 'order', step: 'request', action };
  return {
    refusal: `Only a refund or a confirmation mail can be settled. The order is ${order.status}, and waits for a service's answer.`,
  };
}
