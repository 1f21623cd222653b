import assert from 'node:assert';
import {
  type CancelReason,
  canAccessOrder,
  type MailStatus,
  type OutcomeEvent,
  orderSaga,
  pickCustomerId,
} from '@backstitch/contracts';
import { NO_CHANGE } from '@backstitch/saga/decision';
import { pickVariant } from '@backstitch/saga/variant';
import { queueConfirmation, skipConfirmation } from './confirmation.ts';
import { eraseAddress } from './erasure.ts';
import type { Order, OrderDecision, OrderInput, PlaceOrderInput } from './order.ts';
import { changeStatus, INITIAL_PROGRESS } from './order.ts';
import { applyParticipantEvent } from './participant-events.ts';
import { hasFailedStep, isFullyCompensated, isLateRefusal } from './progress.ts';
import { createPlacedEvent, repeatRequest, wasRepeatedSinceDeadline } from './requests.ts';
import { restoreOrder } from './restore.ts';

/**
 * Order's decider: a pure function that returns the new state, the events to publish and the job to schedule for
 * `input`. `order` is undefined until the order is placed.
 *
 * An order goes from APPROVAL_PENDING through APPROVED to COMPLETED, or through CANCEL_PENDING to CANCELED.
 */
export function decideOrder(order: Order | undefined, input: OrderInput, nowMs: number): OrderDecision {
  if (input.type === 'restore') return restoreOrder(order, input);
  if (order === undefined) return input.type === 'request.place' ? createOrder(input, nowMs) : NO_CHANGE;
  switch (input.type) {
    case 'request.place':
    case 'request.repeat':
      return NO_CHANGE;
    case 'request.cancel':
      if (input.caller !== undefined && !canAccessOrder(input.caller, order)) return NO_CHANGE;
      // APPROVED is a semantic lock: the confirmation mail may be in flight, so the order cannot be canceled.
      if (order.status !== 'APPROVAL_PENDING' && order.status !== 'COMPLETED') return NO_CHANGE;
      return requestCancel(order, 'customer_request', nowMs);
    case 'answer.overdue':
      // A compare-and-set: if several replicas find the order overdue, only the first repeats its request.
      return input.lastRepeatedAtMs === order.repeatedAtMs ? repeatRequest(order, nowMs) : NO_CHANGE;
    case 'deadline.passed':
      if (order.status !== 'APPROVAL_PENDING' || !wasRepeatedSinceDeadline(order)) return NO_CHANGE;
      return requestCancel(order, 'deadline_exceeded', nowMs);
    case 'mailer.sent':
      return finishMail({ ...order, mailTransport: input.transport ?? null }, 'sent', nowMs);
    case 'mailer.refused':
      return finishMail({ ...order, mailTransport: input.transport ?? null }, 'refused', nowMs);
    case 'mailer.failed':
      return input.wasSent ? { state: { ...order, mailFailures: order.mailFailures + 1 } } : NO_CHANGE;
    case 'mailer.stalled':
      return order.mail === 'queued' ? { state: { ...order, stallCause: input.cause } } : NO_CHANGE;
    case 'operator.retry':
      if (order.mail !== 'queued') return repeatRequest(order, nowMs);
      return { state: { ...order, stallCause: null }, resume: 'mail' };
    case 'operator.settle':
      if (order.mail !== 'queued') return NO_CHANGE;
      return { ...finishMail(order, 'skipped', nowMs), unschedule: 'mail' };
    case 'operator.erase': {
      if (order.email === null) return NO_CHANGE;
      const state = eraseAddress(order, input);
      return { state, ...finishMail(state, 'skipped', nowMs), unschedule: 'mail' };
    }
    default:
      return decideParticipantEvent(order, input, nowMs);
  }
}

/** Records a participant's `event` on `order`, and then derives the next status. */
function decideParticipantEvent(order: Order, event: OutcomeEvent, nowMs: number): OrderDecision {
  const isMovingForward = order.status === 'APPROVAL_PENDING' || order.status === 'APPROVED';
  // A rejection after a success leaves stock or money held, so it needs compensation.
  if ('reason' in event && isMovingForward && isLateRefusal(order, event.type))
    return requestCancel(order, event.reason, nowMs);

  const updated = applyParticipantEvent(order, event);
  if (updated === order) return NO_CHANGE;
  if (order.status !== 'CANCELED') return decideNextStatus(updated, nowMs);
  // A late success is compensated. The order stays CANCELED, and repeats its request until nothing is held.
  if (isFullyCompensated(updated)) return { state: { ...updated, repeatedAtMs: null } };
  return isFullyCompensated(order) ? repeatRequest(updated, nowMs) : { state: updated };
}

