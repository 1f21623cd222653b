import { formatTable } from '@backstitch/cli/src/table.ts';
import { findFastestPeer, QUIET_RATE, type Round, type SystemResult } from '../compare-systems.ts';
import { computeMedian } from '../harness/statistics.ts';
import { createFigure, type Figure } from './figures.ts';
import { formatNumber } from './format-number.ts';

export const MEMORY_TARGET = { atMost: 1.2 * 1_024 };

export function formatSystemTable(systems: SystemResult[]): string {
  const formatPercentiles = ({ p50Ms, p99Ms }: { p50Ms: number; p99Ms: number }): string =>
    `${formatNumber(p50Ms)} / ${formatNumber(p99Ms)}`;
  const rows = [
    [
      'System (in flight)',
      'Sagas/s (range)',
      'CPU ms per saga',
      `p50 / p99 ms at ${QUIET_RATE}/s`,
      'p50 / p99 ms, busy',
      'PSS MiB',
    ],
    ...systems.map((system) => {
      const { name, inFlight, sagasPerSecond, windowsPerSecond: windows, busy } = system;
      return [
        `${name} (${inFlight})`,
        `${formatNumber(sagasPerSecond)} (${formatNumber(Math.min(...windows))} to ${formatNumber(Math.max(...windows))})`,
        formatNumber(system.cpuMsPerSaga),
        formatPercentiles(system),
        busy ? `${formatPercentiles(busy)} at ${busy.ordersPerSecond}/s` : '-',
        formatNumber(system.pssMiB),
      ];
    }),
  ];
  return formatTable(rows, { markdown: true }).join('\n');
}

export function formatCpuByPart({ name, cpuMsPerSagaByPart, generatorCpuMsPerSaga }: SystemResult): string {
  const parts = Object.entries(cpuMsPerSagaByPart).sort(([, a], [, b]) => b - a);
  const partList = parts.map(([part, cpuMs]) => `${part} ${cpuMs.toFixed(3)}`).join(', ');
  return `- ${name}: ${partList}; the load generator, not counted, ${generatorCpuMsPerSaga.toFixed(3)}`;
}

/** Returns a figure for the median of `values`, with their range. A missing value is NaN, and makes the figure NaN. */
function createMedianFigure(name: string, values: number[], unit: string, target: Figure['target']): Figure {
  if (values.some(Number.isNaN)) return createFigure(name, Number.NaN, unit, target);
  const figure = createFigure(name, computeMedian(values), unit, target);
  return values.length > 1 ? { ...figure, range: [Math.min(...values), Math.max(...values)] } : figure;
}

/** Returns the figures that compare Backstitch with its targets. Each ratio is computed within a round, and needs a peer. */
export function createTargetFigures(rounds: Round[]): Figure[] {
  const getValues = (name: string, getValue: (result: SystemResult) => number): number[] =>
    rounds.flatMap((round) => round.filter((result) => result.name === name).map(getValue));
  const memoryMiB = getValues('backstitch', ({ pssMiB }) => pssMiB);
  if (memoryMiB.length === 0) return [];
  const memory = createMedianFigure('Memory under load', memoryMiB, 'MiB', MEMORY_TARGET);
  const peerName = findFastestPeer(rounds[0] ?? [])?.name;
  if (peerName === undefined) return [memory];

  const createRatioFigure = (
    name: string,
    getValue: (result: SystemResult) => number,
    target: Figure['target'],
  ): Figure => {
    const peerValues = getValues(peerName, getValue);
    const ratios = getValues('backstitch', getValue).map((value, index) => value / Number(peerValues[index]));
    return createMedianFigure(`${name}, against ${peerName}`, ratios, '×', target);
  };
  return [
    createRatioFigure('Sagas per second', ({ sagasPerSecond }) => sagasPerSecond, { atLeast: 4.5 }),
    createRatioFigure(`p50 at ${QUIET_RATE} orders/s`, ({ p50Ms }) => p50Ms, { atMost: 1.15 }),
    createRatioFigure('p99 when busy', ({ busy }) => Number(busy?.p99Ms), { atMost: 0.5 }),
    memory,
  ];
}
