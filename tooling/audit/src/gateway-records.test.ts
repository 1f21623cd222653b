import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { runAudit } from './audit.ts';
import { createCanceledOrder, createCompletedOrder, createOrderId, createSources } from './shop.fixture.ts';
import { SourcesUnavailableError } from './sources.ts';

const [first, second] = [createOrderId(1_000), createOrderId(2_000)];
const createCharge = (orderId, changes = {}) => ({
  orderId,
  charges: 1,
  refunds: 0,
  netCents: 2_400,
  ...changes,
});

/** Returns `records` with a PaymentIntent, and with no money in the providers' ledger, as with a real account. */
function moveToStripe(records) {
  const providers = { ...records.providers, charges: 0, refunds: 0, netCents: 0 };
  return { ...records, payment: { ...records.payment, intentId: 'pi_1' }, providers };
}

function createStripeSources(shop, charges, pageSize = 2) {
  return {
    ...createSources(shop),
    listGatewayRecords: vi.fn(async ({ ids, cursor = '0' }) => {
      if (ids) return { records: charges.filter(({ orderId }) => ids.includes(orderId)), nextCursor: null };
      const end = Number(cursor) + pageSize;
      return {
        records: charges.slice(Number(cursor), end),
        nextCursor: end < charges.length ? String(end) : null,
      };
    }),
  };
}

it("joins Stripe's pages with the services' pages, whatever their sizes and Stripe's order", async () => {
  const orderIds = Array.from({ length: 12 }, (_, index) => createOrderId(1_000 + index));
  const shop = orderIds.map((orderId) => moveToStripe(createCompletedOrder(orderId)));
  const shuffledIds = fc.shuffledSubarray(orderIds, { minLength: orderIds.length });
  const pageSizes = fc.integer({ min: 1, max: 13 });
  const property = fc.asyncProperty(shuffledIds, pageSizes, pageSizes, async (ids, pageSize, rowsPerPage) => {
    const sources = createStripeSources(
      shop,
      ids.map((orderId) => createCharge(orderId)),
      pageSize,
    );
    expect(await runAudit(sources, { rowsPerPage })).toMatchObject({
      verdict: 'pass',
      money: { gatewayNetCents: 12 * 2_400 },
    });
    expect(sources.listGatewayRecords).toHaveBeenCalledTimes(Math.ceil(12 / pageSize));
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

it.each([
  ['2-charged-once', 'two intents', createCompletedOrder(first), [createCharge(first), createCharge(first)]],
  ['2-charged-once', 'no charge', createCompletedOrder(first), []],
  ['3-costs-nothing', 'no refund', createCanceledOrder(first), [createCharge(first)]],
])(
  'reports %s if Stripe has %s, although the ledger is right',
  async (check, _description, records, charges) => {
    const shop = [{ ...moveToStripe(records), providers: records.providers }];
    expect((await runAudit(createStripeSources(shop, charges))).violations).toMatchObject([
      { check, orderId: first },
    ]);
  },
);

it('reports a charge that no service knows', async () => {
  const { violations } = await runAudit(createStripeSources([], [createCharge(first)]));
  expect(violations).toMatchObject([{ check: '4-charge-has-order', orderId: first }]);
});

it('takes the ledger for an order that was charged through the keyed gateway', async () => {
  const shop = [createCompletedOrder(first), moveToStripe(createCompletedOrder(second))];
  expect((await runAudit(createStripeSources(shop, [createCharge(second)]))).verdict).toBe('pass');
});

it('lists and checks only the charges from sinceMs on', async () => {
  const sources = createStripeSources(
    [moveToStripe(createCompletedOrder(second))],
    [createCharge(second), createCharge(first)],
    1,
  );
  expect((await runAudit(sources, { sinceMs: 1_500 })).verdict).toBe('pass');
  expect(sources.listGatewayRecords.mock.calls).toEqual([
    [{ sinceMs: 1_500 }],
    [{ sinceMs: 1_500, cursor: '1' }],
  ]);
});

it('names the gateway if Payment answers and Stripe does not', async () => {
  const sources = createStripeSources([moveToStripe(createCompletedOrder(first))], []);
  sources.listGatewayRecords.mockRejectedValue(new SourcesUnavailableError(['payment']));
  expect(await runAudit(sources)).toMatchObject({
    verdict: 'unsettled',
    unreachable: ['gateway'],
    violationCount: 0,
  });
});
