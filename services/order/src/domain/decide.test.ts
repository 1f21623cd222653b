import { describe, expect, it } from 'vitest';
import { DEADLINE_MS, given, inputs, NOW_MS } from './order.fixture.ts';

const { place, cancel, deadline, mailed, mailRefused, mailFailed } = inputs;
const { reserved, rejected, committed, released, captured, declined, reversed } = inputs;
const { overdue, stalled, mailStalled, retry, settle } = inputs;
const overdueAtDeadline = { ...overdue, nowMs: DEADLINE_MS };
const expired = [place, overdueAtDeadline, deadline];
const approved = [place, reserved, captured];
const completed = [...approved, committed, mailed];

describe('placing', () => {
  it('starts the saga, and keeps the address out of the event', () => {
    const { events } = given()
      .when(place)
      .thenBecomes(
        { status: 'APPROVAL_PENDING' },
        { type: 'order.placed', paymentToken: 'card_ok', deadlineAtMs: NOW_MS + 30_000 },
      );
    expect(JSON.stringify(events)).not.toContain(place.request.email);
  });

  it.each([
    [3_000, 2_400, 3_000],
    [0, 2_400, 0],
    [null, 2_400, 2_400],
    [null, null, null],
  ])('with maximum %s and quote %s has the ceiling %s', (maxTotalCents, quoteCents, ceilingCents) => {
    given()
      .when({ ...place, quoteCents, request: { ...place.request, maxTotalCents } })
      .thenBecomes({}, { ceilingCents });
  });

  it('creates the order once, and ignores events for an unknown order', () => {
    given(place).when(place).thenDoesNothing();
    given().when(captured).thenDoesNothing();
  });
});

describe('the forward path', () => {
  it('approves on the capture, even before the reservation is reported, and queues the mail', () => {
    const { schedule } = given(place)
      .when(captured)
      .thenBecomes({ status: 'APPROVED', mail: 'queued' }, { type: 'order.approved' });
    expect(schedule).toEqual({
      kind: 'mail',
      payload: { to: 'ada@example.com', totalCents: 2_400, items: place.request.items },
    });
  });

  it.each([
    [committed, mailed],
    [mailed, committed],
    [committed, mailRefused],
  ])('completes after both $0.type and $1.type', (first, second) => {
    given(...approved)
      .when(first)
      .thenBecomes({ status: 'APPROVED' });
    given(...approved, first)
      .when(second)
      .thenBecomes(
        { status: 'COMPLETED', completedAtMs: NOW_MS },
        { type: 'order.completed', totalCents: 2_400 },
      );
  });

  it('stays approved while the mailer fails', () => {
    given(...approved, committed)
      .when(mailFailed)
      .thenBecomes({ status: 'APPROVED', mailFailures: 1 });
  });
});

describe('a cancel request', () => {
  it.each([
    ['a pending order for the customer', [place], cancel, 'customer_request'],
    ['a completed order for the customer', completed, cancel, 'customer_request'],
    ['a pending order at its deadline', [place, overdueAtDeadline], deadline, 'deadline_exceeded'],
  ])('cancels %s', (_title, pastInputs, input, reason) => {
    given(...pastInputs)
      .when(input)
      .thenBecomes({ status: 'CANCEL_PENDING', reason }, { type: 'order.cancel_requested', reason });
  });

  it.each([cancel, deadline])('ignores $type while approved, and once it is being canceled', (input) => {
    given(...approved)
      .when(input)
      .thenDoesNothing();
    given(place, cancel).when(input).thenDoesNothing();
    given(place, rejected).when(input).thenDoesNothing();
  });

  it('expires an order only after its request was repeated at or after the deadline', () => {
    given(place).when(deadline).thenDoesNothing();
    given(place, { ...overdue, nowMs: DEADLINE_MS - 1 })
      .when(deadline)
      .thenDoesNothing();
  });

  it('does not expire an order whose repeat was answered with the capture', () => {
    given(place, overdueAtDeadline, { ...captured, repeat: true })
      .when(deadline)
      .thenDoesNothing();
  });

  it('never expires a completed order', () => {
    given(...completed)
      .when(deadline)
      .thenDoesNothing();
  });

  it('is not reverted by a late capture', () => {
    given(place, cancel).when(captured).thenBecomes({ status: 'CANCEL_PENDING', mail: 'none' });
  });
});

describe('compensating', () => {
  it('needs only the rejection, since nothing can have been charged', () => {
    given(place)
      .when(rejected)
      .thenBecomes({ status: 'CANCELED' }, { type: 'order.canceled', reason: 'out_of_stock' });
  });

  it.each([
    [declined, released],
    [released, declined],
  ])('after a decline waits for both $0.type and $1.type', (first, second) => {
    given(place).when(first).thenBecomes({ status: 'CANCEL_PENDING' });
    given(place, first)
      .when(second)
      .thenBecomes({ status: 'CANCELED' }, { type: 'order.canceled', reason: 'payment_declined' });
  });

  it.each([
    [reversed, released],
    [released, reversed],
  ])('after the deadline waits for both $0.type and $1.type, and keeps its first reason', (first, second) => {
    given(...expired)
      .when(first)
      .thenBecomes({ status: 'CANCEL_PENDING' });
    given(...expired, first)
      .when(second)
      .thenBecomes({ status: 'CANCELED' }, { type: 'order.canceled', reason: 'deadline_exceeded' });
  });

  it('keeps completedAtMs of a canceled order', () => {
    given(...completed, cancel, released)
      .when(reversed)
      .thenBecomes({ status: 'CANCELED', completedAtMs: NOW_MS }, { type: 'order.canceled' });
  });
});

