import { setTimeout as sleep } from 'node:timers/promises';
import { createEndpoint } from '@backstitch/client';
import { countGatewayCalls, getGatewayBreaker, waitForBreaker } from '../harness/breaker.ts';
import { logProgress } from '../harness/progress.ts';
import { computePercentile, measureElapsedMs } from '../harness/statistics.ts';
import { createFigure, createPercentage } from '../report/figures.ts';
import type { Experiment } from './experiment.ts';

const ORDERS_PER_SECOND = 100;
const READ_INTERVAL_MS = 20;

interface Phase {
  callsPerSecond: number;
  postP99Ms: number;
  readP99Ms: number;
}

export const gatewayOutage: Experiment = {
  description: 'the gateway at 8 s per call under steady load, and its recovery',
  async measure({ shop, seconds }) {
    const order = createEndpoint(shop.stack.urls.order);
    let latestId: string | undefined;
    const load = shop.load({
      pace: { ordersPerSecond: ORDERS_PER_SECOND },
      // The deadline is longer than the outage, so that the outage leaves a backlog.
      workload: { deadlinesSeconds: [3_600] },
      onResult(result) {
        latestId = result.order?.id ?? latestId;
      },
    });

    async function measurePhase(): Promise<Phase> {
      const callsBefore = await countGatewayCalls(shop);
      const reads: Promise<number>[] = [];
      const readTimer = setInterval(() => {
        const readMs = measureElapsedMs(() => order.call('GET', `/orders/${latestId}`));
        reads.push(readMs.catch(() => Number.POSITIVE_INFINITY));
      }, READ_INTERVAL_MS);
      load.resetLatency();
      await sleep(seconds * 1_000);
      clearInterval(readTimer);
      return {
        postP99Ms: load.getStats().latency.p99Ms,
        callsPerSecond: ((await countGatewayCalls(shop)) - callsBefore) / seconds,
        readP99Ms: computePercentile(await Promise.all(reads), 99),
      };
    }

    await sleep(2_000);
    const normal = await measurePhase();
    logProgress('The gateway slows down');
    await shop.client.addFault({ target: 'gateway', kind: 'slow', delayMs: 8_000, seconds: 86_400 });
    const secondsToOpen = await waitForBreaker(shop, 'open');
    const outage = await measurePhase();
    logProgress('The gateway recovers');
    await shop.client.clearFaults();
    const secondsToClose = await waitForBreaker(shop, 'closed');
    const { opened } = (await getGatewayBreaker(shop)).lifetime;
    const backlog = (await shop.client.getHealth()).orders?.unfinished.APPROVAL_PENDING ?? Number.NaN;
    const { sent, accepted } = await load.stop();
    const drainMs = await measureElapsedMs(shop.drain);

    const fewerCalls = normal.callsPerSecond - outage.callsPerSecond;
    return [
      createFigure('Until the breaker opened', secondsToOpen, 's'),
      createPercentage('Fall in calls to the gateway', fewerCalls, normal.callsPerSecond, { atLeast: 99 }),
      createFigure('p99 of POST /orders, normal', normal.postP99Ms, 'ms'),
      createFigure('p99 of POST /orders, in the outage', outage.postP99Ms, 'ms', {
        atMost: 2 * normal.postP99Ms,
      }),
      createFigure('p99 of order reads, normal', normal.readP99Ms, 'ms'),
      createFigure('p99 of order reads, in the outage', outage.readP99Ms, 'ms', {
        atMost: 2 * normal.readP99Ms,
      }),
      createFigure('Orders not accepted', sent - accepted, '', { atMost: 0 }),
      createFigure('From recovery until the breaker closed', secondsToClose, 's'),
      createFigure('Backlog when the breaker closed', backlog, 'orders'),
      createFigure('Until the backlog had drained', drainMs / 1_000, 's'),
      createFigure('Reopenings', (await getGatewayBreaker(shop)).lifetime.opened - opened, '', { atMost: 0 }),
    ];
  },
};
