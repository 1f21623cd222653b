import type { OrderView } from '@backstitch/contracts';
import type { DependencyStatus } from '@backstitch/operator-api';
import { getBreakers } from '../readiness.ts';
import type { ScenarioDefinition } from '../scenario.ts';

type BreakerPredicate = (breaker: DependencyStatus) => boolean;

export const gatewayOutage: ScenarioDefinition = {
  name: 'gateway-outage',
  title: 'The gateway goes down, and its breaker opens',
  breaks: 'The gateway resets every connection, for all orders.',
  expects:
    'The breaker opens, stays open while its probes fail, and closes once the gateway is back. The orders wait, then complete with one charge each.',

  async run(context, checks) {
    const getGatewayBreakers = async (): Promise<DependencyStatus[]> =>
      getBreakers(await context.client.getHealth(), 'gateway');
    const outage = await context.injectFault({ target: 'gateway', kind: 'down' });
    const orders = [await context.placeOrder()];
    while (orders.length < 5) orders.push(await context.placeOrder({ quiet: true }));

    // The scenario follows the first replica whose breaker opens.
    let replica: number | undefined;
    function waitForBreaker(description: string, matches: BreakerPredicate): Promise<DependencyStatus> {
      return context.waitUntil(description, async () => {
        const breakers = await getGatewayBreakers();
        const match = breakers.find((breaker, index) => index === (replica ?? index) && matches(breaker));
        if (match) replica = breakers.indexOf(match);
        return match;
      });
    }
    const opened = await waitForBreaker('the breaker to open', ({ state }) => state === 'open');
    context.reportMessage(
      `The breaker opened after ${opened.consecutiveFailures} failures in a row. Charges wait in the database.`,
    );
    if ((await getGatewayBreakers()).length > 1)
      context.reportMessage(`That is the breaker of replica ${replica}. Each replica has its own.`);

    const reopened = await waitForBreaker(
      'a probe to fail',
      ({ state, lifetime }) => state === 'open' && lifetime.probed > opened.lifetime.probed,
    );
    const seconds = ((reopened.nextProbeInMs ?? 0) / 1_000).toFixed(1);
    context.reportMessage(`The breaker's probe, a lookup, failed. It is open again for ${seconds} s.`);
    const isReserved = ({ awaitedSteps }: OrderView): boolean => awaitedSteps.includes('payment.charge');
    for (const { id } of orders) await context.waitForOrder(id, 'to reserve its stock', isReserved);
    await checks.expectStock({ held: orders.length });

    await context.clearFaults(outage);
    const closed = await waitForBreaker('the breaker to close', ({ state }) => state === 'closed');
    const probeCount = closed.lifetime.probed - reopened.lifetime.probed;
    context.reportMessage(`The breaker closed after ${probeCount} more probes.`);
    for (const { id } of orders) await checks.expectCompleted(id);
    await checks.expectStock({ sold: orders.length });
  },
};
