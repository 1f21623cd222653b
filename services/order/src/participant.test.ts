import { OPERATOR } from '@backstitch/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { decideOrder } from './domain/decide.ts';
import { getClientKey, scopeKey } from './domain/fingerprint.ts';
import { inputs, NOW_MS } from './domain/order.fixture.ts';
import { orderParticipant } from './participant.ts';

const [ADA, BOB] = ['a'.repeat(32), 'b'.repeat(32)];
const MAX_PENDING_COUNT = 2;

function createPlaceInput(customerId, clientKey) {
  const customer = customerId ? { customerId, maxPendingCount: MAX_PENDING_COUNT } : undefined;
  return { ...inputs.place, idempotencyKey: scopeKey(clientKey, customerId), customer };
}

it("stores one order for each key of each caller in a batch, up to a customer's limit", () => {
  const requestArbitrary = fc.tuple(
    fc.constantFrom(ADA, BOB, null),
    fc.constantFrom('a', 'b', 'c', `a ${ADA}`),
  );
  const property = fc.property(fc.array(requestArbitrary, { minLength: 5, maxLength: 20 }), (requests) => {
    const otherOrders = { orderIdsByKey: new Map(), pendingCountsByCustomer: new Map([[BOB, 1]]) };
    const orders = requests.flatMap(
      (request) =>
        orderParticipant.decide(undefined, createPlaceInput(...request), { nowMs: NOW_MS }, otherOrders)
          .state ?? [],
    );
    for (const [customerId, freeCount] of [
      [ADA, MAX_PENDING_COUNT],
      [BOB, MAX_PENDING_COUNT - 1],
      [null, Infinity],
    ]) {
      const sentKeys = new Set(requests.flatMap(([sender, key]) => (sender === customerId ? key : [])));
      const ownOrders = orders.filter((order) => (order.customerId ?? null) === customerId);
      expect(ownOrders.map(({ idempotencyKey }) => getClientKey(idempotencyKey))).toEqual(
        [...sentKeys].slice(0, freeCount),
      );
    }
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  [ADA, { role: 'public', customerId: ADA }, true],
  [ADA, { role: 'public', customerId: BOB }, false],
  [ADA, { role: 'public', customerId: null }, false],
  [ADA, OPERATOR, true],
  [null, { role: 'public', customerId: ADA }, false],
  [null, { role: 'public', customerId: null }, true],
  [null, OPERATOR, true],
])('an order of the customer %s is canceled by %j: %s', (customerId, caller, isCanceled) => {
  const { state: order } = decideOrder(undefined, createPlaceInput(customerId, 'key'), NOW_MS);
  const { state } = decideOrder(order, { ...inputs.cancel, caller }, NOW_MS);
  expect(state?.status).toBe(isCanceled ? 'CANCEL_PENDING' : undefined);
});
