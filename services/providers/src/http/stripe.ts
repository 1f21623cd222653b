import { challengeRequestSchema, orderIdSchema } from '@backstitch/contracts';
import { createProviderFaultMiddleware, type FaultRegistry } from '@backstitch/faults';
import { HttpProblem, sendJson, validateRequestValue } from '@backstitch/runtime';
import {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
  Router,
  urlencoded,
} from 'express';
import { getStripeFaultContext } from '../faults.ts';
import { findIntent, lockOrderIntents } from '../store/intents.ts';
import type { Account } from '../stripe/account.ts';
import { executeOnce } from '../stripe/idempotency.ts';
import { completeChallenge } from '../stripe/intent.ts';
import {
  type ReadOperation,
  readOperations,
  type WriteOperation,
  writeOperations,
} from '../stripe/operations.ts';
import { createErrorReply, type Reply, RequestRejection } from '../stripe/wire-format.ts';
import { getBearerToken, isSameKey } from './api-key.ts';
import { createCardNetwork } from './test-cards.ts';

const parseForm = urlencoded({ extended: true, type: () => true });

/** Stripe's requests are forms, while every other route takes JSON. */
export const parseStripeBody: RequestHandler = (request, response, next) =>
  request.url.startsWith('/v1/') ? parseForm(request, response, next) : next();

/** Rejects a request whose bearer token is not `secretKey`. Without `secretKey`, any test key is accepted. */
function requireSecretKey(secretKey: string | undefined): RequestHandler {
  return (request, _response, next) => {
    const token = getBearerToken(request);
    const isAccepted = secretKey === undefined ? /^[sr]k_test_/.test(token) : isSameKey(token, secretKey);
    next(isAccepted ? undefined : new RequestRejection(401, 'Invalid API Key provided.'));
  };
}

function sendReply(response: Response, { status, body, isReplay }: Reply): void {
  if (isReplay) response.setHeader('Idempotent-Replayed', 'true');
  sendJson(response, status, body);
}

/** Returns the routes under `/v1`: the part of Stripe's API that Payment uses, with the gateway's `faults`. */
export function createStripeRouter(
  account: Account,
  secretKey: string | undefined,
  faults: FaultRegistry,
): Router {
  const callCardNetwork = createCardNetwork();

  function runWrite(request: Request, operation: WriteOperation): Promise<Reply> {
    const objectKey = String(
      request.params.id ?? request.body?.payment_intent ?? request.get('Idempotency-Key'),
    );
    return account.runRequest(objectKey, (transaction) =>
      executeOnce(transaction.tx, request, { nowMs: transaction.nowMs, keyTtlMs: account.keyTtlMs }, () =>
        operation(request, transaction),
      ),
    );
  }

  function handleWrite(operation: WriteOperation): RequestHandler {
    return async (request, response) => sendReply(response, await runWrite(request, operation));
  }

  function handleRead(operation: ReadOperation): RequestHandler {
    return async (request, response) => sendJson(response, 200, await operation(request, account.sql));
  }

  const handleConfirm: RequestHandler = async (request, response) => {
    const intentId = String(request.params.id);
    const card = (await findIntent(account.sql, intentId))?.paymentMethod;
    await callCardNetwork(card, intentId);
    const reply = await runWrite(request, writeOperations.confirmIntent);
    // The charge is committed, and the response is never sent.
    if (card === 'card_lost_reply' && reply.status === 200 && !reply.isReplay) return;
    sendReply(response, reply);
  };

  /** Answers in Stripe's format. An injected 500 is stored under the request's key, and is replayed like any reply. */
  const handleError: ErrorRequestHandler = async (error, request, response, next) => {
    if (error instanceof RequestRejection) return sendReply(response, error.reply);
    if (!(error instanceof HttpProblem)) return next(error);
    const reply = createErrorReply(
      error.status,
      error.message,
      error.status === 429 ? { code: 'rate_limit' } : {},
    );
    response.set(error.extras.headers ?? {});
    const isStored = error.status === 500 && request.method === 'POST';
    sendReply(response, isStored ? await runWrite(request, async () => reply).catch(() => reply) : reply);
  };

  const api = Router()
    .use(requireSecretKey(secretKey), createProviderFaultMiddleware(faults, getStripeFaultContext))
    .post('/payment_intents', handleWrite(writeOperations.createIntent))
    .get('/payment_intents', handleRead(readOperations.listIntents))
    .get('/payment_intents/:id', handleRead(readOperations.retrieveIntent))
    .post('/payment_intents/:id/confirm', handleConfirm)
    .post('/payment_intents/:id/cancel', handleWrite(writeOperations.cancelIntent))
    .post('/refunds', handleWrite(writeOperations.createRefund))
    .get('/refunds', handleRead(readOperations.listRefunds))
    .get('/events', handleRead(readOperations.listEvents))
    .use(({ method, path }, _response, next) =>
      next(new RequestRejection(404, `Unrecognized request URL (${method}: /v1${path}).`)),
    )
    .use(handleError);
  return Router().use('/v1', api);
}

/** Returns the route that stands in for the bank's 3-D Secure page. */
export function createChallengeRouter(account: Account): Router {
  return Router().post('/stripe/challenges/:orderId', async (request, response) => {
    const orderId = validateRequestValue(orderIdSchema, request.params.orderId, 'orderId');
    const { outcome } = validateRequestValue(challengeRequestSchema, request.body);
    const completed = await account.runTransaction(async ({ tx, applyChange }) => {
      const intent = (await lockOrderIntents(tx, orderId)).find(({ status }) => status === 'requires_action');
      return intent && applyChange(completeChallenge(intent, outcome));
    });
    if (completed === undefined) throw new HttpProblem(409, 'This order has no open 3-D Secure challenge.');
    response.json({ outcome });
  });
}
