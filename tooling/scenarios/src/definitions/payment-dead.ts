import type { ScenarioDefinition } from '../scenario.ts';

export const paymentDead: ScenarioDefinition = {
  name: 'payment-dead',
  title: 'Payment is down past the deadline',
  breaks: 'Payment is killed, and stays down until the order has expired.',
  expects:
    'The stock is released while Payment is down. The order becomes CANCELED only after Payment restarts and confirms that it charged nothing.',

  async run(context, checks) {
    const outage = await context.injectFault({ target: 'payment', kind: 'down' });
    const order = await context.placeOrder({ quantity: 2, deadlineSeconds: 3 });
    context.reportMessage('Its deadline is in 3 s.');
    const expired = await context.waitForOrder(
      order.id,
      'to expire and release its stock',
      ({ awaitedSteps }) => awaitedSteps.every((step) => step === 'payment.reverse'),
    );
    await checks.expectLedger(expired, { status: 'CANCEL_PENDING', charges: 0 });
    await checks.expectStock({ held: 0 });
    context.reportMessage('The order stays CANCEL_PENDING, because Payment might already have charged.');

    await context.clearFaults(outage);
    await checks.expectCanceled(order.id, 'deadline_exceeded');
    await checks.expectStock({ sold: 0 });
  },
};
