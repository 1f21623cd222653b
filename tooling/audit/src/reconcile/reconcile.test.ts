import { expect, it, vi } from 'vitest';
import {
  createCanceledOrder,
  createCompletedOrder,
  createOrderId,
  createOrderOnly,
  createSources,
} from '../shop.fixture.ts';
import { runReconciliation } from './reconcile.ts';

const orderId = createOrderId(1_000);
const NO_WAITING = { recoveryTimeoutMs: 0, settleTimeoutMs: 0 };

function createParticipants(shop, phases = {}) {
  const sources = createSources(shop);
  return {
    sources,
    staleSources: sources,
    getRecovery: async (service) => ({ phase: phases[service] ?? 'current', losses: [] }),
    submit: vi.fn(async (_service, _input) => true),
    acceptLosses: vi.fn(async (service) => void delete phases[service]),
  };
}

it('submits a correction that does not help once, and reports the order', async () => {
  const participants = createParticipants([createCanceledOrder(orderId, { charges: 2, netCents: 2_400 })]);
  expect(await runReconciliation(participants, NO_WAITING)).toMatchObject({
    verdict: 'inconsistent',
    unresolved: [{ orderId, detail: 'CANCELED, but the gateway kept $24.00' }],
  });
  expect(participants.submit.mock.calls).toEqual([['payment', { type: 'ledger.charged', orderId }]]);
});

it('names money owed after a failed refund, and leaves it to `saga resolve`', async () => {
  const records = createCanceledOrder(orderId, { refunds: 0, netCents: 2_400 });
  Object.assign(records.payment, {
    status: 'REVERSING',
    owedCents: 2_400,
    stallCause: 'the card has expired',
  });
  const participants = createParticipants([records]);
  expect(await runReconciliation(participants, NO_WAITING)).toMatchObject({
    unresolved: [
      { orderId, detail: expect.stringMatching(/is owed \$24\.00.*card has expired.*saga resolve/) },
    ],
  });
  expect(participants.submit).not.toHaveBeenCalled();
});

it.each(['order', 'product', 'payment'])(
  'restores the record of %s under the coordination of its order',
  async (service) => {
    const records = createCompletedOrder(orderId);
    for (const row of [records.order, records.product, records.payment]) row.coordination = 'orchestration';
    const participants = createParticipants([{ ...records, [service]: undefined }], { [service]: 'blocked' });
    await runReconciliation(participants, NO_WAITING);
    const modes = participants.submit.mock.calls.map(([, { event }]) => event.coordination);
    expect(new Set(modes)).toEqual(new Set(['orchestration']));
  },
);

it('restores the missing reservation of an APPROVED order, which the orchestrator would wait for', async () => {
  const { order } = createOrderOnly(orderId, 'APPROVED', {
    coordination: 'orchestration',
    payment: 'captured',
    mail: 'sent',
  });
  const participants = createParticipants([{ ...createCompletedOrder(orderId), order, product: undefined }]);
  await runReconciliation(participants, NO_WAITING);
  expect(participants.submit.mock.calls).toMatchObject([
    ['product', { event: { type: 'stock.reserved' } }],
    ['product', { event: { type: 'stock.committed' } }],
  ]);
});

it('never charges for a completed order that the gateway has no money for', async () => {
  const participants = createParticipants([
    { ...createCompletedOrder(orderId, { charges: 0, netCents: 0 }), payment: undefined },
  ]);
  expect(await runReconciliation(participants, NO_WAITING)).toMatchObject({
    unresolved: [{ orderId }],
    changes: [],
  });
  expect(participants.submit).not.toHaveBeenCalled();
});

it('restores a manual settlement that Payment has lost, and does not refund it again', async () => {
  const records = {
    ...createCompletedOrder(orderId),
    ...createOrderOnly(orderId, 'CANCELED', { payment: 'settled', completedAtMs: 1 }),
    product: createCanceledOrder(orderId).product,
  };
  const participants = createParticipants([records], { payment: 'blocked' });
  participants.submit.mockImplementation(async (_service, { event }) => {
    Object.assign(records.payment, { status: 'REVERSED', settledManually: event.settledManually });
    return true;
  });
  expect((await runReconciliation(participants, NO_WAITING)).verdict).toBe('consistent');
  expect(participants.submit.mock.calls).toMatchObject([
    ['payment', { type: 'restore', event: { type: 'payment.reversed', settledManually: true } }],
  ]);
});

it('leaves a service blocked if one of its records could not be restored', async () => {
  const participants = createParticipants([{ ...createCompletedOrder(orderId), product: undefined }], {
    product: 'blocked',
  });
  participants.submit.mockRejectedValue(new Error('HTTP 500'));
  expect(await runReconciliation(participants, NO_WAITING)).toMatchObject({
    unresolved: [{ service: 'product', orderId }],
  });
  expect(participants.acceptLosses).not.toHaveBeenCalled();
});

it('changes nothing while a service is catching up, or while events are not delivered', async () => {
  const shop = [createCanceledOrder(orderId, { refunds: 0, netCents: 2_400 })];
  const undelivered = createParticipants(shop);
  undelivered.sources.waitForBarrier = async () => false;
  for (const participants of [createParticipants(shop, { payment: 'catching_up' }), undelivered])
    expect(await runReconciliation(participants, NO_WAITING)).toMatchObject({
      verdict: 'inconsistent',
      changeCount: 0,
      unresolvedCount: 1,
    });
});

it('has Order repeat a request that was lost', async () => {
  const shop = [{ ...createCompletedOrder(orderId), ...createOrderOnly(orderId, 'CANCEL_PENDING') }];
  const participants = createParticipants(shop);
  participants.submit.mockImplementation(async () =>
    Boolean(shop.splice(0, 1, createCanceledOrder(orderId))),
  );
  expect(await runReconciliation(participants, NO_WAITING)).toMatchObject({
    verdict: 'consistent',
    changeCount: 1,
  });
  expect(participants.submit.mock.calls).toEqual([['order', { type: 'operator.retry', orderId }]]);
});
