import { setTimeout as sleep } from 'node:timers/promises';
import type { ConsoleClient } from '@backstitch/client';
import type { GatewayKind } from '@backstitch/contracts';
import {
  createNumberedSkus,
  createSeededRandom,
  createSender,
  getAcceptedOrder,
  type LoadCoordination,
  type LoadStats,
  type OrderResult,
  startLoad,
} from '@backstitch/load';
import type { SubmittedOrder } from './submissions.ts';

export interface OrderLoadOptions {
  seed: number;
  seconds: number;
  ordersPerSecond: number;
  coordination: LoadCoordination;
  gateway: GatewayKind;
}

export interface OrderLoad {
  /** One entry for each idempotency key that was sent. */
  submissions: SubmittedOrder[];
  stopOrdering(): void;
  /** After `stopOrdering`, resolves when every order, cancel request and resubmission is answered or has timed out. */
  waitUntilAnswered(): Promise<LoadStats>;
  /** Resubmits each accepted order with its key, and appends the returned id to its `resubmittedIds`. */
  resubmitAll(): Promise<void>;
  close(): Promise<void>;
}

const skus = createNumberedSkus(30);
const LOW_STOCK_SKU_COUNT = 2;
const RETRY_FOR_MS = 180_000;
const MAX_IN_FLIGHT = 10_000;
const RECOMMENDATION_INTERVAL_MS = 200;
const RESUBMIT_CONCURRENCY = 64;

const CARDS = { card_ok: 84, card_declined: 10, card_slow: 2, card_flaky: 2, card_lost_reply: 2 };
/** Adds the payment methods whose charge or refund ends after Stripe's reply. */
const STRIPE_CARDS = { ...CARDS, card_ok: 74, pm_card_processing: 5, pm_card_pendingRefund: 5 };

const getInitialStock = (skuIndex: number): number => (skuIndex < LOW_STOCK_SKU_COUNT ? 150 : 100_000_000);

/**
 * Creates the products. The low-stock SKUs sell out within seconds, and are available again after each cancellation.
 */
export async function seedCatalog(client: ConsoleClient): Promise<void> {
  const putProduct = (sku: string, index: number): Promise<unknown> =>
    client.putProduct(sku, { name: sku, priceCents: 100 + 37 * index, initialStock: getInitialStock(index) });
  await Promise.all(skus.map(putProduct));
}

/** Places orders with retries, resubmits 5% and cancels 10% of them, and records every response in `submissions`. */
export function startOrderLoad(
  orderUrl: string,
  client: ConsoleClient,
  options: OrderLoadOptions,
): OrderLoad {
  const { seed, seconds, ordersPerSecond, coordination, gateway } = options;
  const random = createSeededRandom(seed);
  const sender = createSender({ url: orderUrl, retryForMs: RETRY_FOR_MS });
  const submissions: SubmittedOrder[] = [];
  const followUpRequests: Promise<void>[] = [];
  // A short delay races the saga, and a long one ends after the order is final.
  const sleepRandomly = (): Promise<void> => sleep(random.drawInteger(0, random.pick([20, 300, 3_000])));

  async function resubmitOrder(submission: SubmittedOrder): Promise<void> {
    const order = getAcceptedOrder(await sender.placeOrder(submission.body, submission.key));
    submission.resubmittedIds.push(order?.id ?? null);
  }

  async function cancelOrder(submission: SubmittedOrder, orderId: string): Promise<void> {
    submission.cancel = 'sent';
    const sentAtMs = Date.now();
    const order = getAcceptedOrder(await sender.cancelOrder(orderId));
    if (order === undefined) return;
    submission.cancel = 'accepted';
    const committedAtMs = Math.max(sentAtMs, Date.parse(order.updatedAt));
    submission.cancelTimes = { committedAtMs, answeredAtMs: Date.now() };
  }

  function onResult({ key, body, order, reply }: OrderResult): void {
    const submission: SubmittedOrder = {
      key,
      body,
      orderId: order?.id,
      status: reply.status,
      resubmittedIds: [],
    };
    submissions.push(submission);
    if (order === undefined) return;
    submission.orderTimes = { committedAtMs: Date.parse(order.createdAt), answeredAtMs: Date.now() };
    if (random.drawBoolean(0.05))
      followUpRequests.push(sleepRandomly().then(() => resubmitOrder(submission)));
    if (random.drawBoolean(0.1))
      followUpRequests.push(sleepRandomly().then(() => cancelOrder(submission, order.id)));
  }

  const load = startLoad({
    url: orderUrl,
    // A slow recovery prolongs the load, and the retries of an unbounded backlog would slow it further.
    pace: { ordersPerSecond, maxInFlight: Math.min(MAX_IN_FLIGHT, seconds * ordersPerSecond) },
    retryForMs: RETRY_FOR_MS,
    workload: {
      seed,
      skus,
      lines: [1, 3],
      cards: gateway === 'stripe' ? STRIPE_CARDS : CARDS,
      coordination,
      deadlinesSeconds: [1, 3, 10, ...Array<number>(12).fill(120)],
    },
    onResult,
  });
  // These requests only generate calls to the recommender, so their errors are ignored.
  const recommendationTimer = setInterval(
    () => client.getRecommendations(random.pick(skus)).catch(() => {}),
    RECOMMENDATION_INTERVAL_MS,
  );

  return {
    submissions,
    stopOrdering: () => void load.stop(RETRY_FOR_MS),
    async waitUntilAnswered() {
      const stats = await load.done;
      clearInterval(recommendationTimer);
      await Promise.all(followUpRequests);
      return stats;
    },
    async resubmitAll() {
      const queue = submissions.values().filter(({ orderId }) => orderId !== undefined);
      const runWorker = async (): Promise<void> => {
        for (const submission of queue) await resubmitOrder(submission);
      };
      await Promise.all(Array.from({ length: RESUBMIT_CONCURRENCY }, runWorker));
    },
    async close() {
      clearInterval(recommendationTimer);
      await Promise.all([load.stop(0), sender.close()]);
    },
  };
}
