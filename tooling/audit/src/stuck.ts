import { isDeepStrictEqual } from 'node:util';
import { isFinal, participantNames } from '@backstitch/contracts';
import type { Barrier } from '@backstitch/operator-api';
import { rereadOrders } from './order-reader.ts';
import { type AuditSources, awaitAllSources, type OrderRecords } from './sources.ts';
import { getAddedSteps } from './steps.ts';

/** Returns why a step of the order waits for an operator, or null if none does. */
export function getStallCause({ order, payment }: OrderRecords): string | null {
  return payment?.stallCause ?? order?.stallCause ?? null;
}

/**
 * Returns whether the order is unfinished, and neither its deadline nor a repeat of its request would move it. That
 * holds only if it also has no job and no event in flight, which `findIdleOrders` proves.
 */
export function mayBeStuck(records: OrderRecords): boolean {
  const { order, product, payment } = records;
  // A repeated cancel request gets an answer from every record, except from one that awaits its job.
  if (order?.status === 'CANCEL_PENDING')
    return (
      payment?.status === 'REVERSING' || getAddedSteps(records).some(({ status }) => status === 'pending')
    );
  if (order?.status !== 'APPROVED') return false;
  // No repeat sends the mail, and an order that was stored in format 1 or 2 has no request to repeat.
  if (order.mail === 'queued' || order.canRepeat === false) return true;
  // The orchestrator repeats only `stock.commit`, which needs a reservation.
  if (order.coordination === 'orchestration')
    return product?.status !== 'HELD' && product?.status !== 'COMMITTED';
  if (product?.status !== 'HELD') return product?.status === 'RELEASED';
  // Only a captured payment commits the reservation, and without its prices Product cannot pass the repeat on to Payment.
  const isPriced = product.items.every(({ unitPriceCents }) => unitPriceCents !== undefined);
  return !isPriced || (payment !== undefined && payment.status !== 'CAPTURED');
}

export async function waitForBarriers(sources: AuditSources, until: Barrier): Promise<boolean> {
  const calls = participantNames.map((service) => sources.waitForBarrier(service, until));
  return (await awaitAllSources(calls)).every(Boolean);
}

/**
 * Returns whether every stored event was published and consumed in time. It waits twice for `consumed`, because a
 * consumer may move a record to the end of its topic once.
 */
export async function waitUntilDelivered(sources: AuditSources): Promise<boolean> {
  for (const until of ['published', 'consumed', 'consumed'] as const) {
    if (!(await waitForBarriers(sources, until))) return false;
  }
  return true;
}

/**
 * Returns the unfinished orders among `orderIds` that have no job; a stalled job counts as one. Jobs are read before
 * records, so the result of a job that ends in between is in the records.
 */
async function findOrdersWithoutWork(sources: AuditSources, orderIds: string[]): Promise<OrderRecords[]> {
  if (orderIds.length === 0) return [];
  const calls = participantNames.map((service) => sources.findUnfinishedWork(service, orderIds));
  const busyIds = new Set((await awaitAllSources(calls)).flat());
  const snapshots = await rereadOrders(sources, [...new Set(orderIds).difference(busyIds)]);
  return snapshots.flatMap(({ records, isStable }) =>
    isStable && records.order && !isFinal(records.order.status) ? [records] : [],
  );
}

/**
 * Returns the unfinished orders among `orderIds` that have no job, and are unchanged after every event has been
 * delivered. Only a timer can move those. This is a proof, so an order that is merely slow is never returned.
 */
export async function findIdleOrders(sources: AuditSources, orderIds: string[]): Promise<OrderRecords[]> {
  const candidates = await findOrdersWithoutWork(sources, orderIds);
  const before = new Map(candidates.map((records) => [records.orderId, records]));
  if (before.size === 0 || !(await waitUntilDelivered(sources))) return [];
  const after = await findOrdersWithoutWork(sources, [...before.keys()]);
  return after.filter((records) => isDeepStrictEqual(records, before.get(records.orderId)));
}

/** Returns the orders among `orderIds` that nothing will move, a repeat included. */
export async function findStuckOrders(sources: AuditSources, orderIds: string[]): Promise<OrderRecords[]> {
  return (await findIdleOrders(sources, orderIds)).filter(mayBeStuck);
}
