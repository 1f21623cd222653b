import { createDeciderSpecification } from '@backstitch/saga/testing';
import { describe, expect, it } from 'vitest';
import { planPreparation } from './charge-plan.ts';
import { decidePayment } from './decide.ts';

const given = createDeciderSpecification((payment, { isRecovering = false, ...input }) =>
  decidePayment(
    payment,
    { orderId: 'order-1', ...input },
    { nowMs: 0, canCallNow: true, isRecovering, needsIntent: true },
  ),
);

const charge = { type: 'payment.charge', totalCents: 2_400, paymentToken: 'pm_1', deadlineAtMs: 30_000 };
const prepared = { type: 'gateway.prepared', intentId: 'pi_1', paymentToken: 'pm_1' };
const captured = { type: 'gateway.captured' };
const challenged = { type: 'gateway.pending', action: 'authentication' };
const cancel = { type: 'payment.reverse', reason: 'customer_request' };
const reversed = { type: 'gateway.reversed', refundedCents: 2_400 };
const notified = { type: 'gateway.notified' };
const refundFailed = { type: 'gateway.refund_failed', failedRefunds: 1, owedCents: 2_400 };
const refunded = [charge, prepared, captured, cancel, reversed];
const toRestoreInput = (event) => ({
  type: 'restore',
  event: { orderId: 'order-1', ...event },
  occurredAtMs: 0,
});

describe('before the intent is stored', () => {
  it('cancels with no call, however often the job has run', () => {
    const { unschedule } = given(charge, { type: 'charge.due' })
      .when(cancel)
      .thenBecomes({ status: 'REVERSED' }, { type: 'payment.reversed', refundedCents: 0 });
    expect(unschedule).toBe('charge');
  });

  it('schedules the confirm in the commit that stores the id', () => {
    const { schedule } = given(charge).when(prepared).thenBecomes({ intentId: 'pi_1', possiblySent: true });
    expect(schedule).toMatchObject({ kind: 'charge', payload: { intentId: 'pi_1', amountCents: 2_400 } });
  });

  it('ignores a second intent, and one that follows the cancel request', () => {
    given(charge, prepared)
      .when({ ...prepared, intentId: 'pi_2' })
      .thenDoesNothing();
    given(charge, cancel).when(prepared).thenDoesNothing();
  });

  it('searches for a lost intent only after a restore, and prepares none after the deadline', () => {
    const restored = given({ ...charge, isRecovering: true }).state;
    expect(planPreparation(given(charge).state, 0)).toEqual({ shouldLookUp: false, shouldSend: true });
    expect(planPreparation(restored, 30_000)).toEqual({ shouldLookUp: true, shouldSend: false });
    expect(planPreparation(given(charge, prepared).state, 0)).toEqual({
      shouldLookUp: false,
      shouldSend: false,
    });
  });
});

describe('a pending action', () => {
  it('ends an unknown outcome, and ends with the status', () => {
    given(charge, prepared, { type: 'gateway.failed', wasSent: true })
      .when(challenged)
      .thenBecomes({ status: 'CHARGING', pendingAction: 'authentication', failedAttempts: 0 });
    given(charge, prepared, challenged)
      .when(cancel)
      .thenBecomes({ status: 'REVERSING', pendingAction: null });
  });

  it('does not reopen a challenge after the cancel request', () => {
    given(charge, prepared, cancel).when(challenged).thenDoesNothing();
  });
});

describe('a notification', () => {
  it('changes no state, and only makes a job ask the gateway', () => {
    expect(given(charge, prepared).when(notified).thenBecomes(undefined)).toEqual({ resume: 'charge' });
    expect(given(charge, prepared, cancel).when(notified).thenBecomes(undefined)).toEqual({
      resume: 'reverse',
    });
    const { schedule } = given(...refunded)
      .when(notified)
      .thenBecomes(undefined);
    expect(schedule).toMatchObject({ kind: 'reverse', payload: { intentId: 'pi_1', failedRefunds: 0 } });
  });

  it('does nothing for an unknown, paid or stalled payment', () => {
    for (const pastInputs of [[], [charge, prepared, captured], [...refunded, refundFailed]])
      given(...pastInputs)
        .when(notified)
        .thenDoesNothing();
  });
});

describe('a refund that fails', () => {
  it('reopens the payment as money owed, and waits for an operator', () => {
    const { schedule } = given(...refunded)
      .when(refundFailed)
      .thenBecomes({ status: 'REVERSING', refundedCents: 0 }, { type: 'payment.stalled', owedCents: 2_400 });
    expect(schedule).toBeUndefined();
  });

  it('is made again once an operator has seen the failure', () => {
    const retry = { type: 'operator.retry' };
    const { schedule } = given(...refunded, refundFailed)
      .when(retry)
      .thenBecomes({ stallCause: null }, { type: 'payment.stalled', cause: null, owedCents: 2_400 });
    expect(schedule).toMatchObject({ kind: 'reverse', payload: { failedRefunds: 1 } });
    given(...refunded, refundFailed, retry)
      .when(reversed)
      .thenBecomes(
        { status: 'REVERSED', failedRefunds: null },
        { type: 'payment.reversed', refundedCents: 2_400 },
      );
  });

  it('is not reopened after a manual settlement, even after a restore', () => {
    given(...refunded, refundFailed, { type: 'operator.settle' })
      .when(refundFailed)
      .thenDoesNothing();
    const event = { type: 'payment.reversed', reason: 'customer_request', refundedCents: 2_400 };
    const inputs = [event, { ...event, refundedCents: 0, settledManually: true }].map(toRestoreInput);
    for (const pastInputs of [inputs, inputs.toReversed()])
      given(...pastInputs)
        .when(refundFailed)
        .thenDoesNothing();
  });
});

it('refunds a restored payment by the intent that its event names', () => {
  const { events } = given(charge, prepared)
    .when(captured)
    .thenBecomes({ status: 'CAPTURED' }, { type: 'payment.captured', intentId: 'pi_1' });
  const { schedule } = given(toRestoreInput(events[0])).when(cancel).thenBecomes({ status: 'REVERSING' });
  expect(schedule.payload).toMatchObject({ intentId: 'pi_1', wasCaptured: true });
});
