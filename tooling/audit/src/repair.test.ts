import { expect, it, vi } from 'vitest';
import { repairSabotage } from './repair.ts';
import {
  createCanceledOrder,
  createCompletedOrder,
  createOrderId,
  createOrderOnly,
  createSources,
} from './shop.fixture.ts';

const ids = [1_000, 2_000, 3_000].map(createOrderId);

function createRepairActions(shop, onReplay = () => {}) {
  return {
    endSabotage: async () => [],
    restoreChargeKeys: vi.fn(async () => {}),
    replayEvents: vi.fn(async () => {
      onReplay();
      return 7;
    }),
    correctLedger: vi.fn(async ({ orderId, chargedCents }) => {
      Object.assign(shop.find((records) => records.orderId === orderId).providers, {
        charges: chargedCents ? 1 : 0,
        netCents: chargedCents ?? 0,
      });
    }),
  };
}

it('changes nothing if the audit passes', async () => {
  const shop = [createCompletedOrder(ids[0])];
  expect(await repairSabotage(createSources(shop), createRepairActions(shop), 0)).toMatchObject({
    replayedEvents: 0,
    correctedOrders: 0,
    report: { verdict: 'pass' },
  });
});

it('replays from the oldest affected order, and corrects the charges that the replay reveals', async () => {
  const shop = [
    createCompletedOrder(ids[0]),
    createOrderOnly(ids[1], 'CANCEL_PENDING'),
    createCompletedOrder(ids[2], { charges: 2, netCents: 4_800 }),
  ];
  const actions = createRepairActions(shop, () =>
    shop.splice(1, 1, createCanceledOrder(ids[1], { netCents: 2_400 })),
  );
  expect(await repairSabotage(createSources(shop), actions, 0)).toMatchObject({
    replayedEvents: 7,
    correctedOrders: 2,
    report: { verdict: 'pass' },
  });
  expect(actions.replayEvents.mock.calls).toEqual([[new Date(2_000)]]);
  expect(actions.correctLedger.mock.calls.map(([correction]) => correction)).toEqual([
    { orderId: ids[2], chargedCents: 2_400 },
    { orderId: ids[1], chargedCents: null },
  ]);
});

it('replays for a pending order too, whose loss would show only after its deadline', async () => {
  const shop = [createOrderOnly(ids[0], 'APPROVAL_PENDING')];
  const { report } = await repairSabotage(
    createSources(shop),
    createRepairActions(shop, () => shop.splice(0, 1, createCompletedOrder(ids[0]))),
    0,
  );
  expect(report.verdict).toBe('pass');
});

it('reports a failure if the violation cannot be repaired', async () => {
  const shop = [createOrderOnly(ids[0], 'APPROVED', { mail: 'queued' })];
  expect((await repairSabotage(createSources(shop), createRepairActions(shop), 0)).report.verdict).toBe(
    'fail',
  );
});
