import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { mailPayloadSchema } from '../jobs.ts';
import { renderConfirmation } from './confirmation-content.ts';

const ORDER_ID = '0198c0de-0000-7000-8000-000000abcdef';
const renderPayload = (fields, currency = 'usd') =>
  renderConfirmation(
    {
      orderId: ORDER_ID,
      ...mailPayloadSchema.parse({ to: 'ada@example.com', totalCents: 3_100, ...fields }),
    },
    currency,
  );

it('lists each item with its price if that is known, and the total', () => {
  const items = [
    { sku: 'MUG', quantity: 2, unitPriceCents: 1_200 },
    { sku: 'GIFT', quantity: 1, unitPriceCents: 0 },
    { sku: 'TEA', quantity: 1 },
  ];
  expect(renderPayload({ items }, 'eur')).toMatchObject({
    subject: 'Your order abcdef is confirmed',
    text: `Thank you. We have received the payment for your order ${ORDER_ID}.

2 × MUG at €12.00: €24.00
1 × GIFT at €0.00: €0.00
1 × TEA
Total: €31.00
`,
  });
});

it('shows only the total for a job that an earlier release stored', () => {
  const { text, html } = renderPayload({});
  expect(text).toMatch(/\.\n\nTotal: \$31\.00\n$/);
  expect(html.match(/<tr>/g)).toHaveLength(1);
});

it('has the same HTML tags and no bare ampersand for any SKU', () => {
  const renderHtml = (sku) => renderPayload({ items: [{ sku, quantity: 1 }] }).html;
  const listTags = (html) => html.match(/<[^>]*>/g);
  const skuArbitrary = fc.string({
    unit: fc.constantFrom('<', '>', '&', '"', "'", '</td>', '<!--', 'A', ' '),
  });
  fc.assert(
    fc.property(skuArbitrary, (sku) => {
      expect(listTags(renderHtml(sku))).toEqual(listTags(renderHtml('MUG')));
      expect(renderHtml(sku)).not.toMatch(/&(?!(amp|lt|gt|quot|#39);)/);
    }),
    { seed: 1 },
  );
});
