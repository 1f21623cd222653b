import { Unavailable } from '@backstitch/messaging';
import { expect, it } from 'vitest';
import { createPlaceOrderHandler } from './place-order.ts';

it('asks for a retry if a restore removes the order between the decision and the read of its key', async () => {
  const placeOrder = createPlaceOrderHandler({
    // The decision finds the key in use, and creates no order.
    submit: async () => ({ before: undefined, after: undefined }),
    reader: { findByKey: async () => undefined },
    getQuote: async () => ({ totalCents: 100, unknownSkus: [] }),
    admitOrder: async () => true,
    maxPendingPerCustomer: 1,
    clock: Date,
  });
  const request = {
    email: 'ada@example.com',
    items: [{ sku: 'MUG', quantity: 1 }],
    paymentMethod: 'card_ok',
    deadlineSeconds: 30,
  };
  await expect(placeOrder({ clientKey: 'key', customerId: null }, request)).rejects.toThrow(Unavailable);
});
