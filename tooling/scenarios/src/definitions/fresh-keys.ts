import { prepareRepair } from '../sabotage.ts';
import type { ScenarioDefinition } from '../scenario.ts';

export const freshKeys: ScenarioDefinition = {
  name: 'fresh-keys',
  title: 'Without a stable key, a retry charges twice',
  breaks:
    "Payment generates a new idempotency key for each call, and the gateway's reply to the first charge is lost.",
  expects:
    'Payment cannot find its charge, and charges again. No service notices, but the audit finds both charges in the ledger.',
  sabotage: true,

  async run(context, checks) {
    const repair = prepareRepair(context);
    const [order, sabotage, lostReply] = await context.placeOrderWithFaults([
      { target: 'payment', kind: 'fresh-keys' },
      { target: 'gateway', kind: 'lost-reply', operation: 'charge' },
    ]);
    const isCharged = async (): Promise<boolean> =>
      (await context.client.getLedgerEntry(order.id)).charges > 0;
    await context.waitUntil('the first charge', isCharged);
    await context.clearFaults(lostReply);
    const ended = await context.waitUntilFinal(order.id);
    await checks.expectLedger(ended, { status: 'COMPLETED' }, ({ charges }) => charges > 1);
    await checks.expectAuditViolation(order.id, '2-charged-once');

    await context.clearFaults(sabotage);
    await repair();
    await checks.expectCompleted(order.id);
    await checks.expectStock({ sold: 1 });
  },
};
