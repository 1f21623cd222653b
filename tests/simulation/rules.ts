import { coordinateDecision } from '@backstitch/saga/coordination';
import { createMessageParser } from '@backstitch/saga/message-parser';
import { createMessageRouter } from '@backstitch/saga/routing';
import { decideOrder } from '../../services/order/src/domain/decide.ts';
import { getProgress } from '../../services/order/src/domain/progress.ts';
import { getCommandData } from '../../services/order/src/domain/requests.ts';
import { planCharge, planPreparation } from '../../services/payment/src/domain/charge-plan.ts';
import { decidePayment } from '../../services/payment/src/domain/decide.ts';
import type { Payment } from '../../services/payment/src/domain/payment.ts';
import {
  confirmIntent,
  getIntentStatus,
  prepareIntent,
  recoverIntent,
  reversePayment,
} from '../../services/payment/src/domain/stripe-protocol.ts';
import { decideReservation } from '../../services/product/src/domain/decide.ts';
import { moveRestoredUnits } from '../../services/product/src/domain/restore.ts';
import { moveUnits } from '../../services/product/src/domain/stock-level.ts';
import { type AddedParticipant, addedParticipants } from './added-participants.ts';
import { reverseByKey } from './providers.ts';
import { sampleParticipants } from './sample-steps.ts';

/** Models the SQL statement that Payment runs once its lost events are applied. */
function markPossiblySent(payment: Payment): Payment {
  return payment.status === 'CHARGING' ? { ...payment, possiblySent: true } : payment;
}

/** The code under test: the saga library, the services' domain functions, and the behavior that they require of the gateway, the store and the timers. */
export const realRules = {
  createMessageParser,
  createMessageRouter,
  coordinateDecision,
  orchestrator: { getProgress, getCommandData },
  decideOrder,
  decideReservation,
  moveUnits,
  moveRestoredUnits,
  decidePayment,
  planCharge,
  planPreparation,
  prepareIntent,
  confirmIntent,
  getIntentStatus,
  recoverIntent,
  reversePayment,
  shouldPollWhilePending: true,
  shouldPollForFailedRefunds: true,
  markPossiblySent,
  reverseByKey,
  addedParticipants: { ...sampleParticipants, ...addedParticipants } as Record<string, AddedParticipant>,
};
export type Rules = typeof realRules;
