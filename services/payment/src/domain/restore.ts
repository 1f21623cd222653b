import type { EventFrom } from '@backstitch/contracts';
import { NO_CHANGE, type RestoreInput } from '@backstitch/saga/decision';
import type { Payment, PaymentDecision } from './payment.ts';
import { changeStatus, createUnsentPayment, isWaitingForGateway } from './payment.ts';

/**
 * Applies one of Payment's own events that its database has lost. The status only moves forward, so events may come
 * twice and in any order.
 */
export function restorePayment(
  stored: Payment | undefined,
  { event, occurredAtMs }: RestoreInput<EventFrom<'payment'>>,
): PaymentDecision {
  const payment = { ...(stored ?? createUnsentPayment(event, occurredAtMs)), possiblySent: true };
  switch (event.type) {
    case 'payment.captured': {
      if (payment.status !== 'CHARGING') return NO_CHANGE;
      const { amountCents, intentId = payment.intentId } = event;
      const state = { ...changeStatus(payment, 'CAPTURED', occurredAtMs), amountCents, intentId };
      return { state, unschedule: 'charge' };
    }
    case 'payment.declined': {
      if (payment.status !== 'CHARGING') return NO_CHANGE;
      const state = { ...changeStatus(payment, 'DECLINED', occurredAtMs), reason: event.reason };
      return { state, unschedule: 'charge' };
    }
    case 'payment.reversed': {
      // After a refund that failed late, a manual settlement is the payment's second `payment.reversed`.
      const isNewSettlement = event.settledManually && !payment.settledManually;
      if (payment.status !== 'CAPTURED' && !isWaitingForGateway(payment) && !isNewSettlement)
        return NO_CHANGE;
      const { reason, refundedCents, settledManually = null } = event;
      const amountCents = payment.amountCents || refundedCents;
      const reversed = { ...payment, reason, amountCents, refundedCents, settledManually };
      const unschedule = payment.status === 'CHARGING' ? 'charge' : 'reverse';
      return { state: changeStatus(reversed, 'REVERSED', occurredAtMs), unschedule };
    }
    case 'payment.stalled':
      // The call is made again, and stalls again if the gateway still refuses it. A poll finds a failed refund again.
      return NO_CHANGE;
  }
}
