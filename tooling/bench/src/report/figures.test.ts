import { expect, it } from 'vitest';
import { createTargetFigures } from './comparison.ts';
import { createFigure, formatFigureTable, isTargetMet } from './figures.ts';

it('shows each figure beside its target, and never passes one that was not measured', () => {
  const figures = [
    createFigure('Speed', 1234.56, 'sagas/s'),
    createFigure('Ratio', 89.94, '%', { atLeast: 90 }),
    createFigure('Wait', 0.1234, 's', { atMost: 1 }),
    createFigure('Recovery', Number.NaN, 's', { atMost: 10 }),
  ];
  expect(formatFigureTable(figures).split('\n')).toEqual([
    '| Figure   | Measured      | Target               |',
    '| -------- | ------------- | -------------------- |',
    '| Speed    | 1,235 sagas/s |                      |',
    '| Ratio    | 89.9%         | at least 90%: MISSED |',
    '| Wait     | 0.123 s       | at most 1 s: met     |',
    '| Recovery | not reached   | at most 10 s: MISSED |',
  ]);
});

it('compares with the faster peer, and never with `limit`', () => {
  const createResult = (name, sagasPerSecond) => ({ name, sagasPerSecond, p50Ms: 10, pssMiB: 900 });
  const [speed, , busy] = createTargetFigures([
    [
      createResult('limit', 4_000),
      createResult('restate', 200),
      createResult('dbos', 400),
      createResult('backstitch', 1_000),
    ],
  ]);
  expect(speed).toMatchObject({ name: 'Sagas per second, against dbos', value: 2.5 });
  expect([speed, busy].map(isTargetMet)).toEqual([false, false]);
});
