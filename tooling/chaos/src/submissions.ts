import { formatLines } from '@backstitch/audit';
import { isFinal, type OrderView } from '@backstitch/contracts';
import type { OrderBody } from '@backstitch/load';
import type { Violation } from '@backstitch/operator-api';

/** The request that was sent with one idempotency key, and the responses to it. */
export interface SubmittedOrder {
  key: string;
  body: OrderBody;
  /** The HTTP status of the last reply, or 0 if there was none. */
  status: number;
  /** The id in the 202 response. */
  orderId?: string;
  /** The id that each resubmission of `key` returned, or null if its status was not 202. */
  resubmittedIds: (string | null)[];
  cancel?: 'sent' | 'accepted';
  orderTimes?: RequestTimes;
  cancelTimes?: RequestTimes;
}

/** The commit of an accepted request lies between these two epoch times. */
export interface RequestTimes {
  committedAtMs: number;
  answeredAtMs: number;
}

export type StoredOrder = Pick<OrderView, 'id' | 'status' | 'reason' | 'items' | 'mail' | 'coordination'>;

function* findMismatches(submission: SubmittedOrder, order: StoredOrder | undefined): Generator<string> {
  const { body, cancel, resubmittedIds } = submission;
  if (order === undefined) return yield 'It got a 202 and does not exist.';
  const { id, status, reason, items } = order;
  const isDeclinedCard = body.paymentMethod === 'card_declined';
  if (!isFinal(status)) yield `It is still ${status}.`;
  if (formatLines(items) !== formatLines(body.items))
    yield `It holds ${formatLines(items)}, not ${formatLines(body.items)}.`;
  if (order.coordination !== body.coordination)
    yield `It ran under ${order.coordination}, not ${body.coordination}.`;
  for (const other of resubmittedIds)
    if (other !== id) yield `Its key, sent again, gave ${other ?? 'no order'}.`;
  if (status === 'COMPLETED' && cancel === 'accepted') yield 'It is COMPLETED though its cancel got a 202.';
  if (status === 'COMPLETED' && isDeclinedCard) yield 'It is COMPLETED with a declined card.';
  if (reason === 'payment_declined' && !isDeclinedCard) yield `It was declined with ${body.paymentMethod}.`;
  if (reason === 'customer_request' && !cancel)
    yield 'It was canceled with customer_request, but no cancel request was sent.';
}

/** Compares `submissions` with `orders`. This detects a lost or duplicated order, which the audit cannot. */
export function checkSubmissions(submissions: SubmittedOrder[], orders: StoredOrder[]): Violation[] {
  const unmatchedOrders = new Map(orders.map((order) => [order.id, order]));
  const matchedIds = new Set<string>();
  const violations: Violation[] = [];
  const addViolation = (orderId: string | undefined, detail: string): void =>
    void violations.push({ check: 'receipts', orderId, detail });

  for (const submission of submissions) {
    const { orderId, key, status } = submission;
    if (orderId === undefined)
      addViolation(undefined, `Key ${key} never got a 202; its last status was ${status}.`);
    else if (matchedIds.has(orderId)) addViolation(orderId, 'Two keys returned this order id.');
    else {
      for (const detail of findMismatches(submission, unmatchedOrders.get(orderId)))
        addViolation(orderId, detail);
      matchedIds.add(orderId);
      unmatchedOrders.delete(orderId);
    }
  }
  for (const orderId of unmatchedOrders.keys())
    addViolation(orderId, 'It exists, but no response returned its id.');
  return violations;
}
