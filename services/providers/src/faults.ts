import type { FaultContext } from '@backstitch/faults';
import { isProvider } from '@backstitch/operator-api';
import type { Request } from 'express';
import { findIntentOrderId, findMetadataOrderId } from './stripe/intent-id.ts';

/** Returns the provider, order and operation of a request, or undefined for `/ledger`, which takes no faults. */
export function getFaultContext({ method, path, body }: Request): FaultContext | undefined {
  const [, target = '', resource, key] = path.split('/');
  if (!isProvider(target)) return undefined;
  const writeOperation = resource === 'reversals' ? 'reversal' : 'charge';
  return { target, orderId: body?.orderId ?? key, operation: method === 'GET' ? 'lookup' : writeOperation };
}

/** Does the same for a request to the simulated Stripe API, whose `path` is relative to `/v1`. */
export function getStripeFaultContext({ method, path, query, body }: Request): FaultContext {
  const [, resource, intentId, action] = path.split('/');
  const orderId =
    findIntentOrderId(intentId ?? body?.payment_intent ?? query.payment_intent) ??
    findMetadataOrderId(body?.metadata);
  const isReversal = resource === 'refunds' || action === 'cancel';
  const chargeOperation = action === 'confirm' ? 'charge' : 'prepare';
  const writeOperation = isReversal ? 'reversal' : chargeOperation;
  return { target: 'gateway', orderId, operation: method === 'GET' ? 'lookup' : writeOperation };
}
