// The endpoints of the simulated Stripe API. A returned error is stored under the request's idempotency key, and a
// thrown one is not.
import { randomBytes } from 'node:crypto';
import type { SqlClient } from '@backstitch/runtime';
import type { Request } from 'express';
import { findIntent, type IntentQuery, listIntents, lockIntent } from '../store/intents.ts';
import type { AccountTransaction } from './account.ts';
import {
  cancelIntent,
  confirmIntent,
  hasActiveRefund,
  type Intent,
  isOpen,
  type Refund,
  refundIntent,
} from './intent.ts';
import { createIntentId, findMetadataOrderId } from './intent-id.ts';
import { checkAmount, checkPaymentMethod, parameterSchemas, parseParameters } from './parameters.ts';
import {
  createErrorReply,
  getEventIntentId,
  type Reply,
  RequestRejection,
  toEventObject,
  toIntentObject,
  toListObject,
  toPaymentError,
  toRefundObject,
  toRefundObjects,
} from './wire-format.ts';

export type WriteOperation = (request: Request, transaction: AccountTransaction) => Promise<Reply>;
export type ReadOperation = (request: Request, sql: SqlClient) => Promise<object>;

const EVENT_RETENTION_MS = 30 * 86_400_000;

function requireIntent(intent: Intent | undefined, id: unknown): Intent {
  if (intent !== undefined) return intent;
  throw new RequestRejection(404, `No such payment_intent: '${id}'`, {
    code: 'resource_missing',
    param: 'intent',
  });
}

function createStateError(intent: Intent, action: string): Reply {
  const message = `You cannot ${action} this PaymentIntent because it has a status of ${intent.status}.`;
  return createErrorReply(400, message, {
    code: 'payment_intent_unexpected_state',
    payment_intent: toIntentObject(intent),
  });
}

/** Returns the list at `url` of the intents that `query` selects, each converted by `toObject`. */
async function listPage(
  sql: SqlClient,
  url: string,
  query: IntentQuery,
  toObject: (intent: Intent) => object,
): Promise<object> {
  if (query.afterId !== undefined) requireIntent(await findIntent(sql, query.afterId), query.afterId);
  const intents = await listIntents(sql, { ...query, limit: query.limit + 1 });
  return toListObject(url, intents.slice(0, query.limit).map(toObject), intents.length > query.limit);
}

export const writeOperations = {
  async createIntent({ body }, { nowMs, applyChange }) {
    const { amount, currency, metadata, payment_method } = parseParameters(
      parameterSchemas.createIntent,
      body,
    );
    checkAmount(amount);
    checkPaymentMethod(payment_method);
    const id = createIntentId(findMetadataOrderId(metadata), nowMs);
    const intent: Intent = {
      id,
      status: payment_method === undefined ? 'requires_payment_method' : 'requires_confirmation',
      amount,
      currency,
      metadata,
      clientSecret: `${id}_secret_${randomBytes(12).toString('hex')}`,
      paymentMethod: payment_method ?? null,
      errorCode: null,
      refunds: [],
      createdAtMs: nowMs,
      dueAtMs: null,
      refundFailedAtMs: null,
    };
    return { status: 200, body: toIntentObject(await applyChange({ intent })) };
  },

  async confirmIntent({ body, params }, { tx, nowMs, applyChange }) {
    const { payment_method } = parseParameters(parameterSchemas.confirmIntent, body);
    checkPaymentMethod(payment_method);
    const stored = requireIntent(await lockIntent(tx, String(params.id)), params.id);
    const paymentMethod = payment_method ?? stored.paymentMethod;
    if (!isOpen(stored) || paymentMethod === null) return createStateError(stored, 'confirm');
    const intent = await applyChange(confirmIntent({ ...stored, paymentMethod }, nowMs));
    if (intent.status !== 'requires_payment_method') return { status: 200, body: toIntentObject(intent) };
    return {
      status: 402,
      body: { error: { ...toPaymentError(intent), payment_intent: toIntentObject(intent) } },
    };
  },

  async cancelIntent({ body, params }, { tx, applyChange }) {
    parseParameters(parameterSchemas.cancelIntent, body);
    const intent = requireIntent(await lockIntent(tx, String(params.id)), params.id);
    if (!isOpen(intent)) return createStateError(intent, 'cancel');
    return { status: 200, body: toIntentObject(await applyChange(cancelIntent(intent))) };
  },

  async createRefund({ body }, { tx, nowMs, applyChange }) {
    const { payment_intent: id, metadata } = parseParameters(parameterSchemas.createRefund, body);
    const stored = requireIntent(await lockIntent(tx, id), id);
    if (stored.status !== 'succeeded')
      return createErrorReply(400, 'This PaymentIntent does not have a successful charge to refund.');
    if (hasActiveRefund(stored))
      return createErrorReply(400, 'The charge has already been refunded.', {
        code: 'charge_already_refunded',
      });
    const intent = await applyChange(refundIntent(stored, metadata, nowMs));
    return { status: 200, body: toRefundObject(intent, intent.refunds.at(-1) as Refund) };
  },
} satisfies Record<string, WriteOperation>;

export const readOperations = {
  async retrieveIntent({ query, params }, sql) {
    parseParameters(parameterSchemas.none, query);
    return toIntentObject(requireIntent(await findIntent(sql, String(params.id)), params.id));
  },

  listIntents({ query }, sql) {
    const parameters = parseParameters(parameterSchemas.listIntents, query);
    const {
      limit,
      starting_after: afterId,
      'created[gte]': from = 0,
      'created[lte]': to = 1e12,
    } = parameters;
    const expandsCharge = parameters['expand[0]'] !== undefined;
    const page = { limit, afterId, fromMs: from * 1_000, toMs: to * 1_000 + 999 };
    return listPage(sql, '/v1/payment_intents', page, (intent) => toIntentObject(intent, { expandsCharge }));
  },

  /** A simulated intent has at most three refunds, so they are not paged. */
  async listRefunds({ query }, sql) {
    const { payment_intent: id } = parseParameters(parameterSchemas.listRefunds, query);
    return toListObject('/v1/refunds', toRefundObjects(requireIntent(await findIntent(sql, id), id)));
  },

  listEvents({ query }, sql) {
    const { limit, starting_after, type } = parseParameters(parameterSchemas.listEvents, query);
    const page = {
      limit,
      afterId: starting_after && getEventIntentId(starting_after),
      refundFailedSinceMs: Date.now() - EVENT_RETENTION_MS,
    };
    return listPage(sql, '/v1/events', page, (intent) =>
      toEventObject(
        type,
        intent,
        intent.refundFailedAtMs ?? 0,
        intent.refunds.find(({ status }) => status === 'failed'),
      ),
    );
  },
} satisfies Record<string, ReadOperation>;
