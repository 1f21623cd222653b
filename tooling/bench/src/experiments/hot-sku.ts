import { createNumberedSkus } from '@backstitch/load';
import { compareThroughput, type Measure } from '../harness/compare.ts';

import { createFigure, createPercentage } from '../report/figures.ts';
import type { Experiment } from './experiment.ts';

export const hotSku: Experiment = {
  description: 'every order on one SKU, against 100 SKUs',
  async measure({ measureRate, seconds }) {
    // Both measurements use one line per order, because an order for a single SKU cannot have more.
    function createMeasure(skuCount: number): Measure {
      const workload = { skus: createNumberedSkus(skuCount), lines: [1, 1] } as const;
      return (forSeconds) => measureRate(forSeconds, { workload });
    }
    const { baseline, variant } = await compareThroughput(createMeasure(100), createMeasure(1), seconds);
    return [
      createFigure('100 SKUs', baseline, 'sagas/s'),
      createFigure('One SKU', variant, 'sagas/s'),
      createPercentage('One SKU against 100', variant, baseline, { atLeast: 90 }),
    ];
  },
};
