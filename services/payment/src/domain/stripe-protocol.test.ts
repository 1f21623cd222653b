import { describe, expect, it } from 'vitest';
import { confirmIntent, getIntentStatus, recoverIntent, reversePayment } from './stripe-protocol.ts';

const createIntent = (status, id = 'pi_1') => ({ id, status, amountCents: 500 });
const createRefund = (status, amountCents = 500) => ({ status, amountCents });

/** Runs `steps`, which must make exactly the requests of `exchanges`, each a pair of an operation and its reply. */
function runSteps(steps, ...exchanges) {
  let step = steps.next();
  for (const [operation, reply] of exchanges) {
    expect(step.value).toMatchObject({ operation });
    step = steps.next(reply);
  }
  expect(step.done).toBe(true);
  return step.value;
}

const rejectCancel = (status) => [
  ['cancelIntent', 'rejected'],
  ['retrieveIntent', createIntent(status)],
];

describe('a charge', () => {
  it.each([
    ['succeeded', 'captured'],
    ['requires_action', 'authentication'],
    ['processing', 'processing'],
  ])('whose intent is %s has the status %s', (status, expected) => {
    expect(runSteps(confirmIntent('pi_1'), ['confirmIntent', createIntent(status)])).toBe(expected);
  });

  it('is declined only once its intent is canceled', () => {
    const decline = [
      ['confirmIntent', 'rejected'],
      ['retrieveIntent', createIntent('declined')],
    ];
    expect(runSteps(confirmIntent('pi_1'), ...decline, ['cancelIntent', createIntent('canceled')])).toBe(
      'declined',
    );
    expect(runSteps(confirmIntent('pi_1'), ...decline, ...rejectCancel('succeeded'))).toBe('captured');
  });

  it('has no outcome while its intent is unconfirmed', () => {
    expect(runSteps(getIntentStatus('pi_1'), ['retrieveIntent', createIntent('unconfirmed')])).toBe('none');
  });
});

describe('a reversal', () => {
  const reverse = (failedRefunds = 0) => reversePayment({ intentId: 'pi_1', deadlineAtMs: 0, failedRefunds });

  it('ends with a canceled intent, and waits for one that is processing', () => {
    expect(runSteps(reverse(), ...rejectCancel('canceled'))).toEqual({
      status: 'reversed',
      refundedCents: 0,
    });
    expect(runSteps(reverse(), ...rejectCancel('processing'))).toEqual({
      status: 'pending',
      action: 'processing',
    });
  });

  it.each([
    [['succeeded'], { status: 'reversed', refundedCents: 500 }],
    [['succeeded', 'failed'], { status: 'reversed', refundedCents: 500 }],
    [['pending', 'failed'], { status: 'pending', action: 'refund' }],
    [['failed'], { status: 'refund_failed', failedRefunds: 1, owedCents: 500 }],
  ])('sends no refund after the refunds %s', (statuses, expected) => {
    const refunds = statuses.map((status) => createRefund(status));
    expect(runSteps(reverse(), ...rejectCancel('succeeded'), ['listRefunds', refunds])).toEqual(expected);
  });

  it.each([
    [createRefund('succeeded', 300), { status: 'reversed', refundedCents: 500 }],
    [createRefund('pending', 300), { status: 'pending', action: 'refund' }],
    [createRefund('failed', 300), { status: 'refund_failed', failedRefunds: 2, owedCents: 300 }],
    ['rejected', { status: 'pending', action: 'refund' }],
  ])('refunds the rest after a partial refund and a known failure: %o', (reply, expected) => {
    const listing = ['listRefunds', [createRefund('failed', 300), createRefund('succeeded', 200)]];
    expect(runSteps(reverse(1), ...rejectCancel('succeeded'), listing, ['createRefund', reply])).toEqual(
      expected,
    );
  });
});

it('recovers an intent whose confirm arrives during the search, and cancels the other', () => {
  const listing = ['listIntents', [createIntent('unconfirmed'), createIntent('unconfirmed', 'pi_2')]];
  const cancel = ['cancelIntent', createIntent('canceled', 'pi_2')];
  expect(runSteps(recoverIntent(0), listing, ...rejectCancel('succeeded'), cancel)).toEqual({
    intentId: 'pi_1',
  });
});
