import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { given, inputs } from './order.fixture.ts';

const { place, cancel, reserved, rejected, committed, released, captured, declined, reversed } = inputs;

it.each([
  ['a success', [place], [reserved, captured, committed], 'APPROVED'],
  ['a decline', [place], [reserved, declined, released], 'CANCELED'],
  ['a cancel concurrent with a rejection', [place, cancel], [rejected, reversed], 'CANCELED'],
  [
    'a cancel concurrent with a capture',
    [place, cancel],
    [reserved, captured, committed, released, reversed],
    'CANCELED',
  ],
])(
  'reaches the same state after %s, with the events in any order and duplicated',
  async (_title, pastInputs, events, status) => {
    const expectedState = given(...pastInputs, ...events).state;
    expect(expectedState.status).toBe(status);
    const shuffledEvents = fc.shuffledSubarray([...events, ...events], { minLength: events.length * 2 });
    const property = fc.property(shuffledEvents, (deliveredEvents) => {
      expect(given(...pastInputs, ...deliveredEvents).state).toEqual(expectedState);
    });
    await fc.assert(property, { seed: 1 });
  },
);

it('shows a refund that fails after the order is canceled, until the payment is reversed again', () => {
  const canceled = [place, cancel, reserved, captured, released, reversed];
  const stalled = { type: 'payment.stalled', cause: 'The refund failed' };
  const owed = { ...stalled, owedCents: 100 };
  expect(given(...canceled, stalled).state).toMatchObject({ status: 'CANCELED', stallCause: null });
  given(...canceled)
    .when(owed)
    .thenBecomes(
      { status: 'CANCELED', payment: 'captured', stallCause: 'The refund failed' },
      { type: 'order.cancel_requested', repeat: true },
    );
  for (const ending of [reversed, { ...reversed, settledManually: true }])
    expect(given(...canceled, owed, ending).state).toMatchObject({ status: 'CANCELED', stallCause: null });
});
