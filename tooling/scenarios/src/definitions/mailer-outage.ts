import type { ScenarioDefinition } from '../scenario.ts';

export const mailerOutage: ScenarioDefinition = {
  name: 'mailer-outage',
  title: 'The mailer is down after the charge',
  breaks: 'The mailer resets the connection, for this order only.',
  expects:
    'A failure after the charge is retried and not compensated. The order stays APPROVED until the mail is sent, exactly once.',

  async run(context, checks) {
    const [order, outage] = await context.placeOrderWithFaults([{ target: 'mailer', kind: 'down' }]);
    await context.waitForStep(order.id, 'the mail to fail twice', { on: 'mailer.failed', times: 2 });
    const waiting = await context.client.getOrder(order.id);
    await checks.expectLedger(waiting, { status: 'APPROVED', charges: 1, mails: 0 });
    context.reportMessage('The customer tries to cancel.');
    await checks.expectRejection(409, context.client.cancelOrder(order.id));

    await context.clearFaults(outage);
    await checks.expectCompleted(order.id);
    await checks.expectStock({ sold: 1 });
  },
};
