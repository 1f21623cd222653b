import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decideOrder } from './decide.ts';
import { given, inputs, NOW_MS } from './order.fixture.ts';
import { getRepeatDueAtMs } from './requests.ts';

const { place, cancel, overdue, retry, reserved, rejected, committed, released } = inputs;
const { captured, declined, mailed } = inputs;
const LATER_MS = NOW_MS + 10_000;

describe('an overdue answer', () => {
  it.each([
    ['the reservation', [place]],
    ['the payment', [place, reserved]],
    ['the stock commit', [place, reserved, captured]],
  ])('repeats order.placed unchanged while the order waits for %s', (_step, pastInputs) => {
    const [original] = decideOrder(undefined, place, NOW_MS).events;
    const { events } = given(...pastInputs)
      .when({ ...overdue, nowMs: LATER_MS })
      .thenBecomes({ repeatedAtMs: LATER_MS }, { type: 'order.placed' });
    expect(events).toEqual([{ ...original, repeat: true }]);
  });

  it.each([
    ['customer_request', [place, cancel, released]],
    ['payment_declined', [place, declined]],
  ])('repeats the cancel request while the compensation for %s is incomplete', (reason, pastInputs) => {
    given(...pastInputs)
      .when(overdue)
      .thenBecomes({ status: 'CANCEL_PENDING' }, { type: 'order.cancel_requested', reason, repeat: true });
  });

  it.each([
    ['waits only for its mail', [place, captured, committed]],
    ['is completed', [place, captured, committed, mailed]],
    ['is canceled', [place, rejected]],
  ])('repeats nothing if the order %s', (_state, pastInputs) => {
    given(...pastInputs)
      .when(overdue)
      .thenDoesNothing();
  });

  it('stops the repeats once the stock is committed', () => {
    given(place, captured, overdue, committed)
      .when({ ...overdue, lastRepeatedAtMs: NOW_MS })
      .thenBecomes({ repeatedAtMs: null });
  });

  it('causes one repeat if two replicas report it', () => {
    given(place, overdue).when(overdue).thenDoesNothing();
  });

  it('lets an order without a stored token expire, although it has nothing to repeat', () => {
    const order = { ...given(place).state, paymentToken: null };
    expect(decideOrder(order, overdue, LATER_MS)).toEqual({
      state: { ...order, repeatedAtMs: LATER_MS },
      events: [],
    });
  });
});

it("repeats the request at once on an operator's retry", () => {
  given(place, cancel).when(retry).thenBecomes({}, { type: 'order.cancel_requested', repeat: true });
});

it('keeps the payment token only while order.placed may have to be repeated', () => {
  expect(given(place, captured).state.paymentToken).toBe('card_ok');
  expect(given(place, captured, committed, mailed).state.paymentToken).toBeNull();
  expect(given(place, cancel).state.paymentToken).toBeNull();
});

describe('the backoff', () => {
  it('doubles the time in the status with each repeat, up to an interval of five minutes', () => {
    const order = { statusAtMs: 0, repeatedAtMs: null };
    const repeatSeconds = Array.from({ length: 8 }, () => {
      order.repeatedAtMs = getRepeatDueAtMs(order, 10_000);
      return order.repeatedAtMs / 1_000;
    });
    expect(repeatSeconds).toEqual([10, 20, 40, 80, 160, 320, 620, 920]);
  });

  it('starts again in a new status', () => {
    const { state } = given(place, { ...overdue, nowMs: 500_000 }, { ...cancel, nowMs: 600_000 });
    expect(getRepeatDueAtMs(state, 10_000)).toBe(610_000);
  });

  it('waits at least firstIntervalMs and at most five minutes, even if the clock stepped back', async () => {
    const times = fc.nat(100_000_000);
    const property = fc.property(
      times,
      times,
      fc.integer({ min: 1, max: 300_000 }),
      (statusAtMs, repeatedAtMs, firstIntervalMs) => {
        const intervalMs = getRepeatDueAtMs({ statusAtMs, repeatedAtMs }, firstIntervalMs) - repeatedAtMs;
        return intervalMs >= firstIntervalMs && intervalMs <= 300_000;
      },
    );
    await fc.assert(property, { seed: 1 });
  });
});
