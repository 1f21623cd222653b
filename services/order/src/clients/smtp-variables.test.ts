import { expect, it } from 'vitest';
import { mailFromVariable, smtpUrlVariable } from './smtp-variables.ts';

it.each([
  'smtp://mailpit:1025',
  'smtps://shop%40example.com:p%2Fw@smtp.example.com/',
  'smtp://shop@example.com:secret@[::1]:587?requireTLS=false',
])('accepts the SMTP_URL %s', (url) => {
  expect(smtpUrlVariable.parse(url)).toBe(url);
});

it.each([
  'smtp.example.com:587',
  'https://shop:secret@smtp.example.com',
  'smtp://',
  'smtp://shop:secret/1@smtp.example.com',
  'smtp://shop:12/secret@smtp.example.com',
  'smtp://shop:12#secret@smtp.example.com',
  'smtp://shop:12?secret@smtp.example.com',
])('rejects the SMTP_URL %s without quoting it', (url) => {
  const { error } = smtpUrlVariable.safeParse(url);
  expect(error.message).toContain('must be smtp://host:port');
  expect(error.message).not.toContain('secret');
});

it('parses MAIL_FROM with or without a display name', () => {
  expect(mailFromVariable.parse('shop@example.com')).toEqual({ name: '', address: 'shop@example.com' });
  expect(mailFromVariable.parse('"Mugs, Inc." <shop@example.com>')).toEqual({
    name: 'Mugs, Inc.',
    address: 'shop@example.com',
  });
});

it.each([
  [undefined, 'is required when SMTP_URL is set'],
  ['Shop', 'must be one address'],
  ['a@example.com, b@example.com', 'must be one address'],
])('rejects the MAIL_FROM %s', (text, expectedMessage) => {
  expect(mailFromVariable.safeParse(text).error.message).toContain(expectedMessage);
});