/**
 * Derives the next status of `order` from its steps and its `mail`, regardless of the order of their events.
 */
function decideNextStatus(order: Order, nowMs: number): OrderDecision {
  const { status, stock, payment, mail } = order;
  if (status === 'CANCEL_PENDING' || (status === 'APPROVAL_PENDING' && hasFailedStep(order))) {
    if (isFullyCompensated(order)) return cancelOrder(order, nowMs);
    return { state: status === 'CANCEL_PENDING' ? order : changeStatus(order, 'CANCEL_PENDING', nowMs) };
  }
  if (status === 'APPROVAL_PENDING' && payment === 'captured') return approveOrder(order, nowMs);
  if (status === 'APPROVED' && stock === 'committed' && mail !== 'queued') return completeOrder(order, nowMs);
  return { state: order };
}

/** Starts the saga: stores a pending order and publishes `order.placed`. */
function createOrder(input: PlaceOrderInput, nowMs: number): OrderDecision {
  const { orderId, idempotencyKey, fingerprint, quoteCents } = input;
  const { email, items, maxTotalCents, paymentMethod: paymentToken, deadlineSeconds } = input.request;
  const order: Order = {
    ...INITIAL_PROGRESS,
    ...pickVariant({ sagaVersion: orderSaga.version, coordination: input.request.coordination }),
    ...pickCustomerId(input.customer),
    orderId,
    idempotencyKey,
    fingerprint,
    email,
    paymentToken,
    items,
    quoteCents,
    maxTotalCents,
    createdAtMs: nowMs,
    deadlineAtMs: nowMs + deadlineSeconds * 1_000,
    statusAtMs: nowMs,
  };
  return { state: order, events: [createPlacedEvent(order, paymentToken)] };
}

/**
 * Approves a paid `order` and schedules its mail. The charge is the pivot: later steps are retried, not compensated.
 */
function approveOrder(order: Order, nowMs: number): OrderDecision {
  const { orderId, totalCents } = order;
  assert(totalCents !== null, `Order ${orderId} has a captured payment, but totalCents is null`);
  const { state, schedule } = queueConfirmation(changeStatus(order, 'APPROVED', nowMs));
  // Without a mail to wait for, an order whose stock is already committed completes in the same decision.
  const next = decideNextStatus(state, nowMs);
  const approved = { type: 'order.approved', orderId, totalCents } as const;
  return { ...next, events: [approved, ...(next.events ?? [])], schedule };
}

function finishMail(order: Order, mail: MailStatus, nowMs: number): OrderDecision {
  return order.mail === 'queued' ? decideNextStatus({ ...order, mail, stallCause: null }, nowMs) : NO_CHANGE;
}

function completeOrder(order: Order, nowMs: number): OrderDecision {
  const { orderId, totalCents, mail, mailTransport } = order;
  assert(totalCents !== null, `Order ${orderId} is APPROVED, but totalCents is null`);
  return {
    state: { ...changeStatus(order, 'COMPLETED', nowMs), completedAtMs: nowMs },
    events: [{ type: 'order.completed', orderId, totalCents, mail, ...(mailTransport && { mailTransport }) }],
  };
}

/** Asks the participants to compensate. The order stays CANCEL_PENDING until all have confirmed. */
function requestCancel(order: Order, requestedReason: CancelReason, nowMs: number): OrderDecision {
  const reason = order.reason ?? requestedReason;
  return {
    ...skipConfirmation({ ...changeStatus(order, 'CANCEL_PENDING', nowMs), reason }),
    events: [{ type: 'order.cancel_requested', orderId: order.orderId, reason, ...pickCustomerId(order) }],
  };
}

function cancelOrder(order: Order, nowMs: number): OrderDecision {
  const { orderId, reason } = order;
  assert(reason !== null, `Order ${orderId} is compensated, but reason is null`);
  return {
    state: changeStatus(order, 'CANCELED', nowMs),
    events: [{ type: 'order.canceled', orderId, reason }],
  };
}
