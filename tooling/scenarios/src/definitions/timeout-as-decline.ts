import { prepareRepair } from '../sabotage.ts';
import type { ScenarioDefinition } from '../scenario.ts';

export const timeoutAsDecline: ScenarioDefinition = {
  name: 'timeout-as-decline',
  title: 'Treating a timeout as a decline charges for a canceled order',
  breaks:
    "Payment assumes that a charge with no reply was declined. The gateway's reply is lost after it has charged.",
  expects: 'The order is CANCELED, but the customer has paid. The audit reports the order.',
  sabotage: true,

  async run(context, checks) {
    const repair = prepareRepair(context);
    const fault = { target: 'payment', kind: 'timeout-as-decline' } as const;
    const [order, sabotage] = await context.placeOrderWithFaults([fault], {
      paymentMethod: 'card_lost_reply',
    });
    const ended = await context.waitUntilFinal(order.id);
    await checks.expectLedger(ended, { status: 'CANCELED' }, ({ netCents }) => netCents > 0);
    await checks.expectAuditViolation(order.id, '3-costs-nothing');

    await context.clearFaults(sabotage);
    await repair();
    await checks.expectCanceled(order.id, 'payment_declined');
    await checks.expectStock({ sold: 0 });
  },
};
