import { createDeciderSpecification } from '@backstitch/saga/testing';
import { decideOrder } from './decide.ts';
import type { Order, OrderInput } from './order.ts';

export const NOW_MS = 1_000;
export const DEADLINE_MS = 31_000;

/** Like `decideOrder`, but every order runs under version 1 of the saga, so that no test changes when a step is added. */
export const decideUnderFirstVersion: typeof decideOrder = (...args) => {
  const decision = decideOrder(...args);
  if (decision.state?.sagaVersion === undefined) return decision;
  const { sagaVersion: _, ...state } = decision.state;
  return { ...decision, state };
};

/** An input is decided at `NOW_MS`, unless it has a `nowMs` of its own. */
export const given = createDeciderSpecification<Order, OrderInput & { nowMs?: number }>((order, input) =>
  decideUnderFirstVersion(order, input, input.nowMs ?? NOW_MS),
);

const orderId = 'order-1';
const line = { sku: 'MUG', quantity: 2 };
const request = {
  email: 'ada@example.com',
  items: [line],
  paymentMethod: 'card_ok',
  maxTotalCents: null,
  deadlineSeconds: 30,
};

export const inputs = {
  place: {
    type: 'request.place',
    orderId,
    idempotencyKey: 'key',
    fingerprint: '',
    request,
    quoteCents: 2_400,
  },
  cancel: { type: 'request.cancel', orderId },
  deadline: { type: 'deadline.passed', orderId },
  overdue: { type: 'answer.overdue', orderId, lastRepeatedAtMs: null },
  reserved: {
    type: 'stock.reserved',
    orderId,
    items: [{ ...line, unitPriceCents: 1_200 }],
    totalCents: 2_400,
    paymentToken: 'card_ok',
    deadlineAtMs: DEADLINE_MS,
  },
  rejected: { type: 'stock.rejected', orderId, reason: 'out_of_stock' },
  committed: { type: 'stock.committed', orderId },
  released: { type: 'stock.released', orderId, reason: 'payment_declined' },
  captured: { type: 'payment.captured', orderId, amountCents: 2_400 },
  declined: { type: 'payment.declined', orderId, reason: 'payment_declined' },
  reversed: { type: 'payment.reversed', orderId, reason: 'customer_request', refundedCents: 2_400 },
  mailed: { type: 'mailer.sent', orderId },
  mailRefused: { type: 'mailer.refused', orderId },
  mailFailed: { type: 'mailer.failed', orderId, wasSent: true },
  mailStalled: { type: 'mailer.stalled', orderId, cause: 'The mailer refused the call' },
  stalled: { type: 'payment.stalled', orderId, cause: 'The gateway refused the call' },
  retry: { type: 'operator.retry', orderId },
  settle: { type: 'operator.settle', orderId },
} satisfies Record<string, OrderInput>;
