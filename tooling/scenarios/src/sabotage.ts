import { formatCount } from '@backstitch/contracts/format';
import type { ScenarioContext } from './context.ts';

/** Registers the repair of a sabotage as a cleanup, and returns it so that the scenario can run it earlier. */
export function prepareRepair(context: ScenarioContext): () => Promise<void> {
  let isRepaired = false;

  async function repair(): Promise<void> {
    if (isRepaired) return;
    context.reportMessage('The repair replays the outboxes, and asks the gateway to refund wrong charges.');
    const { replayedEvents, correctedOrders } = await context.client.repairSabotage();
    isRepaired = true;
    await context.reportNewSteps();
    const text = `Repaired: ${formatCount(replayedEvents, 'event')} replayed, ${formatCount(correctedOrders, 'order')} corrected at the gateway`;
    context.reportMessage(text, 'healed');
    const { violationCount } = await context.waitUntil('the audit to reach every service', async () => {
      const report = await context.runAudit();
      return report.unreachable.length === 0 && report;
    });
    context.reportCheck(violationCount === 0, `The audit finds ${formatCount(violationCount, 'violation')}`);
  }

  context.addCleanup(repair);
  return repair;
}
