import type { OrderView } from '@backstitch/contracts';
import type { ComponentName, Health, Timeline } from '@backstitch/operator-api';
import { describeReason } from '../orders/descriptions.ts';

export const TOUR_DEADLINE_SECONDS = 6;

export type TourAction = { type: 'order' | 'killAndOrder' } | { type: 'start'; component: ComponentName };

export interface TourStep {
  /** The index of the step, or 3 once the tour is complete. */
  stepIndex: number;
  text: string;
  action?: TourAction;
}

export const INTRODUCTION_STEP: TourStep = {
  stepIndex: 0,
  text: 'Several services share each order and talk only through events. Whatever you break, no money and no stock should go missing. Start with one that works.',
  action: { type: 'order' },
};

const NEXT_STEPS_TEXT = 'Now click any part of the map to break it your way, or run a scenario.';

function listKilledComponents({ parts }: Health): ComponentName[] {
  return parts.flatMap(({ name, state }) => (state === 'killed' ? name : []));
}

/** Returns the action that starts the first of the killed `components`, if there is one. */
function getStartAction([component]: ComponentName[]): TourAction | undefined {
  return component && { type: 'start', component };
}

function describeWait({ order, obstacle, unreachable }: Timeline): string {
  if (order === null) return 'Order does not answer, so the state of this order is unknown.';
  const fallback = unreachable.length > 0 ? '' : 'Its steps appear under the map.';
  return `The order is waiting for ${order.waitingFor}. ${obstacle ?? fallback}`;
}

function describeCancellation(order: OrderView): string {
  const advice = order.reason === 'out_of_stock' ? ' Restock the mug in the shop, and try again.' : '';
  return `The order was canceled because ${describeReason(order)}.${advice}`;
}

/** Returns the step for the first order, which is expected to complete. */
export function getFirstOrderStep(timeline: Timeline, health: Health): TourStep {
  const { order } = timeline;
  if (order?.status === 'CANCELED')
    return { stepIndex: 0, text: describeCancellation(order), action: { type: 'order' } };
  if (order?.status !== 'COMPLETED')
    return {
      stepIndex: 0,
      text: describeWait(timeline),
      action: getStartAction(listKilledComponents(health)),
    };

  const outcome = `Stock reserved, card charged${order.mail === 'sent' ? ', mail sent' : ''}: the steps are under the map.`;
  if (!health.faultsEnabled) {
    const text = `${outcome} Nothing can be killed with FAULTS=off, but the test card that is declined also shows a compensation.`;
    return { stepIndex: 1, text };
  }
  const text = `${outcome} What if Payment is dead once the stock is reserved?`;
  return { stepIndex: 1, text, action: { type: 'killAndOrder' } };
}

/** Returns the step for the order that was placed after Payment was killed. */
export function getSecondOrderStep(timeline: Timeline, health: Health): TourStep {
  const { order, steps } = timeline;
  const stockStatuses = steps.flatMap(({ service, to }) => (service === 'product' && to) || []);
  const wasReserved = stockStatuses.includes('HELD') || steps.some(({ on }) => on === 'stock.reserved');

  if (order?.status === 'COMPLETED') {
    const text = `Payment came back in time, so the order went on and there was nothing to undo. ${NEXT_STEPS_TEXT}`;
    return { stepIndex: 3, text };
  }
  if (order?.status === 'CANCELED') {
    const cancellation = describeCancellation(order);
    if (!wasReserved) {
      const text = `${cancellation} No stock was reserved, so there was nothing to undo.`;
      return { stepIndex: 1, text, action: { type: 'killAndOrder' } };
    }
    const text = `${cancellation} That was a compensation: each service undid its own step, and nobody was in charge. ${NEXT_STEPS_TEXT}`;
    return { stepIndex: 3, text };
  }

  const killedComponents = listKilledComponents(health);
  const otherComponents = killedComponents.filter((name) => name !== 'payment');
  if (order === null || otherComponents.length > 0 || killedComponents.length === 0)
    return { stepIndex: 2, text: describeWait(timeline), action: getStartAction(otherComponents) };

  if (order.status === 'APPROVAL_PENDING') {
    const holding = wasReserved ? 'Product holds a mug for an order that nobody can charge. ' : '';
    const text = `Payment is dead. ${holding}It is canceled once its deadline of ${TOUR_DEADLINE_SECONDS} seconds has passed.`;
    return { stepIndex: 2, text };
  }
  const action = getStartAction(killedComponents);
  if (!wasReserved || stockStatuses.at(-1) !== 'RELEASED')
    return { stepIndex: 2, text: describeWait(timeline), action };
  const text = `The order is being undone because ${describeReason(order)}, so Product put the mug back. It is not CANCELED yet, because only Payment can say that no money was taken.`;
  return { stepIndex: 2, text, action };
}
