import { resolveOrder } from '../operator.ts';
import { removeItem, selectItem } from '../selection.ts';
import { queueInput } from '../services.ts';
import type { SimulationState } from '../simulation-state.ts';
import type { Webhook } from './account.ts';

const STRIPE_FAULTS = ['rate limit', '500 before the effect', '500 after the effect'] as const;

function notifyPayment(simulation: SimulationState, orderId: string, detail: string): void {
  queueInput(simulation, 'payment', { type: 'gateway.notified', orderId, historyMetadata: { detail } });
}

/** Delivers `webhooks`, by default all that have been neither delivered nor lost. */
export function deliverWebhooks(
  simulation: SimulationState,
  webhooks: Webhook[] = simulation.stripe?.undeliveredWebhooks.splice(0) ?? [],
): void {
  for (const { orderId, type } of webhooks) notifyPayment(simulation, orderId, type);
}

/** Models Payment's periodic listing of the refunds that have failed. */
export function pollFailedRefunds(simulation: SimulationState): void {
  if (!simulation.rules.shouldPollForFailedRefunds) return;
  for (const orderId of simulation.stripe?.listOrdersWithFailedRefund() ?? [])
    notifyPayment(simulation, orderId, 'poll');
}

/** The actions of a run that charges through Stripe. */
export const stripeActions = {
  'change at stripe'({ stripe }, choice) {
    for (const applyChange of selectItem(stripe?.listChanges() ?? [], choice)) applyChange();
  },
  // Without the next two actions, the steps after a failed refund would be too rare to meet a further fault.
  'cancel paid orders'(simulation) {
    for (const { orderId, status } of simulation.payments.values())
      if (status === 'CAPTURED') queueInput(simulation, 'order', { type: 'request.cancel', orderId });
  },
  'fail refunds'(simulation) {
    simulation.stripe?.failRefunds();
    deliverWebhooks(simulation);
  },
  'fail at stripe': ({ stripe }, choice) => void stripe?.faults.push(...selectItem(STRIPE_FAULTS, choice)),
  'expire keys'(simulation) {
    simulation.recordObservation('stripe: the idempotency keys expire');
    simulation.stripe?.expireKeys();
  },
  'deliver webhook': (simulation, choice) =>
    deliverWebhooks(simulation, removeItem(simulation.stripe?.undeliveredWebhooks ?? [], choice)),
  'repeat webhook'(simulation, choice) {
    const webhooks = selectItem(simulation.stripe?.webhooks ?? [], choice);
    for (const { orderId } of webhooks)
      simulation.recordObservation('stripe: a webhook is repeated', orderId);
    deliverWebhooks(simulation, webhooks);
  },
  'lose webhook'(simulation, choice) {
    for (const { orderId } of removeItem(simulation.stripe?.undeliveredWebhooks ?? [], choice))
      simulation.recordObservation('stripe: a webhook is lost', orderId);
  },
  'resolve refund'(simulation, choice) {
    const owedPayments = simulation.payments.values().filter(({ failedRefunds }) => failedRefunds !== null);
    for (const { orderId } of selectItem(owedPayments, choice))
      resolveOrder(simulation, orderId, choice % 3 === 0 ? 'settle' : 'fix and retry');
  },
  'poll refunds': pollFailedRefunds,
} satisfies Record<string, (simulation: SimulationState, choice: number) => void>;
