import { ApiError } from '@backstitch/client';
import { participantNames } from '@backstitch/contracts';
import { formatCount } from '@backstitch/contracts/format';
import type { Fault } from '@backstitch/operator-api';
import type { ScenarioContext } from '../context.ts';
import type { ScenarioDefinition } from '../scenario.ts';

async function injectKafkaOutage(context: ScenarioContext): Promise<Fault[]> {
  try {
    return [await context.injectFault({ target: 'kafka', kind: 'down' })];
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 409)) throw error;
  }
  context.reportMessage('Only the host can kill Kafka here, so the services are disconnected instead.');
  const partitions: Fault[] = [];
  for (const target of participantNames)
    partitions.push(await context.injectFault({ target, kind: 'partition', from: 'kafka' }));
  return partitions;
}

export const kafkaDown: ScenarioDefinition = {
  name: 'kafka-down',
  title: 'Kafka is down',
  breaks:
    'Kafka is killed. Under Compose, where only the host can do that, all participants are cut off from it.',
  expects:
    'The order is still accepted. Its event waits in the outbox, and the saga runs when Kafka is back.',

  async run(context, checks) {
    const outage = await injectKafkaOutage(context);
    const order = await context.placeOrder();
    await context.waitForDuration(1_000);
    const { services } = await context.client.getHealth();
    const unsentCount = services.find(({ name }) => name === 'order')?.backlog?.outbox ?? 0;
    context.reportCheck(unsentCount > 0, `Order's outbox holds ${formatCount(unsentCount, 'event')}`);
    await checks.expectStock({ sold: 0, held: 0 });

    await context.clearFaults(...outage);
    await checks.expectCompleted(order.id);
    await checks.expectStock({ sold: 1 });
  },
};
