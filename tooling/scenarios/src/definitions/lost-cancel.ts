import type { ScenarioDefinition } from '../scenario.ts';

export const lostCancel: ScenarioDefinition = {
  name: 'lost-cancel',
  title: 'A cancel request is lost',
  breaks:
    'The cancel request of a paid order reaches no service, as if it had expired from Kafka and from the outbox.',
  expects:
    'Order gets no answer and repeats its request, after 10 s by default. The customer is refunded once, with no repair or replay.',

  async run(context, checks) {
    const order = await context.placeOrder();
    await checks.expectCompleted(order.id);

    const loss = await context.injectFault({ target: 'order', kind: 'lose-events', orderId: order.id });
    context.reportMessage('The customer cancels.');
    await context.client.cancelOrder(order.id);
    await context.waitUntilTriggered(loss, 'order.cancel_requested to be lost');
    await context.waitForDuration(1_000);
    const waiting = await context.client.getOrder(order.id);
    await checks.expectLedger(waiting, { status: 'CANCEL_PENDING', refunds: 0 });
    await context.clearFaults(loss);

    await context.waitForStep(order.id, 'Order to repeat its request', {
      service: 'order',
      note: 'repeated',
      emits: ['order.cancel_requested'],
    });
    const canceled = await context.waitUntilFinal(order.id);
    await checks.expectLedger(canceled, { status: 'CANCELED', refunds: 1, netCents: 0 });
    await checks.expectStock({ sold: 0 });
  },
};
