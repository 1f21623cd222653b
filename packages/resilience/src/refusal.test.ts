import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { describeRefusal } from './refusal.ts';

it.each([
  [{ title: 'Bad Request', detail: 'Disputed' }],
  [{ title: 'Disputed' }],
  [{ message: 'Disputed' }],
  [{ error: 'Disputed' }],
  [{ error: { code: 'charge_disputed', message: 'Disputed' } }],
  [{ errors: [{ detail: 'Disputed' }, 7] }],
])('finds the cause in %j', (body) => {
  expect(describeRefusal(422, body)).toBe('HTTP 422: Disputed');
});

it.each([[undefined], [null], [{}], [{ errors: [] }], [{ detail: ' ' }], [{ outcome: 'unheard-of' }]])(
  'does not treat %j as an error body',
  (body) => {
    expect(describeRefusal(400, body)).toBeUndefined();
  },
);

it('returns one short, printable line for any cause', async () => {
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (text) => {
    const reason = describeRefusal(400, { detail: `x\0\n\u001b[31m${text}` });
    expect(reason).toMatch(/^HTTP 400: x[^\p{C}\p{Zl}\p{Zp}]*$/u);
    expect(reason.length).toBeLessThanOrEqual(170);
  });
  await fc.assert(property, { seed: 1 });
});
