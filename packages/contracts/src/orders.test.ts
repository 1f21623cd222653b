import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { orderRequestSchema } from './orders.ts';

const createLine = (sku, quantity = 1) => ({ sku, quantity });
const request = { email: 'ada@example.com', items: [createLine('MUG')], paymentMethod: 'card_ok' };

it('applies the defaults of optional fields', () => {
  expect(orderRequestSchema.parse(request)).toEqual({ ...request, maxTotalCents: null, deadlineSeconds: 30 });
});

it.each([
  ['email', { email: 'ada' }],
  ['email', { email: undefined }],
  ['items', { items: [] }],
  ['items', { items: Array(101).fill(createLine('MUG')) }],
  ['items', { items: [createLine('MUG', 10_000), createLine('mug')] }],
  ['items.0.quantity', { items: [createLine('MUG', 0)] }],
  ['items.0.quantity', { items: [createLine('MUG', 1.5)] }],
  ['items.0.sku', { items: [createLine(' ')] }],
  ['items.0.sku', { items: [createLine('M\0G')] }],
  ['paymentMethod', { paymentMethod: '' }],
  ['maxTotalCents', { maxTotalCents: -1 }],
  ['deadlineSeconds', { deadlineSeconds: 3_601 }],
])('rejects and names an invalid %s (case %#)', (field, change) => {
  const { error } = orderRequestSchema.safeParse({ ...request, ...change });
  expect(error.issues[0].path.join('.')).toBe(field);
});

it('rejects an unknown field', () => {
  expect(orderRequestSchema.safeParse({ ...request, maxTotal: 1 }).error.issues).toMatchObject([
    { keys: ['maxTotal'] },
  ]);
});

it('merges the lines of a SKU regardless of case and whitespace, and preserves the total quantity', async () => {
  const lines = fc.record({
    sku: fc.constantFrom('MUG', ' mug', 'Cap', 'CAP '),
    quantity: fc.integer({ min: 1, max: 100 }),
  });
  const countUnits = (items, sku) =>
    items.reduce((sum, item) => sum + (item.sku.trim().toUpperCase() === sku ? item.quantity : 0), 0);
  const property = fc.property(fc.array(lines, { minLength: 1 }), (items) => {
    const expected = ['CAP', 'MUG']
      .map((sku) => createLine(sku, countUnits(items, sku)))
      .filter(({ quantity }) => quantity > 0);
    const merged = orderRequestSchema.parse({ ...request, items }).items;
    expect(merged.toSorted((a, b) => a.sku.localeCompare(b.sku))).toEqual(expected);
  });
  await fc.assert(property, { seed: 1 });
});

it('either rejects any JSON in any field, or parses it idempotently', async () => {
  const fields = fc.constantFrom(...Object.keys(orderRequestSchema.shape));
  const property = fc.property(fields, fc.jsonValue(), (field, value) => {
    const { data, error } = orderRequestSchema.safeParse({ ...request, [field]: value });
    if (error) expect(error.issues[0].path[0]).toBe(field);
    else expect(orderRequestSchema.parse(data)).toEqual(data);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
