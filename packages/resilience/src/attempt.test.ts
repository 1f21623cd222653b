import { expect, it, vi } from 'vitest';
import { runAttempt } from './attempt.ts';
import { advanceTime, createSuccess, useSimulatedTime } from './simulation.fixture.ts';

useSimulatedTime();

it('aborts only the call that timed out, where opossum shares one controller', async () => {
  const signals = [];
  const operation = (attempt) => {
    signals.push(attempt.signal);
    return createSuccess(500)(attempt);
  };
  const results = Promise.all([runAttempt(operation, 100, 'total'), runAttempt(operation, 900, 'total')]);
  await advanceTime(900);
  expect(await results).toMatchObject([{ kind: 'timeout', reason: 'total', durationMs: 100 }, { ok: true }]);
  expect(signals.map((signal) => signal.aborted)).toEqual([true, false]);
});

it('notifies a timeout listener, even if it is added after the timeout', async () => {
  const { promise, resolve } = Promise.withResolvers();
  const [early, late] = [vi.fn(), vi.fn()];
  void runAttempt((attempt) => new Promise(() => resolve(attempt)), 100, 'total');
  const attempt = await promise;
  attempt.onTimeout(early);
  await advanceTime(99);
  expect(early).not.toHaveBeenCalled();
  await advanceTime(1);
  attempt.onTimeout(late);
  for (const listener of [early, late])
    expect(listener).toHaveBeenCalledExactlyOnceWith(attempt.signal.reason);
});

it.each([
  [0, 'stalled', 100],
  [3, 'stalled', 370],
  [20, 'total', 900],
])(
  'after %d progress reports, ends as %s at %d ms with one timer',
  async (reportCount, reason, durationMs) => {
    const { promise, resolve } = Promise.withResolvers();
    const result = runAttempt((attempt) => new Promise(() => resolve(attempt)), 900, 'total');
    const attempt = await promise;
    for (let index = 0; index <= reportCount; index++) {
      attempt.expectProgress(100, 'stalled');
      expect(vi.getTimerCount()).toBe(attempt.signal.aborted ? 0 : 1);
      await advanceTime(90);
    }
    await advanceTime(900);
    expect(await result).toEqual({ ok: false, kind: 'timeout', reason, durationMs });
  },
);

it.each([() => Promise.reject(new Error('ada@example.com')), () => JSON.parse('ada@example.com')])(
  'turns a throw into a failure without its text (%#)',
  async (operation) => {
    expect(await runAttempt(operation, 900, 'total')).toMatchObject({
      kind: 'failed',
      reason: 'the operation threw',
    });
    expect(vi.getTimerCount()).toBe(0);
  },
);
