import { idempotencyKeySchema, mailRequestSchema } from '@backstitch/contracts';
import { sendJson, validateRequestHeader, validateRequestValue } from '@backstitch/runtime';
import { Router } from 'express';
import type { Ledger } from '../store/ledger.ts';

/**
 * Returns the routes of the simulated mailer, which only records each mail. It permanently refuses `.invalid`
 * addresses.
 */
export function createMailerRouter(ledger: Ledger): Router {
  return Router()
    .post('/mailer/mails', async (request, response) => {
      const key = validateRequestHeader(idempotencyKeySchema, request, 'Idempotency-Key');
      const { orderId, to } = validateRequestValue(mailRequestSchema, request.body);
      const { refused } = await ledger.recordMail({ key, orderId, refused: /\.invalid$/i.test(to) });
      sendJson(response, refused ? 422 : 200, { outcome: refused ? 'refused' : 'sent' });
    })
    .get('/mailer/status', (_request, response) => sendJson(response, 200, { accepting: true }));
}
