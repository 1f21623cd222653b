import { setTimeout as sleep } from 'node:timers/promises';
import { WAIT_FOR_FINAL } from '../harness/measure.ts';
import { measurePssMiB, startCpuMeasurement, sumParts } from '../harness/usage.ts';
import { createFigure, createFiguresByPart } from '../report/figures.ts';
import type { Experiment } from './experiment.ts';

export const idle: Experiment = {
  description: 'start-up, and the CPU of the whole stack with nothing to do',
  skipsWarmUp: true,
  async measure({ shop, seconds }) {
    // Runs a short load, then waits for the JIT compilation and autovacuum that it causes.
    await shop.load({ ...WAIT_FOR_FINAL, pace: { inFlight: 8 }, orders: 200 }).done;
    await sleep(seconds * 1_000);
    const rootProcesses = await shop.getRootProcesses();
    const getElapsedCpuMs = await startCpuMeasurement(rootProcesses);
    const durationMs = 1_500 * seconds;
    await sleep(durationMs);
    const cpuPercentByPart = Object.fromEntries(
      Object.entries(await getElapsedCpuMs()).map(([part, cpuMs]) => [part, (100 * cpuMs) / durationMs]),
    );
    return [
      createFigure('Idle CPU, of one core', sumParts(cpuPercentByPart), '%', { atMost: 3 }),
      ...createFiguresByPart(cpuPercentByPart, '%'),
      createFigure('Idle memory', sumParts(await measurePssMiB(rootProcesses)), 'MiB'),
      createFigure('Start-up with no data', shop.startUpMs / 1_000, 's', { atMost: 15 }),
    ];
  },
};
