import { createDeciderSpecification } from '@backstitch/saga/testing';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decideReservation } from './decide.ts';

const NOW_MS = 1_000;
const PRICE_RAISED_AT_MS = 500;
const orderId = 'order-1';
const stockLevels = new Map([
  ['MUG', { sku: 'MUG', priceCents: 1_200, priceRaisedAtMs: 0, available: 5, held: 0, sold: 0 }],
  [
    'CAP',
    { sku: 'CAP', priceCents: 500, priceRaisedAtMs: PRICE_RAISED_AT_MS, available: 1, held: 0, sold: 0 },
  ],
]);
const given = createDeciderSpecification((reservation, event) =>
  decideReservation(reservation, event, stockLevels, NOW_MS),
);

function createReserveCommand(quantities = { MUG: 2 }, changes = {}) {
  const items = Object.entries(quantities).map(([sku, quantity]) => ({ sku, quantity }));
  return {
    type: 'stock.reserve',
    orderId,
    items,
    ceilingCents: null,
    paymentToken: 'card_ok',
    deadlineAtMs: NOW_MS + 1,
    ...changes,
  };
}
const commit = { type: 'stock.commit', orderId, amountCents: 2_400 };
const releaseAfterDecline = { type: 'stock.release', orderId, reason: 'payment_declined' };
const cancel = { type: 'stock.release', orderId, reason: 'customer_request' };

describe('stock.reserve', () => {
  it('holds every line, at the current prices', () => {
    const items = [
      { sku: 'MUG', quantity: 2, unitPriceCents: 1_200 },
      { sku: 'CAP', quantity: 1, unitPriceCents: 500 },
    ];
    given()
      .when(createReserveCommand({ MUG: 2, CAP: 1 }))
      .thenBecomes(
        { status: 'HELD' },
        {
          type: 'stock.reserved',
          items,
          totalCents: 2_900,
          paymentToken: 'card_ok',
          deadlineAtMs: NOW_MS + 1,
        },
      );
  });

  it('accepts a total that equals the ceiling', () => {
    given()
      .when(createReserveCommand({ MUG: 2 }, { ceilingCents: 2_400 }))
      .thenBecomes({ status: 'HELD' }, { type: 'stock.reserved' });
  });

  it.each([
    ['out_of_stock', createReserveCommand({ MUG: 2, CAP: 2 })],
    ['unknown_product', createReserveCommand({ CAP: 2, HAT: 1 })],
    ['price_changed', createReserveCommand({ MUG: 2 }, { ceilingCents: 2_399 })],
    ['deadline_exceeded', createReserveCommand({ MUG: 2 }, { deadlineAtMs: NOW_MS })],
  ])('holds no line at all when the reason is %s', (reason, event) => {
    given().when(event).thenBecomes({ status: 'REJECTED', items: [] }, { type: 'stock.rejected', reason });
  });

  it('holds nothing more on a duplicate', () => {
    given(createReserveCommand()).when(createReserveCommand()).thenDoesNothing();
  });

  it('holds nothing when the cancel request came first', () => {
    given(cancel).when(createReserveCommand()).thenDoesNothing();
  });
});

describe('the outcome of the payment', () => {
  it('commits the stock when it is commit', () => {
    given(createReserveCommand())
      .when(commit)
      .thenBecomes({ status: 'COMMITTED' }, { type: 'stock.committed' });
  });

  it('releases the stock when it is releaseAfterDecline', () => {
    given(createReserveCommand())
      .when(releaseAfterDecline)
      .thenBecomes({ status: 'RELEASED' }, { type: 'stock.released', reason: 'payment_declined' });
  });

  it('commits only stock that is held', () => {
    given().when(commit).thenDoesNothing();
    given(createReserveCommand(), commit).when(commit).thenDoesNothing();
    given(createReserveCommand(), cancel).when(commit).thenDoesNothing();
  });

  it('answers a repeated commit', () => {
    const { events } = decideReservation(
      given(createReserveCommand(), commit).state,
      { ...commit, repeat: true },
      new Map(),
      0,
    );
    expect(events).toEqual([{ type: 'stock.committed', orderId, repeat: true }]);
  });
});

