import { createDeciderSpecification } from '@backstitch/saga/testing';
import { describe, expect, it } from 'vitest';
import { decidePayment } from './decide.ts';

const DEADLINE_MS = 30_000;
const orderId = 'order-1';
const given = createDeciderSpecification(
  (payment, { nowMs = 0, canCallNow = true, isRecovering = false, ...input }) =>
    decidePayment(payment, { orderId, ...input }, { nowMs, canCallNow, isRecovering }),
);

const reserved = {
  type: 'payment.charge',
  totalCents: 2_400,
  paymentToken: 'card_ok',
  deadlineAtMs: DEADLINE_MS,
};
const reservedBehindOpenBreaker = { ...reserved, canCallNow: false };
const due = { type: 'charge.due' };
const captured = { type: 'gateway.captured' };
const declined = { type: 'gateway.declined' };
const timedOut = { type: 'gateway.failed', wasSent: true };
const reversed = { type: 'gateway.reversed', refundedCents: 2_400 };
const stalled = { type: 'gateway.stalled', cause: 'The gateway refused the call' };
const retry = { type: 'operator.retry' };
const settle = { type: 'operator.settle' };
const cancel = { type: 'payment.reverse', reason: 'customer_request' };

describe('payment.charge', () => {
  it('schedules the charge, and keeps the token only in the job', () => {
    const { schedule, state } = given()
      .when(reserved)
      .thenBecomes({ status: 'CHARGING', amountCents: 2_400, possiblySent: true });
    expect(schedule).toMatchObject({
      kind: 'charge',
      payload: { amountCents: 2_400, paymentToken: 'card_ok' },
    });
    expect(Object.values(state)).not.toContain('card_ok');
  });

  it('declines past the deadline, with no call', () => {
    const { schedule } = given()
      .when({ ...reserved, nowMs: DEADLINE_MS })
      .thenBecomes({ status: 'DECLINED' }, { type: 'payment.declined', reason: 'deadline_exceeded' });
    expect(schedule).toBeUndefined();
  });

  it('charges nothing on a duplicate, or after the cancel request', () => {
    given(reserved).when(reserved).thenDoesNothing();
    given(cancel).when(reserved).thenDoesNothing();
  });
});

describe('possiblySent', () => {
  it('is not set while the breaker blocks calls', () => {
    given().when(reservedBehindOpenBreaker).thenBecomes({ status: 'CHARGING', possiblySent: false });
  });

  it('is set when the charge comes due', () => {
    given(reservedBehindOpenBreaker).when(due).thenBecomes({ status: 'CHARGING', possiblySent: true });
  });

  it('is not set past the deadline, or after the cancel request', () => {
    given(reservedBehindOpenBreaker)
      .when({ ...due, nowMs: DEADLINE_MS })
      .thenDoesNothing();
    given(reservedBehindOpenBreaker, cancel).when(due).thenDoesNothing();
  });
});

describe('the result of a charge', () => {
  it('captures', () => {
    given(reserved)
      .when(captured)
      .thenBecomes({ status: 'CAPTURED' }, { type: 'payment.captured', amountCents: 2_400 });
  });

  it('declines', () => {
    given(reserved)
      .when(declined)
      .thenBecomes({ status: 'DECLINED' }, { type: 'payment.declined', reason: 'payment_declined' });
  });

  it('treats a timeout as an unknown outcome, not as a decline', () => {
    given(reserved, timedOut).when(timedOut).thenBecomes({ status: 'CHARGING', failedAttempts: 2 });
  });

  it('does not count a call that the breaker blocked', () => {
    given(reserved)
      .when({ ...timedOut, wasSent: false })
      .thenDoesNothing();
  });

  it.each([captured, declined, { type: 'gateway.barred' }])(
    'ignores $type after the cancel request',
    (result) => {
      given(reserved, cancel).when(result).thenDoesNothing();
      given(reserved, cancel, reversed).when(result).thenDoesNothing();
    },
  );
});

