import { expect, it } from 'vitest';
import { createSchedule } from './schedule.ts';
import { countByCoordination, findFailures } from './verdict.ts';

const orders = { total: 100, completed: 60, canceled: 40, unsettled: 0 };
const audit = {
  verdict: 'pass',
  orders,
  stock: { stocked: 9 },
  violations: [],
  violationCount: 0,
  unreachable: [],
};
const steps = createSchedule(1, 20).map((step) => ({ ...step, hits: 1 }));
const passingFindings = {
  steps,
  audit,
  ordersByCoordination: {},
  receiptViolations: [],
  stockedUnitCount: 9,
};
const withRestores = (result) => ({
  steps: steps.map((step) => (step.type === 'restore' ? { ...step, ...result } : step)),
});
const withoutHits = (type) => ({
  steps: steps.map((step) => ({ ...step, hits: step.type === type ? 0 : 1 })),
});
const violation = { check: 'money', orderId: 'a', detail: 'Charged twice.' };

it('passes a run that triggered its faults, completed orders and passed the audit', () => {
  expect(findFailures(passingFindings)).toEqual([]);
});

it.each([
  ['a: Charged twice', { audit: { ...audit, verdict: 'fail', violations: [violation], violationCount: 1 } }],
  ['a: Charged twice', { receiptViolations: [violation] }],
  ['verdict is unsettled', { audit: { ...audit, verdict: 'unsettled' } }],
  ['Only 5 of 100', { audit: { ...audit, orders: { ...orders, completed: 5 } } }],
  ['Only 0 of 0', { audit: { ...audit, orders: { ...orders, total: 0, completed: 0 } } }],
  [
    'Only 0 of 1 orders completed under orchestration',
    {
      ordersByCoordination: countByCoordination([
        { coordination: 'choreography', status: 'COMPLETED' },
        { coordination: 'orchestration', status: 'CANCELED' },
      ]),
    },
  ],
  ['0 of 5 crashes', withoutHits('crash')],
  ['0 of 2 restores', withoutHits('restore')],
  ['0 of 1 deletions', withoutHits('deletion')],
  ['but 8 were stocked', { stockedUnitCount: 8 }],
  ['ended blocked', withRestores({ wasReconciled: true, deletesOwnTopic: false })],
  ['was not blocked', withRestores({ wasReconciled: false, deletesOwnTopic: true, deletedRecordCount: 3 })],
])('fails with "%s"', (expectedMessage, change) => {
  expect(findFailures({ ...passingFindings, ...change })).toContainEqual(
    expect.stringContaining(expectedMessage),
  );
});
