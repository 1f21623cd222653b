import type { Order } from '../../services/order/src/domain/order.ts';
import { getRepeatDueAtMs, wasRepeatedSinceDeadline } from '../../services/order/src/domain/requests.ts';
import { queueInput } from './services.ts';
import type { SimulationState } from './simulation-state.ts';

const REPEAT_AFTER_MS = 10_000;

/** The condition of Order's query `findUnanswered`. */
function isUnanswered({ status, stock, repeatedAtMs }: Order): boolean {
  if (repeatedAtMs !== null) return true;
  return status === 'APPROVED'
    ? stock !== 'committed'
    : status === 'APPROVAL_PENDING' || status === 'CANCEL_PENDING';
}

/**
 * Models one sweep of Order's timers: queues each repeat that is due, including the one that precedes an expiry.
 * Returns the ids of the orders that are past their deadline, which the caller passes to `expireOrders`.
 */
export function repeatOverdueRequests(simulation: SimulationState): string[] {
  const nowMs = simulation.getNowMs('order');
  const expiredOrderIds: string[] = [];
  for (const order of simulation.orders.values()) {
    const { orderId, status, deadlineAtMs, repeatedAtMs } = order;
    const isExpired = status === 'APPROVAL_PENDING' && deadlineAtMs <= nowMs;
    if (isExpired) expiredOrderIds.push(orderId);
    const isDue = isUnanswered(order) && getRepeatDueAtMs(order, REPEAT_AFTER_MS) <= nowMs;
    if (isDue || (isExpired && !wasRepeatedSinceDeadline(order)))
      queueInput(simulation, 'order', { type: 'answer.overdue', orderId, lastRepeatedAtMs: repeatedAtMs });
  }
  return expiredOrderIds;
}

export function expireOrders(simulation: SimulationState, orderIds: string[]): void {
  for (const orderId of orderIds) queueInput(simulation, 'order', { type: 'deadline.passed', orderId });
}
