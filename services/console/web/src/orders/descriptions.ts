import type { CancelReason, OrderView } from '@backstitch/contracts';
import { describeExceededLimit, formatMoney } from '@backstitch/contracts/format';
import type { Health, Timeline } from '@backstitch/operator-api';
import { formatLabel, formatSeconds } from '../ui/format.ts';

const REASON_DESCRIPTIONS: Partial<Record<CancelReason, string>> = {
  out_of_stock: 'there was not enough stock',
  unknown_product: 'a product is not in the catalog',
  price_changed: 'the price rose above what was agreed',
  payment_declined: 'the card was declined',
  deadline_exceeded: 'its deadline passed',
  customer_request: 'a cancellation was requested',
};

/** Returns the reason of `order` as a short label, or an empty string if it has none. */
export function formatReason(order: OrderView): string {
  return describeExceededLimit(order) ? 'Limit exceeded' : formatLabel(order.reason ?? '');
}

/** Returns the reason of `order` as a clause that follows "because". Without a text, it is the reason's label. */
export function describeReason(order: OrderView, currency?: string): string {
  if (order.reason === null) return 'of an unrecorded reason';
  return describeExceededLimit(order, currency) ?? REASON_DESCRIPTIONS[order.reason] ?? formatReason(order);
}

function describeStock({ steps }: Timeline): string[] {
  const statuses = steps.flatMap(({ service, to }) => (service === 'product' && to) || []);
  return statuses.includes('HELD') && statuses.at(-1) === 'RELEASED' ? ['The stock is available again.'] : [];
}

/**
 * Describes the money of a final order from the gateway's `ledger`. It does not infer it from the order's status,
 * so that sabotage is visible. A real gateway's charges are not in the ledger.
 */
function describeMoney({ steps, ledger }: Timeline, { gateway }: Health): string[] {
  if (ledger === null || gateway?.isSimulated === false) return [];
  if (ledger.netCents > 0) {
    const isSettled = steps.some(({ on, to }) => on === 'operator.settle' && to === 'REVERSED');
    const holding = `The gateway holds ${formatMoney(ledger.netCents, gateway?.currency)}.`;
    return isSettled ? [holding, 'An operator refunded it by other means.'] : [holding];
  }
  if (ledger.refunds === 0) return ['Nothing was charged.'];
  return [ledger.charges > 1 ? `All ${ledger.charges} charges were refunded.` : 'The charge was refunded.'];
}

/** Describes the status of `order`, its cause and what it waits for. */
export function describeOrder(order: OrderView, timeline: Timeline, health: Health): string {
  const { obstacle, heldCents } = timeline;
  const currency = health.gateway?.currency;
  const reason = describeReason(order, currency);
  const waiting = [order.waitingFor && `Waiting for ${order.waitingFor}.`, obstacle];
  const holding = heldCents && `The gateway still holds ${formatMoney(heldCents, currency)}.`;
  const remainingMs = Date.parse(order.deadlineAt) - health.atMs;
  const sentences = {
    APPROVAL_PENDING: [
      ...waiting,
      holding,
      remainingMs > 0 ? `It gives up in ${formatSeconds(remainingMs)}.` : 'Its deadline has passed.',
    ],
    APPROVED: ['Paid, so it only goes forward now.', ...waiting],
    COMPLETED: ['Completed.', ...describeStock(timeline), ...describeMoney(timeline, health)],
    CANCEL_PENDING: [`Being undone because ${reason}.`, ...describeStock(timeline), ...waiting, holding],
    CANCELED: [`Canceled because ${reason}.`, ...describeStock(timeline), ...describeMoney(timeline, health)],
  };
  return sentences[order.status].filter(Boolean).join(' ');
}
