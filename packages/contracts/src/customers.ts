import { z } from 'zod';

/** Identifies a customer: a hash of the issuer and the subject of their access token. */
export const customerIdSchema = z.string().regex(/^[0-9a-f]{32}$/, 'must have 32 hexadecimal digits');

/** The path under which an operator port serves the public order and payment routes, for every customer's orders. */
export const OPERATOR_SHOP_PATH = '/shop';

/** Who sent a request. A public caller has `customerId` null if the service has no issuer. */
export type Caller = { role: 'operator' } | { role: 'public'; customerId: string | null };

export const OPERATOR: Caller = { role: 'operator' };

/**
 * Returns whether `caller` may read and cancel the order that `record` belongs to. An anonymous caller reaches only the
 * orders without a customer, so a service that lacks AUTH_ISSUER exposes no customer's order.
 */
export function canAccessOrder(caller: Caller, record: { customerId?: string | null }): boolean {
  return caller.role === 'operator' || caller.customerId === (record.customerId ?? null);
}

/** Returns the field `customerId` of `source`, to spread into an event or a state. An anonymous order has none. */
export function pickCustomerId(
  source: { customerId?: string | null } | undefined,
): { customerId: string } | undefined {
  return source?.customerId ? { customerId: source.customerId } : undefined;
}
