import type { ScenarioDefinition } from '../scenario.ts';

export const doubleSubmit: ScenarioDefinition = {
  name: 'double-submit',
  title: 'The buy button is clicked twice',
  expects:
    'Both requests carry one idempotency key, so they get one order and one charge. A different order with that key is refused.',

  async run(context, checks) {
    const key = crypto.randomUUID();
    const [first, second] = await Promise.all([context.placeOrder({ key }), context.placeOrder({ key })]);
    const isSameOrder = first.id === second.id;
    context.reportCheck(isSameOrder, `The two requests got ${isSameOrder ? 'the same order' : 'two orders'}`);
    await checks.expectCompleted(first.id);

    context.reportMessage('The same key is sent again, this time with an order for three thimbles.');
    await checks.expectRejection(422, context.placeOrder({ key, quantity: 3 }));
    await checks.expectStock({ sold: 1 });
  },
};
