import { NO_CHANGE } from '@backstitch/saga/decision';
import { type Rules, realRules } from '../rules.ts';

/** Mutations of the three deciders. Each wraps the real rules to remove one guard. */
export const sagaGuards = {
  'product-tombstone': {
    decideReservation(reservation, event, ...rest) {
      const decision = realRules.decideReservation(reservation, event, ...rest);
      return reservation === undefined && event.type === 'stock.release'
        ? { events: decision.events }
        : decision;
    },
  },

  'payment-tombstone': {
    decidePayment(payment, input, context) {
      const decision = realRules.decidePayment(payment, input, context);
      return payment === undefined && input.type === 'payment.reverse'
        ? { events: decision.events }
        : decision;
    },
  },

  'barring-the-key': { reverseByKey: (charge) => charge && realRules.reverseByKey(charge) },

  'possibly-sent': {
    decidePayment(payment, input, context) {
      const isCancel = payment?.status === 'CHARGING' && input.type === 'payment.reverse';
      return realRules.decidePayment(
        isCancel ? { ...payment, possiblySent: false } : payment,
        input,
        context,
      );
    },
  },

  'state-check-on-gateway-result': {
    decidePayment(payment, input, context) {
      const isCapture = payment !== undefined && input.type === 'gateway.captured';
      return realRules.decidePayment(
        isCapture ? { ...payment, status: 'CHARGING' } : payment,
        input,
        context,
      );
    },
  },

  'waiting-for-the-reversal': {
    decideOrder: (order, input, nowMs) =>
      realRules.decideOrder(
        order && input.type === 'stock.released' ? { ...order, payment: 'reversed' } : order,
        input,
        nowMs,
      ),
  },

  'waiting-for-the-release': {
    decideOrder: (order, input, nowMs) =>
      realRules.decideOrder(
        order && input.type === 'payment.reversed' ? { ...order, stock: 'released' } : order,
        input,
        nowMs,
      ),
  },

  'unknown-is-not-declined': {
    decidePayment: (payment, input, context) =>
      realRules.decidePayment(
        payment,
        input.type === 'gateway.failed' ? { ...input, type: 'gateway.declined' } : input,
        context,
      ),
  },

  'refusal-is-not-declined': {
    decidePayment: (payment, input, context) =>
      input.type === 'gateway.stalled' && payment?.status === 'CHARGING'
        ? {
            ...realRules.decidePayment(payment, { ...input, type: 'gateway.declined' }, context),
            unschedule: 'charge',
          }
        : realRules.decidePayment(payment, input, context),
  },

  'reporting-a-stall': {
    decideOrder: (order, input, nowMs) =>
      input.type === 'payment.stalled' ? NO_CHANGE : realRules.decideOrder(order, input, nowMs),
  },

  'resuming-a-stalled-charge': {
    decidePayment(payment, input, context) {
      const decision = realRules.decidePayment(payment, input, context);
      return input.type === 'operator.retry' ? decision : { ...decision, resume: undefined };
    },
  },

  'repeating-a-request': {
    decideOrder(order, input, nowMs) {
      const decision = realRules.decideOrder(order, input, nowMs);
      return input.type === 'answer.overdue' && order?.status !== 'APPROVAL_PENDING'
        ? { state: decision.state }
        : decision;
    },
  },

  'product-answers-a-repeat': {
    decideReservation: (reservation, input, ...rest) =>
      realRules.decideReservation(
        reservation,
        'repeat' in input ? { ...input, repeat: false } : input,
        ...rest,
      ),
  },

  'payment-answers-a-repeat': {
    decidePayment: (payment, input, context) =>
      realRules.decidePayment(payment, 'repeat' in input ? { ...input, repeat: false } : input, context),
  },

  'asking-before-expiry': {
    decideOrder(order, input, nowMs) {
      const decision = realRules.decideOrder(order, input, nowMs);
      const isPastDeadline = order?.status === 'APPROVAL_PENDING' && nowMs >= order.deadlineAtMs;
      return input.type === 'answer.overdue' && isPastDeadline ? { state: decision.state } : decision;
    },
  },

  'compensating-a-late-success': {
    decideOrder: (order, input, nowMs) =>
      order?.status === 'CANCELED' ? NO_CHANGE : realRules.decideOrder(order, input, nowMs),
  },

  'price-at-placement': {
    decideReservation: (reservation, input, ...rest) =>
      realRules.decideReservation(
        reservation,
        input.type === 'stock.reserve' ? { ...input, placedAtMs: Number.POSITIVE_INFINITY } : input,
        ...rest,
      ),
  },
} satisfies Record<string, Partial<Rules>>;

/** Mutations of the rules for a restored database. */
export const recoveryGuards = {
  'rebuilding-orders': {
    decideOrder: (order, input, nowMs) =>
      input.type === 'restore' ? NO_CHANGE : realRules.decideOrder(order, input, nowMs),
  },

  'rebuilding-reservations': {
    decideReservation: (reservation, input, ...rest) =>
      input.type === 'restore' ? NO_CHANGE : realRules.decideReservation(reservation, input, ...rest),
  },

  'rebuilding-payments': {
    decidePayment: (payment, input, context) =>
      input.type === 'restore' ? NO_CHANGE : realRules.decidePayment(payment, input, context),
  },

  'inferring-units': {
    moveRestoredUnits: (...args) =>
      realRules.moveRestoredUnits(...args).map((stockLevel) => ({
        ...stockLevel,
        available: stockLevel.available - stockLevel.inferred,
        inferred: 0,
      })),
  },

  'possibly-sent-after-rebuild': { markPossiblySent: (payment) => payment },

  'possibly-sent-during-recovery': {
    decidePayment(payment, input, context) {
      const decision = realRules.decidePayment(payment, input, context);
      return input.type === 'payment.charge' && decision.state
        ? { ...decision, state: { ...decision.state, possiblySent: context.canCallNow } }
        : decision;
    },
  },

  'reversing-during-recovery': {
    decidePayment: (payment, input, context) =>
      realRules.decidePayment(
        payment,
        input,
        input.type === 'payment.reverse' ? { ...context, isRecovering: false } : context,
      ),
  },

  'past-deadline-during-recovery': {
    decidePayment(payment, input, context) {
      const isPastDeadline = input.type === 'payment.charge' && context.nowMs >= input.deadlineAtMs;
      return realRules.decidePayment(
        payment,
        input,
        isPastDeadline ? { ...context, isRecovering: false } : context,
      );
    },
  },
} satisfies Record<string, Partial<Rules>>;
