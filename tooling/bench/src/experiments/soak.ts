import { measureRunningLoad, startSaturatingLoad, type Throughput } from '../harness/measure.ts';
import { logProgress } from '../harness/progress.ts';
import { computeMean } from '../harness/statistics.ts';
import { MEMORY_TARGET } from '../report/comparison.ts';
import { createFigure, createPercentage } from '../report/figures.ts';
import type { Experiment } from './experiment.ts';

const SAMPLE_COUNT = 20;
const QUARTER_SAMPLE_COUNT = SAMPLE_COUNT / 4;

function computeOuterQuarterMeans(values: number[]): [first: number, last: number] {
  return [
    computeMean(values.slice(0, QUARTER_SAMPLE_COUNT)),
    computeMean(values.slice(-QUARTER_SAMPLE_COUNT)),
  ];
}

export const soak: Experiment = {
  description: 'full load for --minutes: do throughput and memory stay flat?',
  async measure({ shop, saturation, minutes }) {
    const load = startSaturatingLoad(shop, saturation);
    const samples: Throughput[] = [];
    while (samples.length < SAMPLE_COUNT) {
      const sample = await measureRunningLoad(shop, load, (60 * minutes) / SAMPLE_COUNT);
      logProgress(`${sample.sagasPerSecond.toFixed(0)} sagas/s, ${sample.pssMiB.toFixed(0)} MiB`);
      samples.push(sample);
    }
    const { final } = await load.stop(45_000);
    const rates = samples.map(({ sagasPerSecond }) => sagasPerSecond);
    const memory = samples.map(({ pssMiB }) => pssMiB);
    const generatorCpuMs = samples.map((sample) => sample.generatorCpuMsPerSaga);
    const [firstRate, lastRate] = computeOuterQuarterMeans(rates);
    const [firstMiB, lastMiB] = computeOuterQuarterMeans(memory);
    // The load generator's work per saga is constant, so an increase means that the machine has slowed down.
    const [firstCpuMs, lastCpuMs] = computeOuterQuarterMeans(generatorCpuMs);
    return [
      createFigure('Sagas', final),
      createFigure('Throughput, first quarter', firstRate, 'sagas/s'),
      createFigure('Throughput, slowest twentieth', Math.min(...rates), 'sagas/s'),
      createPercentage('Throughput, last quarter against the first', lastRate, firstRate, { atLeast: 85 }),
      createPercentage('Generator CPU per saga, last quarter against the first', lastCpuMs, firstCpuMs),
      createFigure('Peak memory', Math.max(...memory), 'MiB', MEMORY_TARGET),
      createPercentage('Memory, last quarter against the first', lastMiB, firstMiB, { atMost: 110 }),
    ];
  },
};
