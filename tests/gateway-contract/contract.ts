// The contract of Payment's port `PaymentGateway`. Every adapter must pass it against every gateway that it supports.
import { describe, expect, it } from 'vitest';
import {
  AMOUNT_CENTS,
  type ContractTarget,
  createPayment,
  getValue,
  prepareCharge,
  retryUntilFinal,
} from './calls.ts';

const NO_MONEY_MOVED = { charges: 0, refunds: 0, netCents: 0 };
const CHARGED_ONCE = { charges: 1, refunds: 0, netCents: AMOUNT_CENTS };
const REFUNDED_ONCE = { charges: 1, refunds: 1, netCents: 0 };
const NOTHING_REFUNDED = { status: 'reversed', refundedCents: 0 };
const FULLY_REFUNDED = { status: 'reversed', refundedCents: AMOUNT_CENTS };
const NOT_CHARGED = expect.stringMatching(/^(barred|declined)$/);

/** Defines the tests that any gateway must pass. `target` is filled in before they run. */
export function defineGatewayContract(target: ContractTarget, { refundsOnce = true } = {}) {
  const prepare = (card = 'accepted') => prepareCharge(target.gateway, createPayment(target.cards[card]));
  const charge = (call) => getValue(target.gateway.charge(call));
  const reverse = (call) => retryUntilFinal(target.gateway.reverse, call);

  describe('a charge', () => {
    it('has no status and moves no money before it is sent', async () => {
      const call = await prepare();
      expect(await getValue(target.gateway.getStatus(call))).toBe('none');
      expect(await target.readMoney(call)).toMatchObject(NO_MONEY_MOVED);
    });

    it('captures the amount, and its status shows that', async () => {
      const call = await prepare();
      expect(await charge(call)).toBe('captured');
      expect(await getValue(target.gateway.getStatus(call))).toBe('captured');
      expect(await target.readMoney(call)).toMatchObject(CHARGED_ONCE);
    });

    it('is made once if it is repeated after a crash and after a failure', async () => {
      const call = await prepare();
      for (const failureCount of [0, 0, 1]) expect(await charge({ ...call, failureCount })).toBe('captured');
      expect(await target.readMoney(call)).toMatchObject(CHARGED_ONCE);
    });

    it('is made once by concurrent attempts', async () => {
      const call = await prepare();
      const attempts = [0, 0, 1].map((failureCount) =>
        retryUntilFinal(target.gateway.charge, { ...call, failureCount }),
      );
      expect(await Promise.all(attempts)).toEqual(['captured', 'captured', 'captured']);
      expect(await target.readMoney(call)).toMatchObject(CHARGED_ONCE);
    });

    it('stays declined, and leaves nothing to refund', async () => {
      const call = await prepare('declined');
      for (const failureCount of [0, 0, 1]) expect(await charge({ ...call, failureCount })).toBe('declined');
      expect(await getValue(target.gateway.getStatus(call))).toBe('declined');
      expect(await reverse(call)).toEqual(NOTHING_REFUNDED);
      expect(await target.readMoney(call)).toMatchObject(NO_MONEY_MOVED);
    });

    it('is not sent after the deadline', async () => {
      const call = await prepare();
      expect(await target.gateway.charge({ ...call, timeLeftMs: 0 })).toMatchObject({ kind: 'blocked' });
      expect(await target.readMoney(call)).toMatchObject(NO_MONEY_MOVED);
    });

    it('fails with a wrong API key, declines nobody, and succeeds with the right one', async () => {
      const call = await prepare();
      expect(await target.gatewayWithWrongKey.charge(call)).toMatchObject({
        kind: 'failed',
        reason: expect.stringMatching(/^credentials rejected/),
      });
      expect(await charge({ ...call, failureCount: 1 })).toBe('captured');
    });
  });

  describe('a reversal', () => {
    it('prevents a charge that arrives after it', async () => {
      const call = await prepare();
      expect(await reverse(call)).toEqual(NOTHING_REFUNDED);
      expect(await charge(call)).toEqual(NOT_CHARGED);
      expect(await reverse(call)).toEqual(NOTHING_REFUNDED);
      expect(await target.readMoney(call)).toMatchObject(NO_MONEY_MOVED);
    });

    it('refunds a charge once if it is repeated, and a late charge takes nothing', async () => {
      const call = await prepare();
      await charge(call);
      expect(await reverse({ ...call, wasCaptured: true })).toEqual(FULLY_REFUNDED);
      expect(await reverse({ ...call, wasCaptured: true, failureCount: 1 })).toEqual(FULLY_REFUNDED);
      await charge({ ...call, failureCount: 1 });
      expect(await target.readMoney(call)).toMatchObject(REFUNDED_ONCE);
    });

    it.runIf(refundsOnce)('refunds once with concurrent attempts', async () => {
      const call = await prepare();
      await charge(call);
      expect(await Promise.all([call, call, call].map(reverse))).toEqual(Array(3).fill(FULLY_REFUNDED));
      expect(await target.readMoney(call)).toMatchObject(REFUNDED_ONCE);
    });

    it.each([
      ['before', (call) => [reverse(call), retryUntilFinal(target.gateway.charge, call)]],
      ['after', (call) => [retryUntilFinal(target.gateway.charge, call), reverse(call)].reverse()],
    ])('that starts just %s the charge leaves the gateway with no money', async (_, startCalls) => {
      const call = await prepare();
      const [{ refundedCents }] = await Promise.all(startCalls(call));
      expect(await target.readMoney(call)).toMatchObject(refundedCents > 0 ? REFUNDED_ONCE : NO_MONEY_MOVED);
    });
  });
}
