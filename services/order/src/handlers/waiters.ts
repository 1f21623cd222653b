import { isFinal } from '@backstitch/contracts';
import type { Transition } from '@backstitch/saga';
import type { Order } from '../domain/order.ts';
import type { OrderReader } from '../store/orders.ts';

/** The long polls of requests with `Prefer: wait`. */
export interface Waiters {
  /** Resolves with `order` once it is final, or with its current state after `timeoutMs`. */
  waitUntilFinal(order: Order, timeoutMs: number): Promise<Order>;
  onCommitted(transitions: Transition<Order>[]): void;
}

const MAX_WAITERS = 10_000;

/** A commit of this replica notifies its waiters directly. One shared poll finds the orders that other replicas finish. */
export function createWaiters(reader: OrderReader, stopSignal: AbortSignal): Waiters {
  const waitersByOrderId = new Map<string, Set<(order?: Order) => void>>();
  let waiterCount = 0;
  let pollTimer: NodeJS.Timeout | undefined;

  function notifyWaiters(orderId: string, order?: Order): void {
    for (const finishWait of waitersByOrderId.get(orderId) ?? []) finishWait(order);
  }

  function cancelPoll(): void {
    clearTimeout(pollTimer);
    pollTimer = undefined;
  }

  /** The interval grows with `waiterCount`, which keeps the database load about constant. */
  function schedulePoll(): void {
    if (waiterCount > 0) pollTimer ??= setTimeout(pollFinalOrders, Math.min(1_000, 50 + waiterCount));
  }

  async function pollFinalOrders(): Promise<void> {
    const finalOrders = await reader.findFinal([...waitersByOrderId.keys()]).catch(() => []);
    for (const order of finalOrders) notifyWaiters(order.orderId, order);
    cancelPoll();
    schedulePoll();
  }

  /** Resolves with the final order, or with undefined after `timeoutMs` or at shutdown. */
  function addWaiter(orderId: string, timeoutMs: number): Promise<Order | undefined> {
    const { promise, resolve } = Promise.withResolvers<Order | undefined>();
    const waiters = waitersByOrderId.get(orderId) ?? new Set();
    const timer = setTimeout(finishWait, timeoutMs);
    function finishWait(order?: Order): void {
      clearTimeout(timer);
      waiters.delete(finishWait);
      if (waiters.size === 0) waitersByOrderId.delete(orderId);
      if (--waiterCount === 0) cancelPoll();
      resolve(order);
    }
    waitersByOrderId.set(orderId, waiters.add(finishWait));
    waiterCount++;
    schedulePoll();
    return promise;
  }

  stopSignal.addEventListener('abort', () => {
    for (const orderId of waitersByOrderId.keys()) notifyWaiters(orderId);
  });

  return {
    async waitUntilFinal(order, timeoutMs) {
      if (timeoutMs === 0 || isFinal(order.status) || waiterCount >= MAX_WAITERS || stopSignal.aborted)
        return order;
      const finalOrder = await addWaiter(order.orderId, timeoutMs);
      // The order is already stored, so a database error must not fail the request.
      return finalOrder ?? (await reader.findById(order.orderId).catch(() => order)) ?? order;
    },
    onCommitted(transitions) {
      for (const { after } of transitions)
        if (after !== undefined && isFinal(after.status)) notifyWaiters(after.orderId, after);
    },
  };
}