describe('payment.reverse', () => {
  it.each([
    ['nothing is known', []],
    ['the charge was never sent', [reservedBehindOpenBreaker]],
  ])('needs no gateway when %s', (_title, pastInputs) => {
    const { schedule, unschedule } = given(...pastInputs)
      .when(cancel)
      .thenBecomes(
        { status: 'REVERSED' },
        { type: 'payment.reversed', reason: 'customer_request', refundedCents: 0 },
      );
    expect([schedule, unschedule]).toEqual([undefined, 'charge']);
  });

  it.each([
    ['possibly sent', [reserved]],
    ['captured', [reserved, captured]],
  ])('asks the gateway to reverse a charge that was %s', (_title, pastInputs) => {
    const { schedule } = given(...pastInputs)
      .when(cancel)
      .thenBecomes({ status: 'REVERSING' });
    expect(schedule.kind).toBe('reverse');
  });

  it('does nothing after a decline, or on a duplicate', () => {
    given(reserved, declined).when(cancel).thenDoesNothing();
    given(reserved, cancel).when(cancel).thenDoesNothing();
    given(cancel).when(cancel).thenDoesNothing();
  });
});

describe('the result of a reversal', () => {
  it('reports what the gateway refunded', () => {
    given(reserved, captured, cancel)
      .when(reversed)
      .thenBecomes(
        { status: 'REVERSED', refundedCents: 2_400 },
        { type: 'payment.reversed', reason: 'customer_request', refundedCents: 2_400 },
      );
  });

  it('counts the failures of the reversal, and not those of the charge', () => {
    given(reserved, timedOut, cancel).when(timedOut).thenBecomes({ status: 'REVERSING', failedAttempts: 1 });
  });

  it('is reported once', () => {
    given(reserved, cancel, reversed).when(reversed).thenDoesNothing();
  });
});

describe('a repeated request', () => {
  const decideRepeat = (pastInputs, request) =>
    decidePayment(
      given(...pastInputs).state,
      { orderId, ...request, repeat: true },
      { nowMs: DEADLINE_MS, canCallNow: true, isRecovering: false },
    );

  it.each([
    [
      'stock.reserved in CAPTURED',
      [reserved, captured],
      reserved,
      { type: 'payment.captured', amountCents: 2_400 },
    ],
    [
      'stock.reserved in DECLINED',
      [reserved, declined],
      reserved,
      { type: 'payment.declined', reason: 'payment_declined' },
    ],
    [
      'stock.reserved for a stalled charge',
      [reserved, stalled],
      reserved,
      { type: 'payment.stalled', cause: stalled.cause },
    ],
    [
      'a cancel request in DECLINED',
      [reserved, declined],
      cancel,
      { type: 'payment.declined', reason: 'payment_declined' },
    ],
    [
      'a cancel request in REVERSED',
      [reserved, cancel, reversed],
      cancel,
      { type: 'payment.reversed', reason: 'customer_request', refundedCents: 2_400 },
    ],
    [
      'a cancel request for a stalled reversal',
      [reserved, cancel, stalled],
      cancel,
      { type: 'payment.stalled', cause: stalled.cause },
    ],
  ])('%s is answered with the outcome, and nothing else', (_name, pastInputs, request, expectedEvent) => {
    expect(decideRepeat(pastInputs, request)).toEqual({
      events: [{ ...expectedEvent, orderId, repeat: true }],
    });
  });

  it('is not answered while a call to the gateway is pending', () => {
    expect(decideRepeat([reserved], reserved)).toEqual({ events: [] });
    expect(decideRepeat([reserved, cancel], cancel)).toEqual({ events: [] });
  });

  it('starts the reversal if the original cancel request was lost', () => {
    expect(decideRepeat([reserved, captured], cancel)).toMatchObject({
      state: { status: 'REVERSING' },
      schedule: { kind: 'reverse' },
    });
  });
});

