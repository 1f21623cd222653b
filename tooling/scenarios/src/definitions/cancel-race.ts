import type { ScenarioDefinition } from '../scenario.ts';

export const cancelRace: ScenarioDefinition = {
  name: 'cancel-race',
  title: 'A cancellation arrives before the charge',
  breaks: 'The charge is delayed, and reaches the gateway after the reversal.',
  expects:
    'The reversal finds nothing to refund, and blocks the idempotency key. The gateway refuses the late charge, so the customer pays nothing.',

  async run(context, checks) {
    const delayMs = 1_000;
    const [order, late] = await context.placeOrderWithFaults([
      { target: 'gateway', kind: 'late-request', operation: 'charge', delayMs },
    ]);
    await context.waitUntilTriggered(late, 'the charge to be sent');
    context.reportMessage('The customer cancels the order while the charge is still in transit.');
    await context.client.cancelOrder(order.id);
    await context.waitUntilFinal(order.id);

    await context.waitForStep(order.id, 'the charge to time out', { note: 'unknown' });
    await context.waitForDuration(delayMs + 500);
    context.reportMessage('By now the charge has reached the gateway.');
    await checks.expectCanceled(order.id, 'customer_request');
    await checks.expectStock({ sold: 0 });
  },
};
