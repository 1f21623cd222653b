import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createFigure, createFiguresByPart } from '../report/figures.ts';
import { cpu } from './cpu.ts';
import type { Experiment } from './experiment.ts';

const pausesFile = join(tmpdir(), `backstitch-gc-pauses-${randomUUID()}`);

export const gcPauses: Experiment = {
  description: 'the same as cpu, with the longest garbage-collection pause of each service',
  env: {
    NODE_OPTIONS: `--import=${import.meta.resolve('../harness/record-gc-pauses.ts')}`,
    GC_PAUSES_FILE: pausesFile,
  },
  async measure(context) {
    const figures = await cpu.measure(context);
    const records = readFileSync(pausesFile, 'utf8').matchAll(/(\w+) (.+)/g);
    process.once('exit', () => rmSync(pausesFile));
    // The last record of a service is its longest pause.
    const longestMs = Object.fromEntries(records.map(([, service, ms]) => [service, Number(ms)]));
    return [
      ...figures,
      createFigure('Longest pause', Math.max(...Object.values<number>(longestMs)), 'ms', { atMost: 100 }),
      ...createFiguresByPart(longestMs, 'ms'),
    ];
  },
};
