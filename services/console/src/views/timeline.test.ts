import { expect, it } from 'vitest';
import { computeTookMs, mergeHistories } from './timeline.ts';

/** Returns the last step of `service`, whose history is `entries`. */
function describeLastStep(service, entries, { reason = undefined, order = null } = {}) {
  const steps = entries.map((entry, atMs) => ({ atMs, ...entry }));
  return mergeHistories([{ service, steps, reason }], { order, ledger: null }).at(-1);
}

const reserved = { on: 'order.placed', to: 'HELD', emits: ['stock.reserved'] };
const charging = { on: 'stock.reserved', to: 'CHARGING' };
const createCancelEntry = (to) => ({ on: 'order.cancel_requested', to });

it.each([
  ['product', 'REJECTED', 'out_of_stock', 'Stock reservation refused: out of stock'],
  [
    'product',
    'REJECTED',
    'deadline_exceeded',
    'Stock reservation skipped: the request arrived after the deadline',
  ],
  ['payment', 'DECLINED', 'payment_declined', 'Payment declined by the gateway'],
  [
    'payment',
    'DECLINED',
    'deadline_exceeded',
    'Payment skipped: the request arrived after the deadline, so the gateway was not asked',
  ],
])("words %s's %s for %s by its own reason, and gives it no kind", (service, to, reason, summary) => {
  const order = { reason: 'customer_request' };
  expect(describeLastStep(service, [{ on: 'order.placed', to }], { reason, order })).toMatchObject({
    summary,
    kind: null,
    refusal: true,
  });
});

it.each([
  ['payment', [createCancelEntry('REVERSED')], null, 'no charge was sent'],
  ['payment', [charging, createCancelEntry('REVERSED')], null, 'no charge was sent'],
  [
    'payment',
    [
      charging,
      createCancelEntry('REVERSING'),
      { on: 'gateway.reversed', to: 'REVERSED', detail: 'nothing to refund' },
    ],
    null,
    'the gateway made no charge',
  ],
  [
    'payment',
    [
      charging,
      createCancelEntry('REVERSING'),
      { on: 'gateway.reversed', to: 'REVERSED', detail: 'refunded' },
    ],
    'compensation',
    'Payment reversed',
  ],
  ['product', [createCancelEntry('RELEASED')], null, 'there was no stock reservation'],
  ['product', [reserved, createCancelEntry('RELEASED')], 'compensation', 'Stock released'],
])('tags a step of %s as a compensation only if it undid something (%#)', (service, entries, kind, text) => {
  expect(describeLastStep(service, entries)).toMatchObject({ kind, summary: expect.stringContaining(text) });
});

it('takes the kind of a step from the definition', () => {
  const committed = { on: 'payment.captured', to: 'COMMITTED', emits: ['stock.committed'] };
  expect(describeLastStep('product', [reserved]).kind).toBe('compensatable');
  expect(describeLastStep('product', [reserved, committed]).kind).toBe('retriable');
  expect(describeLastStep('payment', [charging, { on: 'gateway.failed', note: 'unknown' }])).toMatchObject({
    kind: 'pivot',
    causedBy: 0,
  });
});

it('marks a command, and links it to the step that sent it', () => {
  const histories = [
    {
      service: 'order',
      steps: [
        { atMs: 1, on: 'request.place', to: 'APPROVAL_PENDING', emits: ['order.placed', 'stock.reserve'] },
      ],
    },
    { service: 'product', steps: [{ ...reserved, atMs: 5, on: 'stock.reserve' }] },
  ];
  const [placed, step] = mergeHistories(histories, { order: null, ledger: null });
  expect(placed.isCommand).toBeUndefined();
  expect(step).toMatchObject({ isCommand: true, causedBy: 0, durationMs: 4 });
});

it('links the answer to a repeat to that repeat, and a late first answer to the first request', () => {
  const emits = ['order.placed'];
  const histories = [
    {
      service: 'order',
      steps: [
        { atMs: 0, on: 'request.place', emits },
        { atMs: 10, on: 'answer.overdue', note: 'repeated', emits },
      ],
    },
    {
      service: 'product',
      steps: [
        { ...reserved, atMs: 11 },
        { atMs: 12, on: 'order.placed', note: 'repeated' },
      ],
    },
  ];
  const steps = mergeHistories(histories, { order: null, ledger: null });
  expect(steps.map(({ durationMs }) => durationMs)).toEqual([null, null, 11, 2]);
});

it('ends the duration at the completion, not at a later refund', () => {
  const formatTime = (ms) => new Date(ms).toISOString();
  const order = {
    status: 'CANCELED',
    createdAt: formatTime(0),
    updatedAt: formatTime(9_000),
    completedAt: null,
  };
  expect(computeTookMs({ ...order, completedAt: formatTime(40) })).toBe(40);
  expect(computeTookMs(order)).toBe(9_000);
  expect(computeTookMs({ ...order, status: 'CANCEL_PENDING' })).toBeNull();
});
