import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { decidePayment } from './decide.ts';

const orderId = 'order-1';
const context = { nowMs: 0, canCallNow: true, isRecovering: false };
const reserved = { type: 'payment.charge', totalCents: 2_400, paymentToken: 'card_ok', deadlineAtMs: 30_000 };
const captured = { type: 'gateway.captured' };
const stalled = { type: 'gateway.stalled', cause: 'The gateway refused the call' };
const reversed = { type: 'gateway.reversed', refundedCents: 2_400 };
const cancel = { type: 'payment.reverse', reason: 'customer_request' };

/** Decides `inputs` in turn, starting from `payment`. */
function decideAll(payment, inputs) {
  const result = { payment, events: [], scheduledKinds: [] };
  for (const input of inputs) {
    const { state, events = [], schedule } = decidePayment(result.payment, { orderId, ...input }, context);
    result.payment = state ?? result.payment;
    result.events.push(...events);
    if (schedule !== undefined) result.scheduledKinds.push(schedule.kind);
  }
  return result;
}

const toRestoreInput = (event) => ({ type: 'restore', event, occurredAtMs: 0 });

it.each([
  ['a capture', [reserved, captured, { ...reserved, repeat: true }]],
  ['a capture after a stall', [reserved, stalled, { type: 'operator.retry' }, captured]],
  ['a decline', [reserved, { type: 'gateway.declined' }]],
  ['a cancel request that came first', [cancel]],
  ['a refund', [reserved, captured, cancel, reversed]],
  ['a manual settlement', [reserved, captured, cancel, stalled, { type: 'operator.settle' }]],
])(
  'rebuilds %s from any backup, with its events in any order and any number of times',
  async (_name, history) => {
    const { payment, events } = decideAll(undefined, history);
    const { status, reason, refundedCents, settledManually } = payment;
    const shuffledEvents = fc.shuffledSubarray([...events, ...events], { minLength: events.length * 2 });
    const property = fc.property(fc.nat(history.length), shuffledEvents, (backupLength, lostEvents) => {
      const backup = decideAll(undefined, history.slice(0, backupLength)).payment;
      expect(decideAll(backup, lostEvents.map(toRestoreInput))).toMatchObject({
        payment: { status, reason, refundedCents, settledManually, stallCause: null },
        events: [],
        scheduledKinds: [],
      });
    });
    await fc.assert(property, { seed: 1 });
  },
);

it('refunds a rebuilt capture on a cancel request, and does not charge it again', () => {
  const capture = toRestoreInput({ type: 'payment.captured', orderId, amountCents: 2_400 });
  expect(decideAll(undefined, [capture, reserved, cancel])).toMatchObject({
    payment: { status: 'REVERSING', amountCents: 2_400 },
    scheduledKinds: ['reverse'],
  });
});

it.each([
  ['charge', [reserved], { type: 'payment.captured', amountCents: 2_400 }],
  ['charge', [reserved], { type: 'payment.declined', reason: 'payment_declined' }],
  ['charge', [reserved], { type: 'payment.reversed', reason: 'customer_request', refundedCents: 0 }],
  ['reverse', [reserved, cancel], { type: 'payment.reversed', reason: 'customer_request', refundedCents: 0 }],
])("removes the backup's %s job once its outcome is restored (%#)", (jobKind, pastInputs, event) => {
  const { payment } = decideAll(undefined, pastInputs);
  expect(decidePayment(payment, toRestoreInput({ orderId, ...event }), context).unschedule).toBe(jobKind);
});
