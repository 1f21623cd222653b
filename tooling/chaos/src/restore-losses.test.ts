import { expect, it } from 'vitest';
import { applyRestoreLosses } from './restore-losses.ts';
import { checkSubmissions } from './submissions.ts';

const items = [{ sku: 'MUG', quantity: 1 }];
const createTimes = (timeMs) => ({ committedAtMs: timeMs, answeredAtMs: timeMs + 1 });
const createOrder = (id, fields = {}) => ({
  id,
  status: 'COMPLETED',
  reason: null,
  items,
  mail: 'sent',
  ...fields,
});
const body = { items, paymentMethod: 'card_ok' };
const kept = {
  key: 'k',
  body,
  status: 202,
  orderId: 'a',
  resubmittedIds: ['a'],
  orderTimes: createTimes(150),
};
const lost = { ...kept, resubmittedIds: ['a', 'b'] };
const canceled = { ...kept, cancel: 'accepted', cancelTimes: createTimes(160) };
const noLosses = {
  unpublishedOrderCount: 0,
  unpublishedCancelCount: 0,
  addressCount: 0,
  skippedMailCount: 0,
};

function checkRestore(submission, order, { published = [], idsWithoutAddress = [] } = {}) {
  const restore = {
    dumpStartedAtMs: 100,
    loadedAtMs: 200,
    publishedEvents: new Set(published),
    idsWithoutAddress,
  };
  const { submissions, violations, losses } = applyRestoreLosses([submission], [order], [restore]);
  return {
    losses,
    details: [...violations, ...checkSubmissions(submissions, [order])].map(({ detail }) => detail),
  };
}

it.each([
  [{ unpublishedOrderCount: 1 }, lost, createOrder('b'), {}],
  [{ unpublishedCancelCount: 1 }, canceled, createOrder('a'), {}],
  [
    { addressCount: 1, skippedMailCount: 1 },
    kept,
    createOrder('a', { mail: 'skipped' }),
    { idsWithoutAddress: ['a'] },
  ],
])('counts %o, and reports no violation', (losses, submission, order, restoreState) => {
  expect(checkRestore(submission, order, restoreState)).toEqual({
    losses: { ...noLosses, ...losses },
    details: [],
  });
});

it.each([
  [
    'a lost order that was published',
    'does not exist',
    lost,
    createOrder('b'),
    { published: ['order.placed a'] },
  ],
  [
    'a lost order from before the dump',
    'does not exist',
    { ...lost, orderTimes: createTimes(50) },
    createOrder('b'),
    {},
  ],
  [
    'a lost order from after the load',
    'does not exist',
    { ...lost, orderTimes: createTimes(201) },
    createOrder('b'),
    {},
  ],
  [
    'a lost key that places two orders',
    'gave c',
    { ...lost, resubmittedIds: ['b', 'c'] },
    createOrder('b'),
    {},
  ],
  [
    'a lost key that places no order',
    'does not exist',
    { ...lost, resubmittedIds: [null] },
    createOrder('b'),
    {},
  ],
  [
    'a lost cancel that was published',
    'got a 202',
    canceled,
    createOrder('a'),
    { published: ['order.cancel_requested a'] },
  ],
  [
    'a lost cancel from after the load',
    'got a 202',
    { ...canceled, cancelTimes: createTimes(201) },
    createOrder('a'),
    {},
  ],
  [
    'a lost address from before the dump',
    'lost its address',
    { ...kept, orderTimes: createTimes(50) },
    createOrder('a'),
    { idsWithoutAddress: ['a'] },
  ],
  ['a skipped mail with an address', 'has an address', kept, createOrder('a', { mail: 'skipped' }), {}],
])('reports %s', (_, expected, submission, order, restoreState) => {
  expect(checkRestore(submission, order, restoreState).details).toContainEqual(
    expect.stringContaining(expected),
  );
});
