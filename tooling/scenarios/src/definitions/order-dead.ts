import { type OrderView, orderSaga } from '@backstitch/contracts';
import { describeLedger, shortenId } from '@backstitch/contracts/format';
import type { ScenarioDefinition } from '../scenario.ts';

export const orderDead: ScenarioDefinition = {
  name: 'order-dead',
  title: 'Order is down, with one order in each coordination mode',
  breaks:
    'Order is killed after it has started a choreographed and an orchestrated order, before either is charged.',
  expects:
    'The choreographed order is charged while Order is down. The orchestrated one waits for its next command. Both complete once Order is back.',

  async run(context, checks) {
    async function expectCharges({ id, coordination }: OrderView, expectedCount: number): Promise<void> {
      const ledger = await context.client.getLedgerEntry(id);
      const text = `Order ${shortenId(id)} (${coordination}), while Order is down. Ledger: ${describeLedger(ledger, context.currency)}`;
      context.reportCheck(ledger.charges === expectedCount, text);
    }

    context.reportMessage(
      'A saga takes milliseconds, so two consumers are paused to kill Order at the right step.',
    );
    const paymentPause = await context.injectFault({ target: 'payment', kind: 'pause' });
    const orderPause = await context.injectFault({ target: 'order', kind: 'pause' });
    const choreographed = await context.placeOrder({ coordination: 'choreography' });
    const orchestrated = await context.placeOrder({ coordination: 'orchestration' });
    const [{ participant, description }] = orderSaga.steps;
    for (const { id } of [choreographed, orchestrated])
      await context.waitForStep(id, `the ${description}`, { service: participant });

    const outage = await context.injectFault({ target: 'order', kind: 'down' });
    await context.clearFaults(paymentPause);
    await context.waitForStep(choreographed.id, 'the charge', { emits: ['payment.captured'] });
    await context.waitForDuration(1_000);
    await expectCharges(choreographed, 1);
    await expectCharges(orchestrated, 0);
    context.reportMessage(
      'Payment ignores the events of an orchestrated order. Only Order sends it payment.charge.',
    );

    await context.clearFaults(outage, orderPause);
    await context.waitUntil(
      'Order to restart',
      async () => (await context.client.getTimeline(orchestrated.id)).order,
    );
    for (const { id } of [choreographed, orchestrated]) await checks.expectCompleted(id);
    await checks.expectStock({ sold: 2 });
  },
};
