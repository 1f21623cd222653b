import { expect, it } from 'vitest';
import { formatMoney } from './format.ts';
import { currencySchema } from './payments.ts';

it.each([
  [undefined, '$1,200.50'],
  ['eur', '€1,200.50'],
  ['jpy', '¥120,050'],
  ['JPY', '¥120,050'],
  ['huf', 'HUF\u00a01,200.50'],
  ['kwd', 'KWD\u00a0120.050'],
])('formats 120050 of the smallest unit of %s as %s', (currency, expected) => {
  expect(formatMoney(120_050, currency)).toBe(expected);
});

it('accepts a currency code in any letter case, and rejects an unknown one', () => {
  expect(currencySchema.parse(undefined)).toBe('usd');
  expect(currencySchema.parse('JPY')).toBe('jpy');
  expect(currencySchema.safeParse('yen').error.issues[0].message).toContain('ISO 4217');
});
