import type { ScenarioDefinition } from '../scenario.ts';

export const decline: ScenarioDefinition = {
  name: 'decline',
  title: 'The card is declined',
  expects:
    'The stock is already reserved. Product receives the decline and releases the stock. That step is called a compensation.',

  async run(context, checks) {
    const order = await context.placeOrder({ quantity: 2, paymentMethod: 'card_declined' });
    await checks.expectCanceled(order.id, 'payment_declined');
    await checks.expectStock({ sold: 0 });
  },
};
