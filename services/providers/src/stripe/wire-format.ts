// Stripe's JSON objects, with the fields that the simulator has a value for.
import { hash } from 'node:crypto';
import { hasActiveRefund, type Intent, type Refund } from './intent.ts';

export interface Reply {
  status: number;
  body: object;
  /** The reply was stored for the request's idempotency key. */
  isReplay?: boolean;
}

const ERROR_MESSAGES = {
  card_declined: 'Your card was declined.',
  payment_intent_authentication_failure: 'The provided PaymentMethod has failed authentication.',
};

function toSeconds(timeMs: number): number {
  return Math.floor(timeMs / 1_000);
}

function getChargeId({ id }: Intent): string {
  return id.replace('pi_', 'ch_');
}

export function toListObject(url: string, data: object[], hasMore = false): object {
  return { object: 'list', url, data, has_more: hasMore };
}

export function toRefundObject(intent: Intent, { id, status, createdAtMs, metadata }: Refund): object {
  return {
    id,
    object: 'refund',
    amount: intent.amount,
    currency: intent.currency,
    charge: getChargeId(intent),
    payment_intent: intent.id,
    created: toSeconds(createdAtMs),
    metadata,
    status,
    ...(status === 'failed' && { failure_reason: 'expired_or_canceled_card' }),
  };
}

/** Newest first, like every list. */
export function toRefundObjects(intent: Intent): object[] {
  return intent.refunds.toReversed().map((refund) => toRefundObject(intent, refund));
}

function toChargeObject(intent: Intent): object {
  const id = getChargeId(intent);
  return {
    id,
    object: 'charge',
    amount: intent.amount,
    amount_refunded: hasActiveRefund(intent) ? intent.amount : 0,
    payment_intent: intent.id,
    refunds: toListObject(`/v1/charges/${id}/refunds`, toRefundObjects(intent)),
    status: 'succeeded',
  };
}

export function toPaymentError({ errorCode }: Intent): object | null {
  if (errorCode === null) return null;
  const fields =
    errorCode === 'card_declined'
      ? { type: 'card_error', decline_code: 'generic_decline' }
      : { type: 'invalid_request_error' };
  return { ...fields, code: errorCode, message: ERROR_MESSAGES[errorCode] };
}

export function toIntentObject(intent: Intent, { expandsCharge = false } = {}): object {
  const { id, status, amount, currency, metadata } = intent;
  const isCharged = status === 'succeeded';
  const charge = expandsCharge ? toChargeObject(intent) : getChargeId(intent);
  return {
    id,
    object: 'payment_intent',
    amount,
    amount_received: isCharged ? amount : 0,
    client_secret: intent.clientSecret,
    created: toSeconds(intent.createdAtMs),
    currency,
    last_payment_error: toPaymentError(intent),
    latest_charge: isCharged ? charge : null,
    livemode: false,
    metadata,
    next_action: status === 'requires_action' ? { type: 'use_stripe_sdk', use_stripe_sdk: {} } : null,
    payment_method: intent.paymentMethod,
    status,
  };
}

/** Returns the event of `type` that reports `intent` or, for a refund's event, its `refund`. */
export function toEventObject(
  type: string,
  intent: Intent,
  atMs: number,
  refund = intent.refunds.at(-1),
): { id: string } {
  const object =
    refund && type.startsWith('refund.') ? toRefundObject(intent, refund) : toIntentObject(intent);
  const id = `evt_${hash('sha1', `${type} ${atMs}`).slice(0, 8)}${intent.id}`;
  const event = { id, object: 'event', type, created: toSeconds(atMs), livemode: false, data: { object } };
  return event;
}

/** Returns the id of the intent that the event `eventId` is about. */
export function getEventIntentId(eventId: string): string {
  return eventId.slice(eventId.indexOf('pi_'));
}

/** Returns an error reply. `fields` adds to the error, and may replace its `type`. */
export function createErrorReply(status: number, message: string, fields: object = {}): Reply {
  const type = status >= 500 ? 'api_error' : 'invalid_request_error';
  return { status, body: { error: { type, message, ...fields } } };
}

/** Thrown for a request that is rejected before it is executed, so that its idempotency key stores nothing. */
export class RequestRejection extends Error {
  readonly reply: Reply;

  constructor(status: number, message: string, fields?: object) {
    super(message);
    this.reply = createErrorReply(status, message, fields);
  }
}
