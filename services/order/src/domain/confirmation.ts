import type { Order, OrderDecision } from './order.ts';

/** Schedules the confirmation mail of `order`, or skips it if the address was erased or a restore lost it. */
export function queueConfirmation(order: Order): OrderDecision & { state: Order } {
  const { email, totalCents, items } = order;
  if (email === null) return { state: { ...order, mail: 'skipped' } };
  return {
    state: { ...order, mail: 'queued' },
    schedule: { kind: 'mail', payload: { to: email, totalCents, items } },
  };
}

/** Stores `order`, and unschedules its confirmation mail if that is still queued. */
export function skipConfirmation(order: Order): OrderDecision {
  if (order.mail !== 'queued') return { state: order };
  return { state: { ...order, mail: 'skipped' }, unschedule: 'mail' };
}
