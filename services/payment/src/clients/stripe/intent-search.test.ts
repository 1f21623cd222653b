import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { getCreationRanges, MAX_CLOCK_SKEW_MS } from './intent-search.ts';

function createOrderId(timeMs) {
  const time = timeMs.toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-7000-8000-000000000000`;
}

it("lists each time at which an order's intent can have been created exactly once", async () => {
  const orderArbitrary = fc.record({
    placedAtMs: fc.integer({ min: 1.8e12, max: 1.8e12 + 7_200_000 }),
    timeoutMs: fc.integer({ min: 0, max: 600_000 }),
  });
  const property = fc.property(fc.array(orderArbitrary), (orders) => {
    const ranges = getCreationRanges(
      orders.map(({ placedAtMs, timeoutMs }) => ({
        orderId: createOrderId(placedAtMs),
        deadlineAtMs: placedAtMs + timeoutMs,
      })),
    );
    for (const { placedAtMs, timeoutMs } of orders) {
      for (const timeMs of [
        placedAtMs - MAX_CLOCK_SKEW_MS,
        placedAtMs,
        placedAtMs + timeoutMs + MAX_CLOCK_SKEW_MS,
      ]) {
        const seconds = Math.floor(timeMs / 1_000);
        expect(ranges.filter(({ gte, lte }) => gte <= seconds && seconds <= lte)).toHaveLength(1);
      }
    }
  });
  await fc.assert(property, { seed: 1 });
});

it('searches from the start of the account for an id that holds no time', () => {
  expect(getCreationRanges([{ orderId: crypto.randomUUID(), deadlineAtMs: 0 }])).toMatchObject([{ gte: 0 }]);
});
