import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { runAudit } from './audit.ts';
import {
  createCanceledOrder,
  createCompletedOrder,
  createOrderId,
  createOrderOnly,
  createSources,
} from './shop.fixture.ts';
import { SourcesUnavailableError } from './sources.ts';

const [first, second] = [createOrderId(1_000), createOrderId(2_000)];
const createDoubleCharge = (orderId) => createCompletedOrder(orderId, { charges: 2, netCents: 4_800 });
const createOutage =
  (...names) =>
  (service) => {
    if (names.includes(service)) throw new SourcesUnavailableError([service]);
  };

it('passes, and totals the orders and amounts', async () => {
  expect(
    await runAudit(createSources([createCompletedOrder(first), createCanceledOrder(second)])),
  ).toMatchObject({
    verdict: 'pass',
    orders: { total: 2, completed: 1, canceled: 1, unsettled: 0 },
    money: { completedCents: 2_400, gatewayNetCents: 2_400 },
  });
});

it('counts every violation, and lists the oldest hundred', async () => {
  const shop = Array.from({ length: 1_100 }, (_, index) => createDoubleCharge(createOrderId(index)));
  const { verdict, violations, violationCount } = await runAudit(createSources(shop));
  expect([verdict, violations.length, violationCount, violations[0].orderId]).toEqual([
    'fail',
    100,
    1_100,
    createOrderId(0),
  ]);
});

it('with `sinceMs` reads only from that millisecond on, and asks for no sums', async () => {
  const stock = vi.fn(async () => []);
  const report = await runAudit(
    {
      ...createSources([createDoubleCharge(createOrderId(1_999)), createCompletedOrder(second)]),
      exportStock: stock,
    },
    { sinceMs: 2_000 },
  );
  expect(report).toMatchObject({ verdict: 'pass', orders: { total: 1 } });
  expect(stock).toHaveBeenCalledWith({ withReservations: false });
});

it('reports no violation if a saga advances between any two reads', async () => {
  const [completed, canceled] = [createCompletedOrder(first), createCanceledOrder(first)];
  const withStatus = (status, records) => ({ ...records, ...createOrderOnly(first, status) });
  const lifecycle = [
    { orderId: first },
    createOrderOnly(first, 'APPROVAL_PENDING'),
    withStatus('APPROVED', completed),
    completed,
    withStatus('CANCEL_PENDING', completed),
    withStatus('CANCEL_PENDING', canceled),
    canceled,
  ];
  const property = fc.property(
    fc.nat(6),
    fc.array(fc.constantFrom(0, 0, 1, 2, 3), { maxLength: 12, size: 'max' }),
    async (start, increments) => {
      let stateIndex = start;
      const shop = [lifecycle[stateIndex]];
      const remainingIncrements = [...increments];
      const sources = createSources(shop, () => {
        stateIndex = Math.min(stateIndex + (remainingIncrements.shift() ?? 0), lifecycle.length - 1);
        shop[0] = lifecycle[stateIndex];
      });
      const { violations } = await runAudit({
        ...sources,
        findUnfinishedWork: async (_service, orderIds) => orderIds,
      });
      expect(violations).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1_000 });
});

describe('with an unavailable source', () => {
  it('is unsettled, and lists every unavailable source', async () => {
    const report = await runAudit(
      createSources([createCompletedOrder(first)], createOutage('payment', 'providers')),
    );
    expect(report).toMatchObject({ verdict: 'unsettled', unreachable: ['payment', 'providers'] });
  });

  it('still fails for a violation in an available source', async () => {
    const stock = async () => [{ sku: 'MUG', stocked: 2, available: 1, held: 0, sold: 0 }];
    const report = await runAudit({ ...createSources([], createOutage('order')), exportStock: stock });
    expect(report).toMatchObject({ verdict: 'fail', violations: [{ sku: 'MUG' }], unreachable: ['order'] });
  });

  it('rethrows an error that is not an outage', async () => {
    await expect(
      runAudit({
        ...createSources([], createOutage('order')),
        exportStock: () => Promise.reject(new Error('bug')),
      }),
    ).rejects.toThrow('bug');
  });
});

