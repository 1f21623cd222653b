import { expect, it } from 'vitest';
import { hasFields } from './fields.ts';

const actual = { status: 'CANCELED', netCents: 0, emits: ['order.canceled', 'order.cancel_requested'] };

it.each([
  [{ status: 'CANCELED', netCents: 0 }, true],
  [{ emits: ['order.cancel_requested'] }, true],
  [{ status: 'CANCELED', netCents: 500 }, false],
  [{ emits: ['order.placed'] }, false],
  [{ mails: 0 }, false],
])('returns for %j: %s', (expected, result) => {
  expect(hasFields(actual, expected)).toBe(result);
});
