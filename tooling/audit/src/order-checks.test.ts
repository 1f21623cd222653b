import { expect, it } from 'vitest';
import { checkOrder } from './order-checks.ts';
import { createCanceledOrder, createCompletedOrder, createOrderOnly } from './shop.fixture.ts';

const orderId = 'order-1';
const completed = createCompletedOrder(orderId);
const canceled = createCanceledOrder(orderId);
const patchRecord = (records, service, changes) => ({
  ...records,
  [service]: changes && { ...records[service], ...changes },
});

it.each([
  ['a completed order', completed],
  ['one whose mail was refused', createCompletedOrder(orderId, { mails: 0, mailRefused: true })],
  [
    'one above its quote but within its maximum',
    patchRecord(completed, 'order', { quoteCents: 1, maxTotalCents: 2_400 }),
  ],
  ['one with no ceiling', patchRecord(completed, 'order', { quoteCents: null })],
  [
    'one whose second charge a repair has refunded',
    createCompletedOrder(orderId, { charges: 2, refunds: 1, repairs: [{ atMs: 1, refundedCents: 2_400 }] }),
  ],
  [
    'one that was confirmed through SMTP',
    patchRecord(createCompletedOrder(orderId, { mails: 0 }), 'order', { mailTransport: 'smtp' }),
  ],
  ['a refunded order', canceled],
  [
    'one that was confirmed before it was canceled',
    patchRecord(createCanceledOrder(orderId, { mails: 1 }), 'order', { completedAtMs: 1 }),
  ],
  ['one that exists only in Order', createOrderOnly(orderId, 'CANCELED')],
  ['one that is not final', patchRecord(completed, 'order', { status: 'CANCEL_PENDING' })],
])('reports no violation for %s', (_description, records) => {
  expect(checkOrder(records)).toEqual([]);
});

it.each([
  ['2-charged-once', 'charged twice', createCompletedOrder(orderId, { charges: 2, netCents: 4_800 })],
  [
    '2-charged-once',
    'charged twice and refunded once',
    createCompletedOrder(orderId, { charges: 2, refunds: 1 }),
  ],
  ['2-charged-once', 'never charged', createCompletedOrder(orderId, { charges: 0, netCents: 0 })],
  ['2-charged-once', 'charged a cent too much', createCompletedOrder(orderId, { netCents: 2_401 })],
  ['2-within-ceiling', 'above its quote', patchRecord(completed, 'order', { quoteCents: 2_399 })],
  ['2-within-ceiling', 'above its maximum', patchRecord(completed, 'order', { maxTotalCents: 0 })],
  ['2-payment-captured', 'being refunded', patchRecord(completed, 'payment', { status: 'REVERSING' })],
  ['2-stock-committed', 'only held', patchRecord(completed, 'product', { status: 'HELD' })],
  ['2-stock-committed', 'never reserved', patchRecord(completed, 'product', undefined)],
  [
    '2-stock-committed',
    'short of a unit',
    patchRecord(completed, 'product', { items: [{ sku: 'MUG', quantity: 1 }] }),
  ],
  ['2-confirmed-once', 'never confirmed', createCompletedOrder(orderId, { mails: 0 })],
  ['2-confirmed-once', 'confirmed twice', createCompletedOrder(orderId, { mails: 2 })],
  [
    '2-confirmed-once',
    'completed without a reply of the SMTP server',
    patchRecord(createCompletedOrder(orderId, { mails: 0 }), 'order', {
      mailTransport: 'smtp',
      mail: 'queued',
    }),
  ],
  [
    '3-refund-failed',
    'owed its refund',
    patchRecord(createCanceledOrder(orderId, { refunds: 0, netCents: 2_400 }), 'payment', {
      status: 'REVERSING',
      owedCents: 2_400,
    }),
  ],
  ['3-costs-nothing', 'not refunded', createCanceledOrder(orderId, { refunds: 0, netCents: 2_400 })],
  ['3-payment-closed', 'still charging', patchRecord(canceled, 'payment', { status: 'CHARGING' })],
  ['3-holds-no-stock', 'still held', patchRecord(canceled, 'product', { status: 'HELD' })],
  ['3-holds-no-stock', 'still sold', patchRecord(canceled, 'product', { status: 'COMMITTED' })],
  ['3-not-confirmed', 'confirmed without completing', createCanceledOrder(orderId, { mails: 1 })],
  ['4-charge-has-order', 'only charged', { orderId, providers: completed.providers }],
  ['4-payment-has-order', 'only paid', { orderId, payment: completed.payment }],
  ['4-reservation-has-order', 'only reserved', { orderId, product: completed.product }],
])('%s, and no other check, reports an order that is %s', (check, _description, records) => {
  expect(checkOrder(records)).toMatchObject([{ check, orderId }]);
});

it('states amounts in the given currency', () => {
  expect(checkOrder(createCanceledOrder(orderId, { refunds: 0, netCents: 2_400 }), 'jpy')).toMatchObject([
    { detail: 'CANCELED, but the gateway kept ¥2,400' },
  ]);
});
