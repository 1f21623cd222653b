import type { OrderView } from '@backstitch/contracts';
import { formatCount } from '@backstitch/contracts/format';
import { type Health, SCENARIO_SKU } from '@backstitch/operator-api';

import { getBreakers } from '../readiness.ts';
import type { ScenarioDefinition } from '../scenario.ts';
import { PRICE_CENTS } from '../stock.ts';

const ROUND_COUNT = 3;
const FLAKY_ORDERS_PER_ROUND = 5;
const FLAKY_ORDER_COUNT = ROUND_COUNT * FLAKY_ORDERS_PER_ROUND;

/** Returns the gateway breaker's lifetime counter `name`, summed over Payment's replicas. */
function sumCounter(health: Health, name: 'failed' | 'opened'): number {
  return getBreakers(health, 'gateway').reduce((sum, { lifetime }) => sum + lifetime[name], 0);
}

export const badCustomer: ScenarioDefinition = {
  name: 'bad-customer',
  title: "One customer's card keeps failing",
  expects:
    "Each charge of that card fails twice. The breaker counts the failures of one card only once, so the other customer's orders complete. The failing orders complete on a retry.",

  async run(context, checks) {
    const product = await context.client.restockProduct(SCENARIO_SKU, FLAKY_ORDER_COUNT);
    const before = await context.client.getHealth();
    const flakyOrders: OrderView[] = [];
    for (let round = 0; round < ROUND_COUNT; round++) {
      for (let index = 0; index < FLAKY_ORDERS_PER_ROUND; index++)
        flakyOrders.push(await context.placeOrder({ paymentMethod: 'card_flaky', quiet: true }));
      // This order has the API's default deadline, which it would miss if the breaker kept opening.
      const order = await context.placeOrder({ deadlineSeconds: undefined, quiet: round > 0 });
      await checks.expectCompleted(order.id);
    }

    let completedCount = 0;
    for (const { id } of flakyOrders) {
      const { status } = await context.waitUntilFinal(id);
      const { charges, netCents } = await context.client.getLedgerEntry(id);
      if (status === 'COMPLETED' && charges === 1 && netCents === PRICE_CENTS) completedCount++;
    }
    context.reportCheck(
      completedCount === FLAKY_ORDER_COUNT,
      `${completedCount} of the ${FLAKY_ORDER_COUNT} card_flaky orders completed with one charge`,
    );
    await checks.expectStock({ sold: FLAKY_ORDER_COUNT + ROUND_COUNT }, product);
    const after = await context.client.getHealth();
    const failures = formatCount(sumCounter(after, 'failed') - sumCounter(before, 'failed'), 'gateway call');
    const openings = formatCount(sumCounter(after, 'opened') - sumCounter(before, 'opened'), 'time');
    context.reportMessage(`${failures} failed, and the breaker opened ${openings}.`);
  },
};
