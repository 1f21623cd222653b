import { expect, it } from 'vitest';
import { findUnmetPrecondition } from './readiness.ts';

it.each([
  [{ kind: 'keyed', isSimulated: true }, undefined],
  [{ kind: 'stripe', isSimulated: true }, undefined],
  [{ kind: 'stripe', isSimulated: false }, expect.stringContaining('Stripe account')],
])('with the gateway %j, reports %s', (gateway, expected) => {
  expect(findUnmetPrecondition({}, { gateway, parts: [], faults: [], services: [] })).toEqual(expected);
});
