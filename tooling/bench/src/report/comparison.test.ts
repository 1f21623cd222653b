import { expect, it } from 'vitest';
import { selectMedianResults } from '../compare-systems.ts';
import { createTargetFigures } from './comparison.ts';
import { formatFigureTable } from './figures.ts';

const createResult = (name, sagasPerSecond) => ({ name, sagasPerSecond, p50Ms: 10, pssMiB: 1_000 });
const rounds = [
  [createResult('restate', 100), createResult('dbos', 50), createResult('backstitch', 500)],
  [createResult('backstitch', 600), createResult('restate', 300)],
  [createResult('restate', 250), createResult('backstitch', 1_000)],
];

it('reports the median of the ratios within each round, with their range', () => {
  const table = formatFigureTable(createTargetFigures(rounds));
  expect(table).toMatch(/Sagas per second, against restate +\| 4(\.0+)?× \(2(\.0+)? to 5(\.0+)?\)/);
  expect(table).toMatch(/p99 when busy, against restate +\| not reached/);
});

it('selects the round with the median throughput for each system', () => {
  expect(selectMedianResults(rounds).map(({ name, sagasPerSecond }) => [name, sagasPerSecond])).toEqual([
    ['backstitch', 600],
    ['restate', 250],
    ['dbos', 50],
  ]);
});
