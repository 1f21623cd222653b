import { isFinal, type OrderView } from '@backstitch/contracts';
import { needsAttention } from '@backstitch/saga/decision';
import type { Order } from './order.ts';
import { getOrderAwaitedActions } from './progress.ts';

const MAIL_STEP = { command: 'mail.send', description: 'confirmation mail' };

function getAwaitedSteps(order: Order): { command: string; description: string }[] {
  if (isFinal(order.status)) return [];
  return [...getOrderAwaitedActions(order), ...(order.mail === 'queued' ? [MAIL_STEP] : [])];
}

/**
 * Applies `needsAttention` to `order`. A pending order's age counts from its deadline. `createAttentionFilter` in the
 * store is the equivalent query.
 */
function isAttentionNeeded(order: Order, nowMs: number): boolean {
  const { status, mailFailures, deadlineAtMs, statusAtMs, stallCause } = order;
  if (isFinal(status)) return stallCause !== null;
  const ageMs = nowMs - (status === 'APPROVAL_PENDING' ? deadlineAtMs : statusAtMs);
  return needsAttention({ failureCount: status === 'APPROVED' ? mailFailures : 0, ageMs, stallCause });
}

export function toOrderView(order: Order, nowMs: number): OrderView {
  const { status, reason, stallCause, items, quoteCents, maxTotalCents, totalCents, mail } = order;
  const awaitedSteps = getAwaitedSteps(order);
  return {
    id: order.orderId,
    status,
    reason,
    waitingFor: awaitedSteps.map(({ description }) => description).join(' and ') || null,
    awaitedSteps: awaitedSteps.map(({ command }) => command),
    coordination: order.coordination ?? 'choreography',
    sagaVersion: order.sagaVersion ?? 1,
    needsAttention: isAttentionNeeded(order, nowMs),
    stallCause,
    items,
    quoteCents,
    maxTotalCents,
    totalCents,
    mail,
    createdAt: new Date(order.createdAtMs).toISOString(),
    deadlineAt: new Date(order.deadlineAtMs).toISOString(),
    updatedAt: new Date(order.statusAtMs).toISOString(),
  };
}
