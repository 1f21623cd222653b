import { randomBytes } from 'node:crypto';
import { z } from 'zod';

const ORDER_ID_GROUPS = /^pi_(\w{8})(\w{4})(\w{4})(\w{4})(\w{12})_/;

/** Returns the order that an intent's `metadata` names. The account's other payments have none. */
export function findMetadataOrderId(metadata: { order_id?: unknown } | undefined): string | undefined {
  return z.uuid().safeParse(metadata?.order_id).data;
}

/**
 * Returns a new id, which contains `orderId`, so that a fault finds the order of a request without a query. The ids of
 * one order sort by `nowMs`.
 */
export function createIntentId(orderId: string | undefined, nowMs: number): string {
  const prefix = orderId === undefined ? '' : `${orderId.replaceAll('-', '')}_`;
  return `pi_${prefix}${nowMs.toString(16)}${randomBytes(4).toString('hex')}`;
}

export function findIntentOrderId(intentId: unknown): string | undefined {
  return ORDER_ID_GROUPS.exec(String(intentId))?.slice(1).join('-');
}
