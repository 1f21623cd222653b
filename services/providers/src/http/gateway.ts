import {
  chargeRequestSchema,
  idempotencyKeySchema,
  reversalRequestSchema,
  testCards,
} from '@backstitch/contracts';
import { sendJson, validateRequestHeader, validateRequestValue } from '@backstitch/runtime';
import { Router } from 'express';
import type { Ledger } from '../store/ledger.ts';
import { createCardNetwork } from './test-cards.ts';

const STATUS_BY_OUTCOME = { captured: 200, declined: 402, barred: 409 };

/** Returns the routes of the simulated payment gateway. `paymentToken` selects one of the `testCards`. */
export function createGatewayRouter(ledger: Ledger): Router {
  const callCardNetwork = createCardNetwork();

  return Router()
    .post('/gateway/charges', async (request, response) => {
      const key = validateRequestHeader(idempotencyKeySchema, request, 'Idempotency-Key');
      const { orderId, amountCents, paymentToken } = validateRequestValue(chargeRequestSchema, request.body);
      const card = testCards.find((name) => name === paymentToken.toLowerCase()) ?? 'card_declined';
      await callCardNetwork(card, key);
      const cardOutcome = card === 'card_declined' ? 'declined' : 'captured';
      const { outcome, isFirstRequest } = await ledger.recordCharge({
        key,
        orderId,
        amountCents,
        outcome: cardOutcome,
      });
      // The charge is committed, and the response is never sent.
      if (card === 'card_lost_reply' && isFirstRequest) return;
      sendJson(response, STATUS_BY_OUTCOME[outcome], { outcome });
    })
    .get('/gateway/charges/:key', async (request, response) => {
      const key = validateRequestValue(idempotencyKeySchema, request.params.key, 'key');
      const outcome = await ledger.findChargeOutcome({ key });
      sendJson(response, outcome === 'none' ? 404 : 200, { outcome });
    })
    .post('/gateway/reversals', async (request, response) => {
      const key = validateRequestHeader(idempotencyKeySchema, request, 'Idempotency-Key');
      const { orderId } = validateRequestValue(reversalRequestSchema, request.body);
      const { refundedCents } = await ledger.recordReversal({ key, orderId });
      sendJson(response, 200, { outcome: 'reversed', refundedCents });
    });
}
