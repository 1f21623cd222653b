import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  createIntegerSchema,
  createTextSchema,
  emailSchema,
  idempotencyKeySchema,
  skuSchema,
} from './values.ts';

it('parses a quoted and an unquoted idempotency key to the same value', async () => {
  const property = fc.property(fc.stringMatching(/^[a-z][!-~]{0,40}$/), (key) => {
    expect(idempotencyKeySchema.parse(key)).toBe(key);
    expect(idempotencyKeySchema.parse(JSON.stringify(key))).toBe(key);
  });
  await fc.assert(property, { seed: 1 });
});

it.each([undefined, '', '""', 'k'.repeat(256)])('rejects a missing, empty or long key (case %#)', (key) => {
  expect(idempotencyKeySchema.safeParse(key).success).toBe(false);
});

it('says that a key must be ASCII', () => {
  const latin1Key = Buffer.from('заказ-🧵').toString('latin1');
  expect(idempotencyKeySchema.safeParse(latin1Key).error.issues).toMatchObject([
    { message: expect.stringContaining('ASCII') },
  ]);
});

it('checks the length of a SKU in upper case, so that the next service accepts it too', () => {
  expect(skuSchema.parse(skuSchema.parse('ß'.repeat(32)))).toBe('S'.repeat(64));
  expect(skuSchema.safeParse('ß'.repeat(33)).success).toBe(false);
});

it('accepts any text that PostgreSQL can store, and no other', () => {
  expect(createTextSchema(20).parse(' Tasse ☕ 𝄞 ')).toBe('Tasse ☕ 𝄞');
  for (const invalidValue of ['a\0b', 'a\nb', '\ud800'])
    expect(createTextSchema(20).safeParse(invalidValue).success).toBe(false);
});

it('accepts an integer or a string of digits, and coerces nothing else', () => {
  expect([createIntegerSchema(0, 9).parse(7), createIntegerSchema(0, 9).parse(' 7 ')]).toEqual([7, 7]);
  for (const invalidValue of ['', '0x7', '7.0', true, null, [7], 10])
    expect(createIntegerSchema(0, 9).safeParse(invalidValue).success).toBe(false);
});

it.each([
  'ada+shop@example.com',
  "o'brien@mail.example.ie",
  'Ada.Lovelace@EXAMPLE.COM',
  'a_b-c=d/e%f@123.example',
  'josé@bücher.example',
  'jose\u0301@xn--bcher-kva.xn--p1ai',
  '🧵👍🏽@i❤️.example',
  '用户@例子.广告',
  'अजय@डाटा.भारत',
  'علی\u200cرضا@مثال.ایران',
])('accepts the e-mail address %s unchanged', (address) => {
  expect(emailSchema.parse(` ${address} `)).toBe(address);
});

it.each([
  ['ada@example.com,', '","'],
  ['ada@example.com;', '";"'],
  ['"ada@example.com"', 'U+0022'],
  ['ada\u200b@example.com', 'U+200B'],
  ['ada lovelace@example.com', 'U+0020'],
  ['<ada@example.com>', 'angle brackets'],
  ['Ada <ada@example.com>', 'angle brackets'],
  ['MAILTO:ada@example.com', 'mailto:'],
  ['ada@example.com, bob@example.com', 'exactly one "@"'],
  ['@example.com', 'exactly one "@"'],
  ['ada@example.com.', 'dot'],
  ['ada..l@example.com', 'dot'],
  ['ada@example', 'domain name'],
  ['ada@-example.com', 'domain name'],
  ['ada@example.com?subject=hi', 'domain name'],
  ['ada@192.0.2.1', 'domain name'],
  [`${'a'.repeat(65)}@example.com`, '64 characters'],
])('rejects the e-mail address %s and names the cause', (address, cause) => {
  expect(emailSchema.safeParse(address).error.issues).toMatchObject([
    { message: expect.stringContaining(cause) },
  ]);
});
