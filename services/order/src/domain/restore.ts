import assert from 'node:assert';
import { type CancelReason, type EventFrom, pickCustomerId, type SagaEvent } from '@backstitch/contracts';
import { NO_CHANGE, type RestoreInput } from '@backstitch/saga/decision';
import { queueConfirmation, skipConfirmation } from './confirmation.ts';
import { formatHashedKey } from './fingerprint.ts';
import { changeStatus, INITIAL_PROGRESS, type Order, type OrderDecision } from './order.ts';
import { isPaymentCompensated } from './participant-events.ts';
import { getOrderSteps, isAddedStep } from './progress.ts';

const REJECTION_REASONS: CancelReason[] = ['out_of_stock', 'unknown_product', 'price_changed'];

/**
 * Applies one of Order's own events that its database has lost. The status only moves forward, so events may come
 * twice and in any order, except that `order.placed` must be first: this throws on any other, which is then retried.
 */
export function restoreOrder(
  order: Order | undefined,
  { event, occurredAtMs }: RestoreInput<EventFrom<'order'>>,
): OrderDecision {
  if (event.type === 'order.placed') return order ? NO_CHANGE : { state: recreateOrder(event, occurredAtMs) };
  assert(order !== undefined, `${event.type} cannot be restored before order.placed`);
  const { status } = order;
  const isMovingForward = status === 'APPROVAL_PENDING' || status === 'APPROVED';
  switch (event.type) {
    case 'order.approved': {
      // The order is no longer confirmed, but its mail may have been sent.
      if (!isMovingForward)
        return order.mail === 'none' ? { state: { ...order, mail: 'skipped' } } : NO_CHANGE;
      // Without totalCents, the order is approved when payment.captured is consumed again.
      if (status !== 'APPROVAL_PENDING' || event.totalCents === undefined) return NO_CHANGE;
      const paid = { ...order, payment: 'captured', totalCents: event.totalCents } as const;
      // The mail may have been sent. The simulated mailer deduplicates it, and over SMTP it has the same Message-ID.
      return queueConfirmation(changeStatus(paid, 'APPROVED', occurredAtMs));
    }
    case 'order.completed': {
      if (order.completedAtMs !== null) return NO_CHANGE;
      const { totalCents, mail = 'skipped', mailTransport = null } = event;
      const confirmed = { ...order, totalCents, mail, mailTransport, completedAtMs: occurredAtMs };
      if (!isMovingForward) return { state: confirmed, unschedule: 'mail' };
      const committed = { ...confirmed, stock: 'committed', payment: 'captured' } as const;
      return { state: changeStatus(committed, 'COMPLETED', occurredAtMs), unschedule: 'mail' };
    }
    case 'order.cancel_requested':
      if (status === 'CANCEL_PENDING' || status === 'CANCELED') return NO_CHANGE;
      return skipConfirmation({
        ...changeStatus(order, 'CANCEL_PENDING', occurredAtMs),
        reason: event.reason,
      });
    case 'order.canceled': {
      if (status === 'CANCELED') return NO_CHANGE;
      const { reason } = event;
      const canceled = changeStatus(order, 'CANCELED', occurredAtMs);
      const addedSteps = Object.fromEntries(
        getOrderSteps(order)
          .filter(isAddedStep)
          .map(({ command }) => [command, 'compensated' as const]),
      );
      return skipConfirmation({ ...canceled, ...inferCompensation(order, reason), addedSteps, reason });
    }
  }
}

/** Returns the statuses of stock and payment with which `order` was canceled for `reason`. */
function inferCompensation(order: Order, reason: CancelReason): Pick<Order, 'stock' | 'payment'> {
  // An ambiguous case counts as a rejection, because only then is a late success still compensated.
  const mayBeRejection = reason === 'deadline_exceeded' && order.status !== 'CANCEL_PENDING';
  if (mayBeRejection || REJECTION_REASONS.includes(reason)) return { stock: 'rejected', payment: 'none' };
  if (isPaymentCompensated(order)) return { stock: 'released', payment: order.payment };
  return { stock: 'released', payment: reason === 'payment_declined' ? 'declined' : 'reversed' };
}

function recreateOrder(event: SagaEvent<'order.placed'>, occurredAtMs: number): Order {
  const { orderId, items, paymentToken, deadlineAtMs, placedAtMs = occurredAtMs } = event;
  // Without `request` there is no key hash. The column is unique, so `orderId` is the placeholder.
  const placeholder = {
    keyHash: orderId,
    contentHash: '',
    quoteCents: null,
    maxTotalCents: event.ceilingCents,
  };
  const { keyHash, contentHash, quoteCents, maxTotalCents } = event.request ?? placeholder;
  return {
    ...INITIAL_PROGRESS,
    ...pickCustomerId(event),
    orderId,
    idempotencyKey: formatHashedKey(keyHash),
    fingerprint: contentHash,
    email: null,
    paymentToken,
    items,
    quoteCents,
    maxTotalCents,
    createdAtMs: placedAtMs,
    deadlineAtMs,
    statusAtMs: placedAtMs,
  };
}