describe('a late success', () => {
  const cancelRequest = { type: 'order.cancel_requested', reason: 'out_of_stock', repeat: true };

  it.each([reserved, committed, captured])(
    '$type for a rejected order causes a cancel request',
    (success) => {
      given(place, rejected)
        .when(success)
        .thenBecomes({ status: 'CANCELED', repeatedAtMs: NOW_MS }, cancelRequest);
    },
  );

  it('causes no second request while the first is unanswered', () => {
    given(place, rejected, reserved).when(captured).thenBecomes({ status: 'CANCELED', payment: 'captured' });
  });

  it('is repeated until both compensations are reported, and publishes no second cancellation', () => {
    const pastInputs = [place, rejected, reserved, captured, released];
    given(...pastInputs)
      .when({ ...overdue, lastRepeatedAtMs: NOW_MS })
      .thenBecomes({ status: 'CANCELED' }, cancelRequest);
    given(...pastInputs)
      .when(reversed)
      .thenBecomes({ status: 'CANCELED', repeatedAtMs: null });
  });

  it.each([committed, captured])('$type causes nothing if it is already compensated', (success) => {
    given(place, reserved, cancel, released, reversed).when(success).thenDoesNothing();
  });
});

describe('a rejection after a success', () => {
  const cancelRequest = { type: 'order.cancel_requested', reason: 'out_of_stock' };

  it('requests the compensations', () => {
    given(place, reserved).when(rejected).thenBecomes({ status: 'CANCEL_PENDING' }, cancelRequest);
  });

  it('unschedules the mail of an approved order', () => {
    const { unschedule } = given(...approved)
      .when(rejected)
      .thenBecomes({ status: 'CANCEL_PENDING', mail: 'skipped' }, cancelRequest);
    expect(unschedule).toBe('mail');
  });

  it('does not cancel a completed order', () => {
    given(...completed)
      .when(rejected)
      .thenDoesNothing();
  });
});

describe('a stalled payment', () => {
  it.each([
    ['APPROVAL_PENDING', [place, reserved]],
    ['CANCEL_PENDING', [...completed, cancel]],
  ])('records its cause in %s, once', (status, pastInputs) => {
    given(...pastInputs)
      .when(stalled)
      .thenBecomes({ status, stallCause: stalled.cause });
    given(...pastInputs, stalled)
      .when(stalled)
      .thenDoesNothing();
  });

  it.each([
    ['a retry', [place], { ...stalled, cause: null }],
    ['a capture', [place], captured],
    ['a reversal', [place, cancel], reversed],
  ])('is cleared by %s', (_name, pastInputs, input) => {
    expect(given(...pastInputs, stalled, input).state.stallCause).toBeNull();
  });

  it('is ignored if it arrives after the outcome of the payment', () => {
    given(...approved)
      .when(stalled)
      .thenDoesNothing();
    given(place, cancel, reversed).when(stalled).thenDoesNothing();
  });

  it('keeps a manual settlement, even if an ordinary reversal is reported as well', () => {
    const settled = { ...reversed, settledManually: true };
    given(place, cancel, released)
      .when(settled)
      .thenBecomes({ status: 'CANCELED', payment: 'settled' }, { type: 'order.canceled' });
    given(place, cancel, reversed).when(settled).thenBecomes({ payment: 'settled' });
    given(place, cancel, settled).when(reversed).thenDoesNothing();
  });
});

describe('a stalled mail', () => {
  const pastInputs = [...approved, committed, mailStalled];

  it('keeps the order approved, and records the cause', () => {
    expect(given(...pastInputs).state).toMatchObject({ status: 'APPROVED', stallCause: mailStalled.cause });
  });

  it('is resumed by a retry', () => {
    expect(
      given(...pastInputs)
        .when(retry)
        .thenBecomes({ mail: 'queued', stallCause: null }).resume,
    ).toBe('mail');
  });

  it('is skipped by a settlement, which completes the order', () => {
    const { unschedule } = given(...pastInputs)
      .when(settle)
      .thenBecomes({ status: 'COMPLETED', stallCause: null }, { type: 'order.completed', mail: 'skipped' });
    expect(unschedule).toBe('mail');
  });

  it.each([settle, mailStalled])('ignores $type unless the mail is queued', (input) => {
    given(place).when(input).thenDoesNothing();
    given(...completed)
      .when(input)
      .thenDoesNothing();
  });
});