describe('an unfinished order', () => {
  const createReversing = () => ({
    ...createOrderOnly(first, 'CANCEL_PENDING'),
    payment: { ...createCanceledOrder(first).payment, status: 'REVERSING' },
  });
  const heldStock = { ...createCompletedOrder(first).product, status: 'HELD' };

  it.each([
    ['its reversal has no job', createReversing()],
    ['its mail has no job', createOrderOnly(first, 'APPROVED', { mail: 'queued' })],
    ['it has no request to repeat', createOrderOnly(first, 'APPROVED', { canRepeat: false })],
    [
      'it is paid and its stock is released',
      { ...createCanceledOrder(first), ...createOrderOnly(first, 'APPROVED') },
    ],
    [
      'no capture will commit its stock',
      { ...createCanceledOrder(first), ...createOrderOnly(first, 'APPROVED'), product: heldStock },
    ],
  ])('fails if %s', async (_cause, records) => {
    expect(await runAudit(createSources([records]))).toMatchObject({
      verdict: 'fail',
      violations: [{ check: '1-reaches-an-end', orderId: first }],
    });
  });

  it.each([
    ['a cancel request', { ...createCompletedOrder(first), ...createOrderOnly(first, 'CANCEL_PENDING') }],
    [
      'the answers to a cancel request',
      { ...createCanceledOrder(first), ...createOrderOnly(first, 'CANCEL_PENDING') },
    ],
    [
      'a capture',
      { ...createCompletedOrder(first), ...createOrderOnly(first, 'APPROVED'), product: heldStock },
    ],
  ])('is only unsettled if a repeat will recover from the loss of %s', async (_event, records) => {
    expect((await runAudit(createSources([records]))).verdict).toBe('unsettled');
  });

  it('is unsettled and counted if it is stalled', async () => {
    const records = createReversing();
    records.payment.stallCause = 'The gateway refused the call with HTTP 400';
    expect(await runAudit(createSources([records]))).toMatchObject({
      verdict: 'unsettled',
      stalledOrders: 1,
    });
  });

  it('is only unsettled if the timer will expire it, which needs no barrier', async () => {
    const barrier = vi.fn();
    expect(
      (
        await runAudit({
          ...createSources([createOrderOnly(first, 'APPROVAL_PENDING')]),
          waitForBarrier: barrier,
        })
      ).verdict,
    ).toBe('unsettled');
    expect(barrier).not.toHaveBeenCalled();
  });

  it.each([
    [
      'it has a job at first',
      (getBarrierCount) => ({ findUnfinishedWork: async () => (getBarrierCount() === 0 ? [first] : []) }),
    ],
    [
      'an event was dead-lettered during the check',
      (getBarrierCount) => ({ findUnfinishedWork: async () => (getBarrierCount() > 0 ? [first] : []) }),
    ],
    [
      'an outbox is not empty',
      () => ({ waitForBarrier: async (service, until) => service !== 'payment' || until !== 'published' }),
    ],
    [
      'a consumer lags',
      () => ({ waitForBarrier: async (service, until) => service !== 'order' || until !== 'consumed' }),
    ],
  ])('is only unsettled if %s', async (_description, createOverrides) => {
    const barrier = vi.fn(async () => true);
    const sources = { ...createSources([createReversing()]), waitForBarrier: barrier };
    expect(
      (await runAudit({ ...sources, ...createOverrides(() => barrier.mock.calls.length) })).verdict,
    ).toBe('unsettled');
  });

  it('is only unsettled if another service advances, even in the last round of deliveries', async () => {
    const shop = [createReversing()];
    let rounds = 0;
    async function barrier(service, until) {
      if (service === 'product' && until === 'consumed' && ++rounds === 2)
        shop[0].product = createCanceledOrder(first).product;
      return true;
    }
    expect((await runAudit({ ...createSources(shop), waitForBarrier: barrier })).verdict).toBe('unsettled');
  });

  it('is checked only if it is among the oldest 1,000', async () => {
    const shop = Array.from({ length: 1_001 }, (_, index) =>
      createOrderOnly(createOrderId(index), 'APPROVED', { mail: 'queued' }),
    );
    expect(await runAudit(createSources(shop))).toMatchObject({
      violationCount: 1_000,
      orders: { unsettled: 1_001 },
    });
  });
});

describe('a step that was settled by other means', () => {
  function createManualRefund(ledgerChanges) {
    const records = createCanceledOrder(first, { refunds: 0, netCents: 2_400, ...ledgerChanges });
    return { ...records, payment: { ...records.payment, settledManually: true } };
  }
  function createSkippedMail(mails) {
    const records = createCompletedOrder(second, { mails });
    return { ...records, order: { ...records.order, mail: 'skipped' } };
  }

  it('passes, and is counted', async () => {
    expect(await runAudit(createSources([createManualRefund(), createSkippedMail(0)]))).toMatchObject({
      verdict: 'pass',
      money: { completedCents: 2_400, gatewayNetCents: 4_800 },
      settlements: { manualRefunds: 1, manualRefundCents: 2_400, skippedMails: 1 },
    });
  });

  it('still fails for a second charge or a second mail', async () => {
    const shop = [createManualRefund({ charges: 2, netCents: 4_800 }), createSkippedMail(2)];
    const { violations } = await runAudit(createSources(shop));
    expect(violations.map(({ check }) => check)).toEqual(['3-costs-nothing', '2-confirmed-once']);
  });
});
