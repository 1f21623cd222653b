// What the Stripe adapter must do beyond the contract of every gateway.
import { describe, expect, it } from 'vitest';
import { AMOUNT_CENTS, createPayment, getValue, prepareCharge, retryUntilFinal } from './calls.ts';
import { defineGatewayContract } from './contract.ts';

/**
 * Defines the whole contract for the `target` of `createStripeTarget`. Each option is false if the server behind it
 * lacks that feature, and the tests that need the feature are then skipped.
 */
export function defineStripeContract(
  target,
  {
    refundsOnce = true,
    listsByDate = true,
    namesBadParameters = true,
    delaysRefunds = true,
    delaysCharges = true,
    completesChallenges = true,
  } = {},
) {
  defineGatewayContract(target, { refundsOnce });

  const prepare = (card = 'accepted', gateway = target.gateway) =>
    prepareCharge(gateway, createPayment(target.cards[card]));
  const getIntent = ({ intentId }) => target.callApi(`/payment_intents/${intentId}`);
  const reverse = (call) => retryUntilFinal(target.gateway.reverse, call);

  async function prepareAndCharge(card = 'accepted', expectedStatus = 'captured', gateway = target.gateway) {
    const call = await prepare(card, gateway);
    expect(await getValue(gateway.charge(call))).toBe(expectedStatus);
    return call;
  }

  describe('an intent', () => {
    it('has the order id, and the amount in the smallest unit of a zero-decimal currency', async () => {
      const call = await prepare('accepted', target.createGateway({ currency: 'jpy' }));
      expect(await getIntent(call)).toMatchObject({
        status: 'requires_confirmation',
        amount: AMOUNT_CENTS,
        currency: 'jpy',
        metadata: { order_id: call.orderId },
      });
    });

    it('is canceled before its decline is reported, so that it cannot be confirmed again', async () => {
      expect(await getIntent(await prepareAndCharge('declined', 'declined'))).toMatchObject({
        status: 'canceled',
      });
    });

    it.runIf(namesBadParameters)(
      'is not created for an unknown payment method, which is a decline',
      async () => {
        expect(await getValue(target.gateway.intents.prepare(createPayment('pm_unknown')))).toBe('declined');
      },
    );
  });

  describe('3-D Secure', () => {
    it('is waited for, and a reversal ends the wait', async () => {
      const call = await prepareAndCharge('authentication', 'authentication');
      expect(await getValue(target.gateway.getStatus(call))).toBe('authentication');
      expect(await reverse(call)).toEqual({ status: 'reversed', refundedCents: 0 });
      expect(await getIntent(call)).toMatchObject({ status: 'canceled' });
    });

    it.runIf(completesChallenges).each([
      [true, 'captured', 'succeeded'],
      [false, 'declined', 'canceled'],
    ])('with the result %s makes the charge %s', async (isPassed, expectedStatus, expectedIntentStatus) => {
      const call = await prepareAndCharge('authentication', 'authentication');
      await target.completeChallenge(call, isPassed);
      expect(await getValue(target.gateway.getStatus(call))).toBe(expectedStatus);
      expect(await getIntent(call)).toMatchObject({ status: expectedIntentStatus });
    });
  });

  describe.runIf(listsByDate)('after a restore that lost the id of an intent', () => {
    const recover = (call) => getValue(target.gateway.intents.recover({ ...call, intentId: undefined }));

    it('a charged intent is found, and a reversal refunds it', async () => {
      const call = await prepareAndCharge();
      expect(await recover(call)).toEqual({ intentId: call.intentId });
      expect(await reverse({ ...call, intentId: undefined })).toEqual({
        status: 'reversed',
        refundedCents: AMOUNT_CENTS,
      });
      expect(await target.readMoney(call)).toEqual({ charges: 1, refunds: 1, netCents: 0 });
    });

    it('an unconfirmed intent is canceled, so that a confirm in transit takes nothing', async () => {
      const call = await prepare();
      expect(await recover(call)).toBe('none');
      expect(await getValue(target.gateway.charge(call))).toBe('declined');
    });
  });

  it.runIf(listsByDate)("the records show the shop's charges and refunds, and no other payment", async () => {
    const sinceMs = Date.now();
    const [kept, refunded] = [await prepareAndCharge(), await prepareAndCharge()];
    await reverse(refunded);
    const declined = await prepareAndCharge('declined', 'declined');
    const foreign = await prepareAndCharge(
      'accepted',
      'captured',
      target.createGateway({ shopId: 'another-shop' }),
    );
    const calls = [kept, refunded, declined, foreign];
    const expectedRecords = [
      { orderId: kept.orderId, charges: 1, refunds: 0, netCents: AMOUNT_CENTS },
      { orderId: refunded.orderId, charges: 1, refunds: 1, netCents: 0 },
    ];
    expect((await getValue(target.records.listByOrder(calls))).records).toEqual(expectedRecords);

    const { records } = await getValue(target.records.listPage({ sinceMs }));
    const ownRecords = records.filter((record) => calls.some(({ orderId }) => orderId === record.orderId));
    expect(ownRecords).toEqual(expect.arrayContaining(expectedRecords));
    expect(ownRecords).toHaveLength(2);
  });

  it.runIf(delaysCharges)('a charge that is processing is waited for, and then refunded', async () => {
    const call = await prepareAndCharge('processing', 'processing');
    expect(await reverse(call)).toEqual({ status: 'reversed', refundedCents: AMOUNT_CENTS });
    expect(await target.readMoney(call)).toEqual({ charges: 1, refunds: 1, netCents: 0 });
  });

  it.runIf(delaysRefunds)('a pending refund is not reported as done, and is not sent again', async () => {
    const call = await prepareAndCharge('pendingRefund');
    expect(await getValue(target.gateway.reverse(call))).toEqual({ status: 'pending', action: 'refund' });
    await getValue(target.gateway.reverse(call));
    expect((await target.callApi(`/refunds?payment_intent=${call.intentId}`)).data).toHaveLength(1);
  });

  it.runIf(delaysRefunds)(
    'a refund that fails is reported as money owed, and is not sent again',
    async () => {
      const call = await prepareAndCharge('failingRefund');
      const pollOptions = { timeout: 240_000, interval: 1_000 };
      await expect
        .poll(() => reverse(call), pollOptions)
        .toEqual({ status: 'refund_failed', failedRefunds: 1, owedCents: AMOUNT_CENTS });
      await expect
        .poll(() => getValue(target.records.listOrdersWithFailedRefund()), pollOptions)
        .toContain(call.orderId);
      expect((await target.callApi(`/refunds?payment_intent=${call.intentId}`)).data).toHaveLength(1);
    },
  );
}
