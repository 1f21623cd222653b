import type { ScenarioDefinition } from '../scenario.ts';

export const noStock: ScenarioDefinition = {
  name: 'no-stock',
  title: 'An order exceeds the stock',
  expects:
    'Product refuses the whole order. Nothing was done yet, so nothing is undone, and the card is never charged.',

  async run(context, checks) {
    const order = await context.placeOrder({ quantity: checks.initialProduct.available + 1 });
    await checks.expectCanceled(order.id, 'out_of_stock');
    await checks.expectStock({ sold: 0 });
  },
};
