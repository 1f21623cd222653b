import { expect, it } from 'vitest';
import { faultRequestSchema } from './faults.ts';

it('defaults to seconds 30 and rate 1, and normalizes target and kind', () => {
  expect(faultRequestSchema.parse({ target: ' Gateway', kind: 'DOWN' })).toEqual({
    target: 'gateway',
    kind: 'down',
    seconds: 30,
    rate: 1,
  });
});

it.each([
  ['kind', { target: 'order', kind: 'fresh-keys' }],
  ['point', { target: 'order', kind: 'crash' }],
  ['point', { target: 'product', kind: 'crash', point: 'after-call' }],
  ['rate', { target: 'kafka', kind: 'down', rate: 0.5 }],
  ['status', { target: 'gateway', kind: 'slow', status: 500 }],
  ['abortOn', { target: 'kafka', kind: 'down', abortAbove: 0.2 }],
  ['abortAbove', { target: 'kafka', kind: 'down', abortOn: 'expired-ratio' }],
  ['abortAbove', { target: 'kafka', kind: 'down', abortOn: 'expired-ratio', abortAbove: 20 }],
])('rejects the %s of a fault that would have no effect: %j', (field, fault) => {
  expect(faultRequestSchema.safeParse(fault).error.issues).toMatchObject([{ path: [field] }]);
});
