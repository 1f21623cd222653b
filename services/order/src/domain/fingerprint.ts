import { hash } from 'node:crypto';
import type { OrderRequest } from '@backstitch/contracts';
import { pickVariant } from '@backstitch/saga/variant';
import type { Order } from './order.ts';

/** A client's key is trimmed, so none starts with a space. */
const HASHED_KEY_PREFIX = ' sha256:';
/** A client's key is printable, so none contains this. */
const CUSTOMER_SEPARATOR = '\n';

type StoredRequest = Pick<Order, 'idempotencyKey' | 'fingerprint'>;

/** The hashes that events carry instead of the idempotency key and the fingerprint. */
export interface RequestHashes {
  keyHash: string;
  /** Salted with the key, so that a reader of the topic cannot test guesses of the e-mail address against it. */
  contentHash: string;
}

function computeHash(text: string): string {
  return hash('sha256', text, 'base64url').slice(0, 22);
}

/**
 * Returns a hash of `request` that ignores the order of its items and the case of `email`. The hash is stored, so its
 * computation must not change. Any field added to `OrderRequest` is included unless it is null or absent.
 */
export function computeRequestFingerprint(request: OrderRequest): string {
  const { email, items, paymentMethod, maxTotalCents, deadlineSeconds, coordination, ...otherFields } =
    request;
  const lines = items.map(({ sku, quantity }) => `${quantity} ${sku}`).sort();
  const otherEntries = Object.entries({ ...otherFields, ...pickVariant({ coordination }) }).filter(
    ([, value]) => value !== null && value !== undefined,
  );
  const content = [email.toLowerCase(), lines, paymentMethod, maxTotalCents, deadlineSeconds];
  return computeHash(JSON.stringify([...content, ...otherEntries.sort()]));
}

/** Returns the idempotency key of an order that `customerId` places with `clientKey`. No other caller can produce it. */
export function scopeKey(clientKey: string, customerId: string | null): string {
  return customerId === null ? clientKey : clientKey + CUSTOMER_SEPARATOR + customerId;
}

/** Returns the key that the client sent, or null if `storedKey` is only a hash of it. */
export function getClientKey(storedKey: string): string | null {
  return storedKey.startsWith(HASHED_KEY_PREFIX) ? null : (storedKey.split(CUSTOMER_SEPARATOR)[0] ?? null);
}

export function getRequestHashes({ idempotencyKey, fingerprint }: StoredRequest): RequestHashes {
  return idempotencyKey.startsWith(HASHED_KEY_PREFIX)
    ? { keyHash: idempotencyKey.slice(HASHED_KEY_PREFIX.length), contentHash: fingerprint }
    : { keyHash: computeHash(idempotencyKey), contentHash: computeHash(`${fingerprint} ${idempotencyKey}`) };
}

/** Returns what an order that is rebuilt from its events stores as its idempotency key. */
export function formatHashedKey(keyHash: string): string {
  return HASHED_KEY_PREFIX + keyHash;
}

/** Returns both values under which an order for `idempotencyKey` may be stored. */
export function getStoredKeys(idempotencyKey: string): [original: string, hashed: string] {
  return [idempotencyKey, formatHashedKey(computeHash(idempotencyKey))];
}

/** Returns whether `request` has the content of `order`, which was found by the key of `request`. */
export function isSameRequest(order: StoredRequest, request: StoredRequest): boolean {
  return getRequestHashes(order).contentHash === getRequestHashes(request).contentHash;
}
