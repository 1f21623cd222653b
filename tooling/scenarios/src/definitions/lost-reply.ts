import type { ScenarioDefinition } from '../scenario.ts';

export const lostReply: ScenarioDefinition = {
  name: 'lost-reply',
  title: 'The gateway charges, and its reply is lost',
  expects:
    'After a timeout the outcome is unknown. Payment looks the charge up by its key and finds it, so the customer is charged once.',

  async run(context, checks) {
    const order = await context.placeOrder({ paymentMethod: 'card_lost_reply' });
    await context.waitForStep(order.id, 'the charge to time out', { service: 'payment', note: 'unknown' });
    await checks.expectCompleted(order.id);
    await checks.expectStock({ sold: 1 });
  },
};
