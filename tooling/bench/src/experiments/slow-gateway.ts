import { compareThroughput } from '../harness/compare.ts';

import { createFigure, createPercentage } from '../report/figures.ts';
import type { Experiment } from './experiment.ts';

const DELAY_MS = 200;

export const slowGateway: Experiment = {
  description: `the gateway at ${DELAY_MS} ms per call, against an instant one`,
  // High enough to saturate the stack while many orders wait for the gateway.
  inFlight: 2_048,
  async measure({ shop, measureRate, seconds }) {
    async function measureSlow(forSeconds: number): Promise<number> {
      await shop.client.addFault({ target: 'gateway', kind: 'slow', delayMs: DELAY_MS, seconds: 86_400 });
      return measureRate(forSeconds).finally(() => shop.client.clearFaults());
    }
    const { baseline, variant } = await compareThroughput(measureRate, measureSlow, seconds);
    return [
      createFigure('Instant gateway', baseline, 'sagas/s'),
      createFigure(`Gateway at ${DELAY_MS} ms`, variant, 'sagas/s'),
      createPercentage('Slow against instant', variant, baseline, { atLeast: 70 }),
    ];
  },
};
