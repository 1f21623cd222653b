import { compareThroughput, type Measure } from '../harness/compare.ts';
import { copyOrders } from '../harness/copy-orders.ts';
import { measureThroughput, WAIT_FOR_FINAL, warmUp } from '../harness/measure.ts';
import { logProgress } from '../harness/progress.ts';
import { type SampleOrder, timeInterfaces } from '../harness/time-interfaces.ts';
import { createFigure, createPercentage } from '../report/figures.ts';
import { formatNumber } from '../report/format-number.ts';
import { withBackstitch } from '../systems/backstitch.ts';
import type { Experiment, ExperimentContext } from './experiment.ts';

const SEED_ORDER_COUNT = 1_000;
/** Ten seconds for 100,000 orders. */
const AUDIT_MS_PER_ORDER = 0.1;

/**
 * Compares `shop` with a second, empty stack. An earlier measurement would not be comparable, because the machine's
 * speed drifts while the orders are copied.
 */
function compareWithEmptyStack(context: ExperimentContext): ReturnType<typeof compareThroughput> {
  const { shop, saturation, measureRate, seconds } = context;
  return withBackstitch(context, async (empty) => {
    for (const system of [shop, empty]) await warmUp(system, saturation, seconds);
    const measureEmpty: Measure = async (forSeconds) =>
      (await measureThroughput(empty, saturation, forSeconds)).sagasPerSecond;
    return compareThroughput(measureEmpty, measureRate, seconds);
  });
}

export const storedOrders: Experiment = {
  description: 'throughput, and the time of each route, command and view, with 1,000,000 orders stored',
  skipsWarmUp: true,
  async measure(context) {
    const { shop, orders = 1_000_000 } = context;
    const originals: SampleOrder[] = [];
    await shop.load({
      ...WAIT_FOR_FINAL,
      pace: { inFlight: 64 },
      orders: SEED_ORDER_COUNT,
      onResult: ({ order, key, body }) =>
        order && originals.push({ orderId: order.id, key, sku: String(body.items[0]?.sku) }),
    }).done;
    await shop.drain();
    const [sampleOrder] = originals;
    if (sampleOrder === undefined) throw new Error('No order was accepted.');
    const timesBefore = await timeInterfaces(shop, sampleOrder);

    logProgress(`Storing ${formatNumber(orders)} orders`);
    const copies = Math.ceil(orders / originals.length);
    const orderIds = originals.map(({ orderId }) => orderId);
    await copyOrders(shop.stack, orderIds, copies);
    shop.registerExternalOrders(copies * originals.length);
    const { baseline, variant } = await compareWithEmptyStack(context);
    await shop.drain();
    logProgress('Timing the routes, commands and views');
    const timesAfter = await timeInterfaces(shop, sampleOrder);

    const auditTarget = { atMost: Math.max(orders, 100_000) * AUDIT_MS_PER_ORDER };
    return [
      createFigure('Throughput, nearly empty', baseline, 'sagas/s'),
      createFigure(`Throughput, ${formatNumber(orders)} more stored`, variant, 'sagas/s'),
      createPercentage('Full against empty', variant, baseline, { atLeast: 85 }),
      ...Array.from(timesAfter, ([name, ms]) => {
        const label = `${name} (${formatNumber(Number(timesBefore.get(name)))} ms with 1,000)`;
        return createFigure(label, ms, 'ms', name === './saga audit' ? auditTarget : undefined);
      }),
    ];
  },
};
