import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { dirname } from 'node:path';
import { type Round, selectMedianResults } from '../compare-systems.ts';
import { logProgress } from '../harness/progress.ts';
import type { Settings } from '../settings.ts';
import { createTargetFigures, formatCpuByPart, formatSystemTable } from './comparison.ts';
import { type Figure, formatFigureTable, isTargetMet } from './figures.ts';
import { renderPlot } from './plot.ts';

const memoryGiB = Math.round(totalmem() / 2 ** 30);
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memoryGiB} GiB, Node ${process.versions.node}`;

/** Prints `results` and `figures` as JSON, or `sections` as text. Both forms describe the machine. */
function printReport(
  { json, coordination = 'choreography' }: Settings,
  results: object,
  figures: Figure[],
  sections: string[],
): void {
  const evaluated = figures.map((figure) => ({ ...figure, met: isTargetMet(figure) }));
  if (json) console.log(JSON.stringify({ ...results, coordination, figures: evaluated, machine }));
  else console.log(`\n${[...sections, `${machine}; coordination: ${coordination}`].join('\n\n')}`);
}

export function printExperiment(figures: Figure[], settings: Settings): void {
  printReport(settings, { experiment: settings.experiment }, figures, [formatFigureTable(figures)]);
}

export function printComparison(rounds: Round[], settings: Settings): void {
  const systems = selectMedianResults(rounds);
  const figures = createTargetFigures(rounds);
  printReport(settings, { systems, rounds }, figures, [
    formatSystemTable(systems),
    ...(figures.length > 0 ? [formatFigureTable(figures)] : []),
    ['CPU ms per saga, by process:', ...systems.map(formatCpuByPart)].join('\n'),
  ]);
  mkdirSync(dirname(settings.plot), { recursive: true });
  writeFileSync(
    settings.plot,
    renderPlot(systems, `${machine}. The limit has no engine, and survives no crash.`),
  );
  logProgress(`The plot is ${settings.plot}`);
}
