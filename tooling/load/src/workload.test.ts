import { orderRequestSchema } from '@backstitch/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createNumberedSkus, createOrderGenerator } from './workload.ts';

const generateOrders = (count, workload) => Array.from({ length: count }, createOrderGenerator(workload));

it('generates equal orders for equal seeds, and different orders otherwise', () => {
  expect(generateOrders(20, { seed: 7 })).toEqual(generateOrders(20, { seed: 7 }));
  expect(generateOrders(20, { seed: 7 })).not.toEqual(generateOrders(20, { seed: 8 }));
});

it('makes valid orders that name each SKU once, however few SKUs there are', async () => {
  const upTo100 = fc.integer({ min: 1, max: 100 });
  const property = fc.property(fc.nat(), upTo100, upTo100, (seed, skuCount, lines) => {
    const [order] = generateOrders(1, { seed, skus: createNumberedSkus(skuCount), lines: [lines, lines] });
    expect(orderRequestSchema.parse(order).items).toHaveLength(Math.min(lines, skuCount));
  });
  await fc.assert(property, { seed: 1 });
});

it('declines a tenth of the cards', () => {
  const declined = generateOrders(10_000).filter((order) => order.paymentMethod === 'card_declined');
  expect(declined.length / 10_000).toBeCloseTo(0.1, 1.7);
});

it.each([
  [undefined, [undefined]],
  ['orchestration', ['orchestration']],
  ['mixed', ['choreography', 'orchestration']],
])('with the coordination %s, generates orders with %j', (coordination, expectedModes) => {
  const modes = generateOrders(20, { coordination }).map((order) => order.coordination);
  expect(new Set(modes)).toEqual(new Set(expectedModes));
});

it('rejects a workload without SKUs', () => {
  expect(() => createOrderGenerator({ skus: [] })).toThrow('at least one SKU');
});
