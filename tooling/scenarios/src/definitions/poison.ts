import { orderSaga } from '@backstitch/contracts';
import type { DeadLetter } from '@backstitch/operator-api';
import type { ScenarioDefinition } from '../scenario.ts';

export const poison: ScenarioDefinition = {
  name: 'poison',
  title: 'Unreadable messages arrive',
  breaks: 'Order gets a truncated copy before the outcome of each step of this order.',
  expects: 'Each copy is stored as a dead letter, and does not block later events. The order completes.',

  async run(context, checks) {
    const { client } = context;
    const listOwnDeadLetters = async (): Promise<DeadLetter[]> =>
      (await client.listDeadLetters()).items.filter(
        ({ key, cause }) => cause === 'unreadable' && context.orderIds.has(key ?? ''),
      );
    context.addCleanup(async () => {
      for (const { id, type } of await listOwnDeadLetters()) {
        await client.discardDeadLetters(id);
        context.reportMessage(`Discarded the unreadable ${type}`, 'healed');
      }
    });

    const [order] = await context.placeOrderWithFaults([{ target: 'order', kind: 'poison' }]);
    await checks.expectCompleted(order.id);
    const deadLetters = await context.waitUntil('a dead letter for each step', async () => {
      const entries = await listOwnDeadLetters();
      return entries.length >= orderSaga.steps.length && entries;
    });
    const types = deadLetters.map(({ type }) => type);
    context.reportCheck(
      types.length === orderSaga.steps.length,
      `Stored as dead letters: ${types.join(', ')}`,
    );
    await checks.expectStock({ sold: 1 });
  },
};
