import type { OutcomeEvent } from '@backstitch/contracts';
import type { StepStatus } from '@backstitch/saga/definition';
import type { Order } from './order.ts';
import { getOrderSteps, getStepStatus } from './progress.ts';

/**
 * Applies a Product or Payment `event` to `order.stock` or `order.payment`, and returns `order` itself if nothing
 * changes. Both fields are monotonic: a late or duplicate event never restores an earlier value.
 */
export function applyParticipantEvent(order: Order, event: OutcomeEvent): Order {
  const { stock, payment } = order;
  const { type } = event;
  // The first reason is kept.
  const reason = order.reason ?? ('reason' in event ? event.reason : null);
  switch (event.type) {
    case 'stock.reserved': {
      const prices = { items: event.items, totalCents: event.totalCents };
      // A reservation that follows a rejection still holds units, so it must be released.
      if (stock === 'none' || stock === 'rejected') return { ...order, ...prices, stock: 'reserved' };
      return order.items[0]?.unitPriceCents === undefined ? { ...order, ...prices } : order;
    }
    case 'stock.committed':
      return stock === 'committed' || stock === 'released' ? order : { ...order, stock: 'committed' };
    case 'stock.released':
      return isStockCompensated(order) ? order : { ...order, stock: 'released', reason };
    case 'stock.rejected':
      return stock === 'none' ? { ...order, stock: 'rejected', reason } : order;
    case 'payment.captured':
      return payment === 'none' ? { ...order, payment: 'captured', totalCents: event.amountCents } : order;
    case 'payment.declined':
      if (isPaymentCompensated(order)) return order;
      return { ...order, payment: 'declined', reason, stallCause: null };
    case 'payment.reversed':
      // A manual settlement is always recorded, because Order may hold its only record after a restore of Payment.
      // A further reversal also ends the stall of a refund that failed late.
      if (event.settledManually ? payment === 'settled' : isPaymentCompensated(order))
        return order.stallCause === null ? order : { ...order, stallCause: null };
      return { ...order, payment: event.settledManually ? 'settled' : 'reversed', reason, stallCause: null };
    case 'payment.stalled': {
      const isAwaited =
        order.status !== 'APPROVED' && order.status !== 'COMPLETED' && !isPaymentCompensated(order);
      // A refund can fail long after `payment.reversed`. The order stays CANCELED, but needs attention.
      const isOwed = event.owedCents !== undefined && payment !== 'settled';
      // The order waits for the reversal again, so its repeats end the stall even if an event is lost or late.
      if (isOwed && isPaymentCompensated(order))
        return { ...order, payment: 'captured', stallCause: event.cause };
      return (isAwaited || isOwed) && event.cause !== order.stallCause
        ? { ...order, stallCause: event.cause }
        : order;
    }
    default:
      return applyAddedStepEvent(order, type, reason);
  }
}

/** Does the same for the outcome `eventType` of an added step. As with stock, a success overrides a refusal, so that it is compensated. */
function applyAddedStepEvent(order: Order, eventType: string, reason: Order['reason']): Order {
  for (const step of getOrderSteps(order)) {
    const status = getStepStatus(order, step);
    const setStatus = (next: StepStatus): Order => ({
      ...order,
      reason,
      addedSteps: { ...order.addedSteps, [step.command]: next },
    });
    if (eventType === step.success && (status === 'pending' || status === 'failed'))
      return setStatus('succeeded');
    if (eventType === step.failure && status === 'pending') return setStatus('failed');
    if (eventType === step.compensation?.success && (status === 'pending' || status === 'succeeded'))
      return setStatus('compensated');
  }
  return order;
}

function isStockCompensated({ stock }: Order): boolean {
  return stock === 'released' || stock === 'rejected';
}

export function isPaymentCompensated({ payment }: Order): boolean {
  return payment === 'declined' || payment === 'reversed' || payment === 'settled';
}
