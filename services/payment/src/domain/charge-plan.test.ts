import { expect, it } from 'vitest';
import { planCharge } from './charge-plan.ts';

const unsent = { status: 'CHARGING', possiblySent: false, deadlineAtMs: 100 };
const sent = { ...unsent, possiblySent: true };
const reversing = { ...sent, status: 'REVERSING' };

it.each([
  ['sends a first attempt with no lookup', unsent, sent, 99, { shouldLookUp: false, shouldSend: true }],
  [
    'looks up an earlier attempt before it sends again',
    sent,
    sent,
    99,
    { shouldLookUp: true, shouldSend: true },
  ],
  ['only looks up past the deadline', sent, sent, 100, { shouldLookUp: true, shouldSend: false }],
  [
    'sends nothing unless possiblySent is stored',
    unsent,
    unsent,
    99,
    { shouldLookUp: false, shouldSend: false },
  ],
  [
    'leaves a canceled payment to its reversal',
    reversing,
    reversing,
    99,
    { shouldLookUp: false, shouldSend: false },
  ],
  ['does nothing without a payment', undefined, undefined, 99, { shouldLookUp: false, shouldSend: false }],
])('%s', (_title, before, after, nowMs, plan) => {
  expect(planCharge(before, after, nowMs)).toEqual(plan);
});
