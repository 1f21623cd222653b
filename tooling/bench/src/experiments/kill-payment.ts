import { setTimeout as sleep } from 'node:timers/promises';
import { type ComponentName, serviceNames } from '@backstitch/operator-api';
import pWaitFor from 'p-wait-for';
import { WAIT_FOR_FINAL } from '../harness/measure.ts';
import { logProgress } from '../harness/progress.ts';
import { createFigure, type Figure } from '../report/figures.ts';
import type { Backstitch } from '../systems/backstitch.ts';
import type { Experiment, ExperimentContext } from './experiment.ts';

const RECOVERY_TIMEOUT_SECONDS = 60;
/** Enough orders to make it unlikely that a partition which is still stalled gets none. */
const PROBE_ORDER_COUNT = 20;

async function killAndStart({ stack }: Backstitch, component: ComponentName): Promise<void> {
  await stack.kill(component);
  await stack.start(component);
}

async function measureThroughputWithKill(context: ExperimentContext): Promise<Figure[]> {
  const { shop, saturation, orders = 10_000 } = context;
  const load = shop.load({ ...WAIT_FOR_FINAL, pace: saturation, orders });
  await pWaitFor(() => load.getStats().sent >= orders / 2, { interval: 10 });
  await killAndStart(shop, 'payment');
  const { final, seconds } = await load.done;
  return [
    createFigure('Orders that ended, with Payment killed half-way', final, '', { atLeast: orders }),
    createFigure('Throughput, the stall included', final / seconds, 'sagas/s'),
  ];
}

/** Returns the time at which `url` first answers its liveness probe. */
async function waitUntilAnswering(url: string): Promise<number> {
  const isAnswering = (): Promise<boolean> =>
    fetch(`${url}/healthz`).then(
      ({ ok }) => ok,
      () => false,
    );
  await pWaitFor(isAnswering, { interval: 50, timeout: RECOVERY_TIMEOUT_SECONDS * 1_000 });
  return performance.now();
}

async function measureRecovery(shop: Backstitch, component: ComponentName): Promise<Figure[]> {
  const workload = { cards: { card_ok: 1 }, deadlinesSeconds: [120] };
  const background = shop.load({ retryForMs: 60_000, pace: { ordersPerSecond: 20 }, workload });
  await sleep(1_000);
  const killedAtMs = performance.now();
  await killAndStart(shop, component);
  const service = serviceNames.find((name) => name === component);
  const answering = service && waitUntilAnswering(shop.stack.urls[service]);
  // The probe orders start once Order accepts orders again, so that their retry backoff is not measured.
  const { promise: firstAccepted, resolve: onAccepted } = Promise.withResolvers<void>();
  const availabilityLoad = shop.load({
    pace: { ordersPerSecond: 10 },
    seconds: RECOVERY_TIMEOUT_SECONDS,
    workload,
    onResult: ({ order }) => order && onAccepted(),
  });
  await Promise.race([firstAccepted, availabilityLoad.done]);
  availabilityLoad.stop();
  const pace = { inFlight: PROBE_ORDER_COUNT };
  const { outcomes } = await shop.load({ ...WAIT_FOR_FINAL, pace, orders: PROBE_ORDER_COUNT, workload }).done;
  const recoveredAtMs = outcomes.COMPLETED === PROBE_ORDER_COUNT ? performance.now() : Number.NaN;
  await background.stop(RECOVERY_TIMEOUT_SECONDS * 1_000);
  await shop.stack.ready();
  await shop.drain();

  const label = `From the kill of ${component} until ${PROBE_ORDER_COUNT} new orders completed`;
  const total = createFigure(label, (recoveredAtMs - killedAtMs) / 1_000, 's');
  if (answering === undefined) return [total];
  const seconds = (recoveredAtMs - (await answering)) / 1_000;
  return [total, createFigure('  from its first answer', seconds, 's', { atMost: 1.5 })];
}

export const killPayment: Experiment = {
  description: '10,000 orders with Payment killed once; the time until sagas flow after each kill',
  async measure(context) {
    const figures = await measureThroughputWithKill(context);
    for (const component of [...serviceNames, 'postgres', 'kafka'] as const) {
      logProgress(`Killing ${component}`);
      figures.push(...(await measureRecovery(context.shop, component)));
    }
    return figures;
  },
};
