import { expect, it } from 'vitest';
import { checkSubmissions } from './submissions.ts';

const items = [{ sku: 'MUG', quantity: 2 }];
const submission = {
  key: 'k',
  body: { items, paymentMethod: 'card_ok' },
  status: 202,
  orderId: 'a',
  resubmittedIds: ['a'],
};
const order = { id: 'a', status: 'COMPLETED', reason: null, items };
const createCanceledOrder = (reason) => ({ ...order, status: 'CANCELED', reason });
const declinedCard = { ...submission, body: { items, paymentMethod: 'card_declined' } };

it.each([
  [submission, order],
  [submission, createCanceledOrder('deadline_exceeded')],
  [declinedCard, createCanceledOrder('payment_declined')],
  [{ ...submission, cancel: 'accepted' }, createCanceledOrder('customer_request')],
  [{ ...submission, cancel: 'sent' }, order],
])('passes an order whose final state matches its submission (%#)', (given, stored) => {
  expect(checkSubmissions([given], [stored])).toEqual([]);
});

it.each([
  ['does not exist', [submission], []],
  ['still APPROVED', [submission], [{ ...order, status: 'APPROVED' }]],
  ['holds 1 MUG', [submission], [{ ...order, items: [{ sku: 'MUG', quantity: 1 }] }]],
  ['sent again, gave b', [{ ...submission, resubmittedIds: ['a', 'b'] }], [order]],
  ['sent again, gave no order', [{ ...submission, resubmittedIds: [null] }], [order]],
  ['its cancel got a 202', [{ ...submission, cancel: 'accepted' }], [order]],
  ['with a declined card', [declinedCard], [order]],
  ['declined with card_ok', [submission], [createCanceledOrder('payment_declined')]],
  ['no cancel request', [submission], [createCanceledOrder('customer_request')]],
  ['never got a 202', [{ ...submission, orderId: undefined, status: 503 }], []],
  ['Two keys', [submission, { ...submission, key: 'other' }], [order]],
  ['no response returned', [submission], [order, { ...order, id: 'twin' }]],
])('reports "%s"', (expectedDetail, submissions, orders) => {
  expect(checkSubmissions(submissions, orders).map(({ detail }) => detail)).toEqual([
    expect.stringContaining(expectedDetail),
  ]);
});

it('reports an order that ran under another coordination than it was placed with', () => {
  const orchestrated = { ...submission, body: { ...submission.body, coordination: 'orchestration' } };
  expect(checkSubmissions([orchestrated], [{ ...order, coordination: 'choreography' }])).toMatchObject([
    { detail: 'It ran under choreography, not orchestration.' },
  ]);
});
