import { formatHashedKey, getRequestHashes } from './fingerprint.ts';
import type { Order } from './order.ts';

/** Returns what `order` stores as its idempotency key once its address is erased. */
export function getHashedKey(order: Order): string {
  return formatHashedKey(getRequestHashes(order).keyHash);
}

/**
 * Returns `order` without its address. Its key may contain the address, and guesses could be tested against its
 * fingerprint, so both are replaced by the hashes of `order.placed`. Those still identify a repeated request.
 * `isHashedKeyTaken` means that a restore has rebuilt another order with the same key, which then keeps that key.
 */
export function eraseAddress(order: Order, { isHashedKeyTaken }: { isHashedKeyTaken: boolean }): Order {
  return {
    ...order,
    email: null,
    idempotencyKey: isHashedKeyTaken ? formatHashedKey(order.orderId) : getHashedKey(order),
    fingerprint: getRequestHashes(order).contentHash,
  };
}
