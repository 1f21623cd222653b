import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { decideOrder } from './decide.ts';
import { isSameRequest } from './fingerprint.ts';
import { DEADLINE_MS, given, inputs, NOW_MS } from './order.fixture.ts';

const { place, cancel, deadline, overdue, mailed } = inputs;
const { reserved, rejected, committed, released, captured, declined, reversed } = inputs;
const completed = [place, reserved, captured, committed, mailed];

/** Returns the events that `history` publishes, as restore inputs. */
function createRestoreInputs(history) {
  return history
    .flatMap(
      (input, index) =>
        decideOrder(given(...history.slice(0, index)).state, input, input.nowMs ?? NOW_MS).events ?? [],
    )
    .map((event) => ({ type: 'restore', orderId: event.orderId, event, occurredAtMs: NOW_MS }));
}

it.each([
  ['a pending order', [place, overdue]],
  ['a completed order', completed],
  ['a rejected order', [place, rejected]],
  ['a declined order', [place, reserved, declined, released]],
  ['an expired order', [place, { ...overdue, nowMs: DEADLINE_MS }, deadline, released, reversed]],
  ['an order that is being refunded', [...completed, cancel]],
  ['a refunded order', [...completed, cancel, released, reversed]],
  ['an order that was rejected after its approval', [place, reserved, captured, rejected]],
])(
  'rebuilds %s from any backup, with its events in any order and any number of times',
  async (_name, history) => {
    const { status, reason, mail, completedAtMs, createdAtMs, deadlineAtMs, quoteCents } = given(
      ...history,
    ).state;
    const [placed, ...others] = createRestoreInputs(history);
    const shuffledInputs = fc.shuffledSubarray([placed, ...others, ...others], {
      minLength: others.length * 2 + 1,
    });
    const property = fc.property(fc.nat(history.length), shuffledInputs, (backupLength, restoreInputs) => {
      let order = given(...history.slice(0, backupLength)).state;
      for (const input of [placed, ...restoreInputs]) {
        const { state = order, events } = decideOrder(order, input, DEADLINE_MS * 2);
        expect(events).toBeUndefined();
        order = state;
      }
      expect(order).toMatchObject({
        status,
        reason,
        mail,
        completedAtMs,
        createdAtMs,
        deadlineAtMs,
        quoteCents,
      });
      expect(isSameRequest(order, place)).toBe(true);
    });
    await fc.assert(property, { seed: 1 });
  },
);

it('throws on an event that precedes order.placed, so that it is retried', () => {
  const [, approval] = createRestoreInputs(completed);
  expect(() => given().when(approval)).toThrow('order.approved cannot be restored before order.placed');
});

it('queues the mail again if the backup has the address, and unschedules it once the order is completed', () => {
  const [, approval, completion] = createRestoreInputs(completed);
  const { schedule } = given(place).when(approval).thenBecomes({ status: 'APPROVED', mail: 'queued' });
  expect(schedule.payload).toEqual({
    to: place.request.email,
    totalCents: 2_400,
    items: place.request.items,
  });
  expect(given(place, approval).when(completion).thenBecomes({ mail: 'sent' }).unschedule).toBe('mail');
});

it('unschedules the mail of an order that was canceled after its approval', () => {
  const [, approval, cancelRequest] = createRestoreInputs([place, captured, rejected]);
  expect(given(place, approval).when(cancelRequest).thenBecomes({ mail: 'skipped' }).unschedule).toBe('mail');
});

it('completes an order whose address was lost, without a mail', () => {
  const [placed] = createRestoreInputs([place]);
  const { schedule } = given(placed, committed)
    .when(captured)
    .thenBecomes(
      { status: 'COMPLETED', email: null },
      { type: 'order.approved' },
      { type: 'order.completed', mail: 'skipped' },
    );
  expect(schedule).toBeUndefined();
});

it('repeats a valid order.placed for an order that was rebuilt from an event without request', () => {
  const [placed] = createRestoreInputs([place]);
  const { state } = given({ ...placed, event: { ...placed.event, request: undefined } });
  const [repeated] = decideOrder(state, overdue, NOW_MS).events;
  expect(repeated).toMatchObject({ type: 'order.placed', repeat: true });
  expect(repeated).not.toHaveProperty('request');
});

it('repeats the original order.placed for a rebuilt order', () => {
  const [placed] = createRestoreInputs([place]);
  given(placed)
    .when(overdue)
    .thenBecomes({}, { ...placed.event, repeat: true });
});

it.each(['out_of_stock', 'deadline_exceeded'])(
  'compensates a late success after restoring a rejection for %s',
  (reason) => {
    given(...createRestoreInputs([place, { ...rejected, reason }]))
      .when(captured)
      .thenBecomes({ status: 'CANCELED' }, { type: 'order.cancel_requested', reason });
  },
);

it('keeps a manual settlement that the backup holds', () => {
  const backup = [place, cancel, { ...reversed, settledManually: true }];
  given(...backup)
    .when(createRestoreInputs([...backup, released]).at(-1))
    .thenBecomes({ status: 'CANCELED', payment: 'settled' });
});

it("rebuilds an order from the previous release's events, which lack the new fields", () => {
  const [placed, approval] = createRestoreInputs(completed).map(({ event, ...input }) => {
    const { request: _request, placedAtMs: _placedAtMs, totalCents: _totalCents, ...oldEvent } = event;
    return { ...input, event: oldEvent };
  });
  given().when(placed).thenBecomes({ status: 'APPROVAL_PENDING', maxTotalCents: 2_400, createdAtMs: NOW_MS });
  given(placed).when(approval).thenDoesNothing();
});