describe('stock.release', () => {
  it.each([
    ['nothing yet', [], []],
    ['held stock', [createReserveCommand()], createReserveCommand().items],
    ['committed stock', [createReserveCommand(), commit], createReserveCommand().items],
  ])('releases %s', (_title, pastInputs, items) => {
    given(...pastInputs)
      .when(cancel)
      .thenBecomes({ status: 'RELEASED', items }, { type: 'stock.released', reason: 'customer_request' });
  });

  it('has nothing to release after a release or a rejection', () => {
    given(createReserveCommand(), releaseAfterDecline).when(cancel).thenDoesNothing();
    given(createReserveCommand({ MUG: 6 }))
      .when(cancel)
      .thenDoesNothing();
  });
});

describe('an order without a ceiling', () => {
  it('is rejected if the price of one of its lines rose at or after its placement', () => {
    given()
      .when(createReserveCommand({ MUG: 1, CAP: 1 }, { placedAtMs: PRICE_RAISED_AT_MS }))
      .thenBecomes({ status: 'REJECTED' }, { type: 'stock.rejected', reason: 'price_changed' });
  });

  it.each([
    ['the price rose before its placement', { CAP: 1 }, { placedAtMs: PRICE_RAISED_AT_MS + 1 }],
    ['only another product had a price increase', { MUG: 1 }, { placedAtMs: 1 }],
    ['it has a ceiling that covers the new price', { CAP: 1 }, { placedAtMs: 1, ceilingCents: 500 }],
  ])('is reserved if %s', (_condition, quantities, changes) => {
    given()
      .when(createReserveCommand(quantities, changes))
      .thenBecomes({ status: 'HELD' }, { type: 'stock.reserved' });
  });

  it('never costs more than at its placement, however the price changes afterwards', async () => {
    const prices = fc.integer({ min: 1, max: 2_000 });
    const property = fc.property(
      prices,
      fc.array(prices, { maxLength: 4 }),
      (placedPriceCents, laterPrices) => {
        const placedAtMs = 100;
        const stockLevel = { ...stockLevels.get('MUG'), priceCents: placedPriceCents };
        for (const [index, priceCents] of laterPrices.entries()) {
          if (priceCents > stockLevel.priceCents) stockLevel.priceRaisedAtMs = placedAtMs + index;
          stockLevel.priceCents = priceCents;
        }
        const placed = createReserveCommand({ MUG: 1 }, { placedAtMs });
        const [event] = decideReservation(undefined, placed, new Map([['MUG', stockLevel]]), NOW_MS).events;
        if (stockLevel.priceRaisedAtMs === 0) expect(event.totalCents).toBeLessThanOrEqual(placedPriceCents);
        else expect(event.reason).toBe('price_changed');
      },
    );
    await fc.assert(property, { seed: 1 });
  });
});

describe('a repeated request', () => {
  const placed = createReserveCommand();
  const tooLarge = createReserveCommand({ MUG: 6 });
  const reserved = { type: 'stock.reserved', totalCents: 2_400, paymentToken: 'card_ok' };

  it.each([
    ['order.placed in HELD', [placed], placed, [reserved]],
    ['order.placed in COMMITTED', [placed, commit], placed, [reserved, { type: 'stock.committed' }]],
    ['order.placed in REJECTED', [tooLarge], tooLarge, [{ type: 'stock.rejected', reason: 'out_of_stock' }]],
    [
      'order.placed in RELEASED',
      [placed, releaseAfterDecline],
      placed,
      [{ type: 'stock.released', reason: 'payment_declined' }],
    ],
    ['a cancel request in RELEASED', [placed, cancel], cancel, [{ type: 'stock.released' }]],
    [
      'a cancel request in REJECTED',
      [tooLarge],
      cancel,
      [{ type: 'stock.released', reason: 'out_of_stock' }],
    ],
  ])('%s is answered with the outcome, and changes nothing', (_name, pastInputs, request, expectedEvents) => {
    const decision = decideReservation(
      given(...pastInputs).state,
      { ...request, repeat: true },
      stockLevels,
      NOW_MS,
    );
    expect(decision.state).toBeUndefined();
    expect(decision.events).toMatchObject(expectedEvents.map((event) => ({ ...event, repeat: true })));
  });

  it('is answered at the reserved prices, even past the deadline and with the product gone', () => {
    const { events } = decideReservation(
      given(placed).state,
      { ...placed, repeat: true },
      new Map(),
      NOW_MS + 60_000,
    );
    expect(events).toMatchObject([reserved]);
  });

  it('is decided as new if the original was lost, and its outcome is no repeat', () => {
    const { events } = given()
      .when({ ...placed, repeat: true })
      .thenBecomes({ status: 'HELD' }, reserved);
    expect(events[0].repeat).toBeUndefined();
  });
});
