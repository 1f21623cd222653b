import { measureThroughput } from '../harness/measure.ts';
import { MEMORY_TARGET } from '../report/comparison.ts';
import { createFigure, createFiguresByPart } from '../report/figures.ts';
import type { Experiment } from './experiment.ts';

export const cpu: Experiment = {
  description: 'throughput, with CPU and memory by process',
  async measure({ shop, saturation, seconds }) {
    const measured = await measureThroughput(shop, saturation, seconds);
    return [
      createFigure('Throughput', measured.sagasPerSecond, 'sagas/s'),
      createFigure('CPU per saga', measured.cpuMsPerSaga, 'ms'),
      ...createFiguresByPart(measured.cpuMsPerSagaByPart, 'ms'),
      createFigure('CPU per saga in the load generator', measured.generatorCpuMsPerSaga, 'ms'),
      createFigure('Memory', measured.pssMiB, 'MiB', MEMORY_TARGET),
      ...createFiguresByPart(measured.pssMiBByPart, 'MiB'),
    ];
  },
};
