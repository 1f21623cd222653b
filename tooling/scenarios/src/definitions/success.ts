import type { ScenarioDefinition } from '../scenario.ts';

export const success: ScenarioDefinition = {
  name: 'success',
  title: 'An order goes through',
  expects:
    'Each service reacts to the previous event, with no coordinator. The result is one charge, one mail and two units sold.',

  async run(context, checks) {
    const order = await context.placeOrder({ quantity: 2 });
    await checks.expectCompleted(order.id);
    await checks.expectStock({ sold: 2 });
  },
};
