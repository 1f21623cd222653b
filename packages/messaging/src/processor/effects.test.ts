import { expect, it, vi } from 'vitest';
import { createPendingEffects } from './effects.ts';

const charge = { kind: 'charge', key: 'order-1', payload: {} };

function createFixture({ hasFreeSlot = true } = {}) {
  const relay = { enqueueRow: vi.fn() };
  const runner = {
    hasFreeSlot: () => hasFreeSlot,
    reserveSlot: () => true,
    releaseSlots: vi.fn(),
    startJob: vi.fn(),
    notifyJobQueued: vi.fn(),
  };
  return { relay, runner, effects: createPendingEffects(relay, runner, 0) };
}

it('passes no event to the relay and no job to the runner before the commit', () => {
  const { relay, runner, effects } = createFixture();
  effects.publish({ topic: 'orders', key: 'order-1', type: 'order.placed', data: {} });
  effects.schedule(charge);
  expect(relay.enqueueRow).not.toHaveBeenCalled();
  expect(runner.startJob).not.toHaveBeenCalled();

  effects.onCommit();
  expect(relay.enqueueRow).toHaveBeenCalledOnce();
  expect(runner.startJob).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ ...charge, isFirstAttempt: true }),
  );
});

it('queues a job after canStartJob returned false, even if a slot has since become free', () => {
  const { runner, effects } = createFixture({ hasFreeSlot: false });
  expect(effects.canStartJob()).toBe(false);
  effects.schedule(charge);
  effects.onCommit();
  expect(runner.startJob).not.toHaveBeenCalled();
  expect(runner.notifyJobQueued).toHaveBeenCalledOnce();
});

it('releases each slot of a failed transaction exactly once', () => {
  const { runner, effects } = createFixture();
  effects.schedule(charge);
  effects.schedule(charge);
  effects.schedule({ ...charge, key: 'order-2' });
  effects.unschedule('charge', 'order-2');
  effects.onRollback();
  expect(runner.releaseSlots.mock.calls.reduce((sum, [slotCount]) => sum + slotCount, 0)).toBe(3);
});

it.each([
  [[true, true], true],
  [[false, true], false],
  [[true, undefined], false],
])('delays the events of a transaction only if all have canWait (%j)', (canWaitFlags, expectedCanWait) => {
  const { relay, effects } = createFixture();
  for (const canWait of canWaitFlags)
    effects.publish(
      { topic: 'orders', key: 'order-1', type: 'note', data: {} },
      canWait === undefined ? undefined : { canWait },
    );
  effects.onCommit();
  expect(relay.enqueueRow).toHaveBeenCalledExactlyOnceWith(expect.anything(), expectedCanWait);
});