describe('a permanent refusal', () => {
  const waiting = [
    ['CHARGING', [reserved], 'charge'],
    ['REVERSING', [reserved, captured, cancel], 'reverse'],
  ];

  it.each(waiting)('keeps the status %s, and publishes its cause once', (status, pastInputs) => {
    given(...pastInputs)
      .when(stalled)
      .thenBecomes({ status, stallCause: stalled.cause }, { type: 'payment.stalled', cause: stalled.cause });
    given(...pastInputs, stalled)
      .when(stalled)
      .thenBecomes({ status });
  });

  it.each(waiting)('in %s is cleared by a retry, which resumes the job', (status, pastInputs, jobKind) => {
    const { resume } = given(...pastInputs, stalled)
      .when(retry)
      .thenBecomes({ status, stallCause: null }, { type: 'payment.stalled', cause: null });
    expect(resume).toBe(jobKind);
  });

  it('of a charge does not delay the reversal', () => {
    const decision = given(reserved, stalled)
      .when(cancel)
      .thenBecomes({ status: 'REVERSING', stallCause: null });
    expect(decision).toMatchObject({ schedule: { kind: 'reverse' }, resume: 'charge' });
  });

  it.each([
    ['REVERSING', [reserved, cancel]],
    ['REVERSED', [reserved, cancel, reversed]],
  ])('of a charge leaves no suspended job if it arrives in %s', (_status, pastInputs) => {
    expect(decidePayment(given(...pastInputs).state, { orderId, ...stalled }, { nowMs: 0 }).resume).toBe(
      'charge',
    );
  });

  it('of a reversal can be settled manually, which refunds nothing through the gateway', () => {
    const { unschedule } = given(reserved, captured, cancel, stalled)
      .when(settle)
      .thenBecomes(
        { status: 'REVERSED', settledManually: true, stallCause: null },
        { type: 'payment.reversed', refundedCents: 0, settledManually: true },
      );
    expect(unschedule).toBe('reverse');
  });

  it('of a charge cannot be settled, and a finished payment cannot be resolved', () => {
    given(reserved, stalled).when(settle).thenDoesNothing();
    given(reserved, captured).when(settle).thenDoesNothing();
    given(reserved, captured).when(retry).thenDoesNothing();
  });
});

describe('during a recovery', () => {
  it.each([0, DEADLINE_MS])('a charge at %d ms counts as possibly sent, and is not declined', (nowMs) => {
    const { schedule } = given()
      .when({ ...reservedBehindOpenBreaker, nowMs, isRecovering: true })
      .thenBecomes({ status: 'CHARGING', possiblySent: true });
    expect(schedule.kind).toBe('charge');
  });

  it.each([
    ['an unknown order', []],
    ['a charge that is stored as unsent', [reservedBehindOpenBreaker]],
  ])('a cancel request for %s goes to the gateway', (_name, pastInputs) => {
    const { schedule } = given(...pastInputs)
      .when({ ...cancel, isRecovering: true })
      .thenBecomes({ status: 'REVERSING' });
    expect(schedule.kind).toBe('reverse');
  });
});

describe('ledger.charged', () => {
  const charged = { type: 'ledger.charged' };

  it.each([
    ['DECLINED', [reserved, declined]],
    ['REVERSED', [cancel]],
  ])('reopens the reversal of a payment that is %s', (_status, pastInputs) => {
    expect(
      given(...pastInputs)
        .when(charged)
        .thenBecomes({ status: 'REVERSING' }).schedule.kind,
    ).toBe('reverse');
  });

  it.each([
    ['unknown', []],
    ['CHARGING', [reserved]],
    ['CAPTURED', [reserved, captured]],
    ['REVERSING', [reserved, cancel]],
    ['settled manually', [reserved, cancel, settle]],
  ])('changes nothing if the payment is %s', (_status, pastInputs) => {
    given(...pastInputs)
      .when(charged)
      .thenDoesNothing();
  });
});
