import { correctionSchemas, orderSaga } from '@backstitch/contracts';
import type { SqlClient } from '@backstitch/runtime';
import { type DecisionContext, defineJob, defineParticipant, NO_CHANGE } from '@backstitch/saga';
import { decideOrder } from './domain/decide.ts';
import { formatHashedKey, getStoredKeys } from './domain/fingerprint.ts';
import type { Order, OrderDecision, OrderInput } from './domain/order.ts';
import { getProgress } from './domain/progress.ts';
import { getCommandData } from './domain/requests.ts';
import { mailPayloadSchema, runMail } from './jobs.ts';
import {
  countPendingByCustomer,
  describeOrderLosses,
  findOrderIdsByKey,
  orderRepository,
} from './store/orders.ts';

/** What a new order is checked against. Each decision in a batch updates it for the next. */
interface OtherOrders {
  /** The idempotency keys in use. */
  orderIdsByKey: Map<string, string>;
  pendingCountsByCustomer: Map<string, number>;
}

/** Returns the stored idempotency keys under which an earlier order would conflict with the one that `input` creates. */
function getClaimedKeys(input: OrderInput): string[] {
  if (input.type === 'request.place') return getStoredKeys(input.idempotencyKey);
  const request =
    input.type === 'restore' && input.event.type === 'order.placed' ? input.event.request : undefined;
  return request === undefined ? [] : [formatHashedKey(request.keyHash)];
}

async function loadOtherOrders(tx: SqlClient, inputs: OrderInput[]): Promise<OtherOrders> {
  const customerIds = inputs.flatMap((input) =>
    input.type === 'request.place' ? (input.customer?.customerId ?? []) : [],
  );
  const [orderIdsByKey, pendingCountsByCustomer] = await Promise.all([
    findOrderIdsByKey(tx, inputs.flatMap(getClaimedKeys)),
    countPendingByCustomer(tx, customerIds),
  ]);
  return { orderIdsByKey, pendingCountsByCustomer };
}

/**
 * Requests that race have different order ids. They are serialized by their customer, which makes that customer's
 * limit exact across replicas, or else by their idempotency key.
 */
function getLockKey(input: OrderInput): string {
  if (input.type !== 'request.place') return input.orderId;
  return input.customer ? `customer ${input.customer.customerId}` : `key ${input.idempotencyKey}`;
}

/** Calls `decideOrder`, unless `input` places an order whose idempotency key is in use or whose customer is at the limit. */
function decideWithOtherOrders(
  order: Order | undefined,
  input: OrderInput,
  { nowMs }: DecisionContext,
  { orderIdsByKey, pendingCountsByCustomer }: OtherOrders,
): OrderDecision {
  const isKeyTaken = getClaimedKeys(input).some((key) => orderIdsByKey.has(key));
  if (isKeyTaken && input.type === 'request.place') return NO_CHANGE;
  if (input.type === 'request.place' && input.customer !== undefined) {
    const { customerId, maxPendingCount } = input.customer;
    const pendingCount = pendingCountsByCustomer.get(customerId) ?? 0;
    if (pendingCount >= maxPendingCount) return NO_CHANGE;
    pendingCountsByCustomer.set(customerId, pendingCount + 1);
  }
  const decision = decideOrder(order, input, nowMs);
  if (order !== undefined || decision.state === undefined) return decision;
  orderIdsByKey.set(decision.state.idempotencyKey, input.orderId);
  // Two lost orders can share a key if an earlier restore lost the first. The second then uses its id as its key.
  return isKeyTaken
    ? { state: { ...decision.state, idempotencyKey: formatHashedKey(input.orderId) } }
    : decision;
}

export const orderParticipant = defineParticipant(orderSaga, 'order', {
  decide: decideWithOtherOrders,
  repository: orderRepository,
  jobs: { mail: defineJob({ payloadSchema: mailPayloadSchema, run: runMail }) },
  orchestrator: { getProgress, getCommandData },
  related: { load: loadOtherOrders },
  getLockKey,
  isNewSaga: (input) => input.type === 'request.place',
  recovery: { describeLosses: describeOrderLosses },
  correctionSchema: correctionSchemas.order,
});
