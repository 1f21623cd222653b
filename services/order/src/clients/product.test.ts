import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createProductClient, productPolicy } from './product.ts';

it('prefetches recently ordered SKUs in one call, and uses no expired price', async () => {
  const requestedSkus = [];
  let priceCents = 1;
  const getQuote = createProductClient({
    policy: productPolicy,
    async request({ body: { skus } }) {
      requestedSkus.push(skus);
      return { ok: true, value: { prices: skus.map((sku) => ({ sku, priceCents })) } };
    },
  });
  const getTotalCents = async (sku) => (await getQuote([{ sku, quantity: 1 }])).totalCents;
  expect([await getTotalCents('MUG'), await getTotalCents('TEA')]).toEqual([1, 1]);

  priceCents = 2;
  await sleep(1_050);
  expect([await getTotalCents('MUG'), await getTotalCents('TEA')]).toEqual([2, 2]);
  expect(requestedSkus.slice(2)).toEqual([['MUG', 'TEA']]);
});
