import { describeStatus } from '@backstitch/contracts/format';
import { prepareRepair } from '../sabotage.ts';
import type { ScenarioDefinition } from '../scenario.ts';

export const loseEvents: ScenarioDefinition = {
  name: 'lose-events',
  title: 'Without an outbox, the event of a charge is lost',
  breaks: 'Payment commits a charge and never publishes it, as after a crash between the two with no outbox.',
  expects:
    'The customer has paid, and the order still waits for its payment. The outbox stored the event in the same transaction as the charge, so a replay of it completes the order.',
  sabotage: true,

  async run(context, checks) {
    const repair = prepareRepair(context);
    const [order, sabotage] = await context.placeOrderWithFaults([
      { target: 'payment', kind: 'lose-events' },
    ]);
    await context.waitUntilTriggered(sabotage, 'payment.captured to be lost');
    const payment = await context.client.getPayment(order.id);
    const waiting = await context.client.getOrder(order.id);
    context.reportCheck(
      payment.status === 'CAPTURED' && waiting.status === 'APPROVAL_PENDING',
      `The payment is ${payment.status}, and the order is ${describeStatus(waiting)}`,
    );
    await checks.expectLedger(waiting, { charges: 1, mails: 0 });
    await checks.expectStock({ held: 1 });
    context.reportMessage(
      'Only a repeated request would reveal the charge, 10 s later by default. A subscriber that sends no requests would never receive the event.',
    );

    await context.clearFaults(sabotage);
    await repair();
    await checks.expectCompleted(order.id);
    await checks.expectStock({ sold: 1 });
  },
};
