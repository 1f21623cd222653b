import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { scanOrders } from './order-reader.ts';
import { createOrderId, createSources } from './shop.fixture.ts';

it('yields each order once with all of its records, in pages of bounded size', async () => {
  const serviceSubset = fc.subarray(['order', 'product', 'payment', 'providers'], { minLength: 1 });
  const property = fc.property(
    fc.array(serviceSubset, { maxLength: 60, size: 'max' }),
    fc.integer({ min: 1, max: 7 }),
    async (orders, limit) => {
      const shop = orders.map((services, index) => {
        const orderId = createOrderId(index);
        return { orderId, ...Object.fromEntries(services.map((service) => [service, { orderId }])) };
      });
      const scannedRecords = [];
      for await (const page of scanOrders(createSources(shop), 0, limit)) {
        expect(page.length).toBeLessThan(4 * 2 * limit);
        scannedRecords.push(...page);
      }
      expect(scannedRecords).toEqual(shop);
    },
  );
  await fc.assert(property, { seed: 1 });
});
