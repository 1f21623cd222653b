import type { ScenarioDefinition } from '../scenario.ts';

export const lastUnit: ScenarioDefinition = {
  name: 'last-unit',
  title: 'Three shoppers want the last unit',
  expects: 'Exactly one order gets the unit. The others are refused before any card is charged.',

  async run(context, checks) {
    context.reportMessage('First, one order buys every unit except the last.');
    const bulk = await context.placeOrder({ quantity: checks.initialProduct.available - 1, quiet: true });
    await checks.expectCompleted(bulk.id);

    context.reportMessage('Now three orders arrive at once.');
    const concurrentOrders = await Promise.all([
      context.placeOrder(),
      context.placeOrder(),
      context.placeOrder(),
    ]);
    let completedCount = 0;
    for (const { id } of concurrentOrders) {
      const isCompleted = (await context.waitUntilFinal(id)).status === 'COMPLETED';
      await (isCompleted ? checks.expectCompleted(id) : checks.expectCanceled(id, 'out_of_stock'));
      if (isCompleted) completedCount++;
    }
    context.reportCheck(completedCount === 1, `${completedCount} of the 3 orders completed`);
    await checks.expectStock({ sold: checks.initialProduct.available });
  },
};
