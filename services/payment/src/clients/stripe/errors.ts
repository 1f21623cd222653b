import { describeRefusal, type OperationResult, parseRetryAfterMs } from '@backstitch/resilience';
import Stripe from 'stripe';

export type StripeError = InstanceType<typeof Stripe.errors.StripeError>;

/** Stripe's messages can quote a key, a client secret or a payment method. */
const SENSITIVE_VALUE = /\b(?:[sr]k|whsec|pm)_\S+|\S+_secret_\S+/g;
/** 409: a request with the same key is in progress. 424: a system that Stripe depends on has failed. */
const RETRIABLE_STATUSES = [409, 424];

export function isStripeError(error: unknown): error is StripeError {
  return error instanceof Stripe.errors.StripeError;
}

export function isCredentialsRejection(status: number | undefined): boolean {
  return status === 401 || status === 403;
}

/** Returns whether the intent's status did not allow the request. */
export function isStateConflict({ code }: StripeError): boolean {
  return code === 'payment_intent_unexpected_state';
}

/** Returns whether the card was declined, or the payment method is unknown or unusable. */
export function isPaymentMethodError({ rawType, param, code }: StripeError): boolean {
  return rawType === 'card_error' || param === 'payment_method' || code === 'payment_method_unexpected_state';
}

/** Converts what the SDK or a reply's schema threw to a failure. Only a refusal quotes Stripe's message. */
export function classifyError(error: unknown): OperationResult<never> {
  const createFailure = (reason: string) => ({ ok: false, kind: 'failed', reason }) as const;
  if (error instanceof Stripe.errors.StripeConnectionError) return createFailure('connection failed');
  if (!isStripeError(error) || error.statusCode === undefined) return createFailure('unusable reply');

  const { statusCode: status, code, headers } = error;
  // Correcting the key must resume every payment, so this is an outage, and never a decline or a refusal.
  if (isCredentialsRejection(status)) return createFailure(`credentials rejected (HTTP ${status})`);
  const isThrottled = error instanceof Stripe.errors.StripeRateLimitError;
  const message = error.message.replace(SENSITIVE_VALUE, '[redacted]');
  const refusal =
    isThrottled || RETRIABLE_STATUSES.includes(status) ? undefined : describeRefusal(status, { message });
  if (refusal !== undefined) return { ok: false, kind: 'refused', reason: refusal };
  return {
    ...createFailure(`HTTP ${status}`),
    retryAfterMs: parseRetryAfterMs(headers?.['retry-after'], Date.now()),
    // A `lock_timeout` is a 429 that concerns one object, so it must not pause the other calls.
    isRateLimited: isThrottled && code !== 'lock_timeout',
  };
}
