import { limits } from '@backstitch/contracts';
import { createNumberedSkus } from '@backstitch/load';

import { logProgress } from '../harness/progress.ts';
import { measureElapsedMs } from '../harness/statistics.ts';
import { createFigure, createPercentage, type Figure } from '../report/figures.ts';
import type { Experiment, ExperimentContext } from './experiment.ts';

const CATALOG_SKUS = 100_000;

async function measureLongOrders({ measureRate, saturation, seconds }: ExperimentContext): Promise<Figure[]> {
  logProgress(`Orders of ${limits.linesPerOrder} lines`);
  const workload = { lines: [limits.linesPerOrder, limits.linesPerOrder] } as const;
  const inFlight = Math.ceil(saturation.inFlight / 4);
  const sagasPerSecond = await measureRate(seconds / 2, { inFlight, workload });
  return [createFigure(`Orders of ${limits.linesPerOrder} lines`, sagasPerSecond, 'sagas/s')];
}

async function measureLargeCatalog(context: ExperimentContext, baselinePerSecond: number): Promise<Figure[]> {
  const { shop, measureRate, seconds } = context;
  logProgress(`A catalog of ${CATALOG_SKUS} SKUs`);
  const skus = createNumberedSkus(CATALOG_SKUS);
  await shop.addProducts(skus);
  const sagasPerSecond = await measureRate(seconds / 2, { workload: { skus } });
  const pageMs = await measureElapsedMs(() => shop.client.listProducts());
  const recommendationsMs = await measureElapsedMs(() => shop.client.getRecommendations(String(skus[0])));
  return [
    createFigure('Orders over 100,000 SKUs', sagasPerSecond, 'sagas/s'),
    createPercentage('  against 100 SKUs', sagasPerSecond, baselinePerSecond),
    createFigure('  a page of the catalog', pageMs, 'ms'),
    createFigure('  recommendations', recommendationsMs, 'ms'),
  ];
}

async function measureBacklog({ shop, orders = 50_000 }: ExperimentContext): Promise<Figure[]> {
  logProgress(`A backlog of ${orders} orders, with Product down`);
  await shop.stack.kill('product');
  const workload = { deadlinesSeconds: [3_600] };
  const { accepted, seconds } = await shop.load({ pace: { inFlight: 256 }, orders, workload }).done;
  logProgress('Draining');
  await shop.stack.start('product');
  await shop.stack.ready();
  const drainSeconds = (await measureElapsedMs(shop.drain)) / 1_000;
  return [
    createFigure('Orders accepted with Product down', accepted, '', { atLeast: orders }),
    createFigure('  at', accepted / seconds, 'orders/s'),
    createFigure('  drained, once Product was ready, in', drainSeconds, 's'),
    createFigure('  at', accepted / drainSeconds, 'sagas/s'),
  ];
}

export const wide: Experiment = {
  description: 'orders of 100 lines, 100,000 SKUs, and the drain of a backlog of 50,000',
  env: { MAX_PENDING_ORDERS: '10000000' },
  async measure(context) {
    const baseline = await context.measureRate(context.seconds / 2);
    return [
      createFigure('The standard orders', baseline, 'sagas/s'),
      ...(await measureLongOrders(context)),
      ...(await measureLargeCatalog(context, baseline)),
      ...(await measureBacklog(context)),
    ];
  },
};
