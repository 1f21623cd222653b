import { setTimeout as sleep } from 'node:timers/promises';
import { createEndpoint } from '@backstitch/client';
import type { OrderView, TestCard } from '@backstitch/contracts';
import type { FaultInput } from '@backstitch/operator-api';
import { countGatewayCalls, getGatewayBreaker, waitForBreaker } from '../harness/breaker.ts';
import { logProgress } from '../harness/progress.ts';
import { createFigure, createPercentage, type Figure } from '../report/figures.ts';
import type { Backstitch } from '../systems/backstitch.ts';
import type { Experiment } from './experiment.ts';

const FLAKY_ORDERS_PER_SECOND = 10;
const GOOD_ORDERS_PER_SECOND = 1;
const OUTAGE_ORDERS_PER_SECOND = 100;
/** The breaker's `stableAfterMs`, so that each outage begins with the shortest open time. */
const BASELINE_SECONDS = 10;

interface PlacedOrders {
  sentCount: number;
  orderIds: string[];
}

async function computeCompletedPercent(
  shop: Backstitch,
  { orderIds, sentCount }: PlacedOrders,
): Promise<number> {
  const orderService = createEndpoint(shop.stack.urls.order);
  let completedCount = 0;
  for (const orderId of orderIds) {
    const { status } = await orderService.call<OrderView>('GET', `/orders/${orderId}`);
    if (status === 'COMPLETED') completedCount++;
  }
  return (100 * completedCount) / sentCount;
}

async function measureFlakyCard(shop: Backstitch, seconds: number): Promise<Figure[]> {
  /** Places orders with `card` and the default deadline. */
  async function placeOrders(card: TestCard, ordersPerSecond: number): Promise<PlacedOrders> {
    const orderIds: string[] = [];
    const { sent } = await shop.load({
      pace: { ordersPerSecond },
      seconds,
      workload: { cards: { [card]: 1 } },
      onResult: ({ order }) => order && orderIds.push(order.id),
    }).done;
    return { sentCount: sent, orderIds };
  }

  logProgress('One card keeps failing');
  const { opened } = (await getGatewayBreaker(shop)).lifetime;
  const [flaky, good] = await Promise.all([
    placeOrders('card_flaky', FLAKY_ORDERS_PER_SECOND),
    placeOrders('card_ok', GOOD_ORDERS_PER_SECOND),
  ]);
  await shop.drain();
  const goodPercent = await computeCompletedPercent(shop, good);
  const flakyPercent = await computeCompletedPercent(shop, flaky);
  const { lifetime } = await getGatewayBreaker(shop);
  return [
    createFigure('Flaky card: good orders completed', goodPercent, '%', { atLeast: 95 }),
    createFigure('Flaky card: its own orders completed', flakyPercent, '%', { atLeast: 100 }),
    createFigure('Flaky card: openings of the breaker', lifetime.opened - opened),
  ];
}

async function measureCallRate(shop: Backstitch, seconds: number): Promise<number> {
  const callCountBefore = await countGatewayCalls(shop);
  await sleep(seconds * 1_000);
  return ((await countGatewayCalls(shop)) - callCountBefore) / seconds;
}

/** Answers 503 to `operation`, or to every call if that is undefined, while all orders share one token. */
async function measureOutage(
  shop: Backstitch,
  label: string,
  operation: FaultInput['operation'],
  seconds: number,
): Promise<Figure[]> {
  logProgress(label);
  const load = shop.load({
    pace: { ordersPerSecond: OUTAGE_ORDERS_PER_SECOND },
    workload: { cards: { card_ok: 1 }, deadlinesSeconds: [3_600] },
  });
  const normalRate = await measureCallRate(shop, BASELINE_SECONDS);
  await shop.client.addFault({ target: 'gateway', kind: 'error', operation, seconds: 86_400 });
  const secondsToOpen = await waitForBreaker(shop, 'open');
  const outageRate = await measureCallRate(shop, seconds);
  await shop.client.clearFaults();
  await load.stop();
  await shop.drain();
  return [
    createFigure(`${label}: until the breaker opened`, secondsToOpen, 's', { atMost: 3 }),
    createPercentage(`${label}: fall in calls`, normalRate - outageRate, normalRate, { atLeast: 99 }),
  ];
}

export const failureIsolation: Experiment = {
  description: 'one failing card beside good orders, then an outage of all calls and one of charges only',
  async measure({ shop, seconds }) {
    return [
      ...(await measureFlakyCard(shop, seconds)),
      ...(await measureOutage(shop, 'All calls fail', undefined, seconds)),
      ...(await measureOutage(shop, 'Only charges fail', 'charge', seconds)),
    ];
  },
};
