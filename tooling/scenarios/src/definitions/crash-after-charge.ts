import type { ScenarioDefinition } from '../scenario.ts';

export const crashAfterCharge: ScenarioDefinition = {
  name: 'crash-after-charge',
  title: 'Payment crashes right after charging',
  breaks: 'Payment gets SIGKILL after the gateway has answered, before it has stored the answer.',
  expects:
    'The charge job is stored in the database. When its lease expires, Payment looks the charge up instead of charging again.',

  async run(context, checks) {
    async function countExits(): Promise<number> {
      const { parts } = await context.client.getHealth();
      return parts.reduce((sum, part) => sum + (part.name === 'payment' ? part.deaths : 0), 0);
    }

    const exitCountBefore = await countExits();
    const [order] = await context.placeOrderWithFaults([
      { target: 'payment', kind: 'crash', point: 'after-call' },
    ]);
    await context.waitUntil('Payment to crash', async () => (await countExits()) > exitCountBefore);
    const { charges } = await context.client.getLedgerEntry(order.id);
    context.reportCheck(charges === 1, `Payment has crashed. Charges at the gateway: ${charges}`);
    context.reportMessage('Payment restarts, and the charge job runs again when its lease expires.');

    await checks.expectCompleted(order.id);
    await checks.expectStock({ sold: 1 });
  },
};
