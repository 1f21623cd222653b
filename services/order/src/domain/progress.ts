import { orderSaga } from '@backstitch/contracts';
import { getSteps, type SagaAction, type SagaStep, type StepStatus } from '@backstitch/saga/definition';
import { getAwaitedActions, type SagaProgress } from '@backstitch/saga/progress';
import type { Order } from './order.ts';

const RESERVATION_STATUSES = {
  none: 'pending',
  reserved: 'succeeded',
  committed: 'succeeded',
  rejected: 'failed',
  released: 'compensated',
} as const;
const CHARGE_STATUSES = {
  none: 'pending',
  captured: 'succeeded',
  declined: 'failed',
  reversed: 'compensated',
  settled: 'compensated',
} as const;

/** Returns the steps of the definition's version under which `order` was placed. */
export function getOrderSteps(order: Order): SagaStep[] {
  return getSteps(orderSaga, order.sagaVersion ?? 1);
}

/** Returns whether `step` is neither Product's nor Payment's, and so is recorded in `order.addedSteps`. */
export function isAddedStep({ participant }: SagaStep): boolean {
  return participant !== 'product' && participant !== 'payment';
}

export function getStepStatus(order: Order, step: SagaStep): StepStatus {
  if (isAddedStep(step)) return order.addedSteps?.[step.command] ?? 'pending';
  if (step.participant === 'payment') return CHARGE_STATUSES[order.payment];
  if (step.command === 'stock.commit') return order.stock === 'committed' ? 'succeeded' : 'pending';
  // `stock.committed` can overtake `stock.reserved`, whose prices the next command needs.
  if (order.status === 'APPROVAL_PENDING' && order.stock === 'committed' && order.totalCents === null)
    return 'pending';
  return RESERVATION_STATUSES[order.stock];
}

export function getProgress(order: Order): SagaProgress {
  const isCanceled = order.status === 'CANCEL_PENDING' || order.status === 'CANCELED';
  return { direction: isCanceled ? 'backward' : 'forward', getStatus: (step) => getStepStatus(order, step) };
}

/** Returns the steps or compensations whose outcome `order` is waiting for. */
export function getOrderAwaitedActions(order: Order): SagaAction[] {
  return getAwaitedActions(getOrderSteps(order), getProgress(order));
}

/** Returns whether a participant has refused or undone its step, so that `order` can no longer complete. */
export function hasFailedStep(order: Order): boolean {
  return getOrderSteps(order).some((step) => ['failed', 'compensated'].includes(getStepStatus(order, step)));
}

/** Returns whether `order` holds no stock, no money and nothing of an added step, and can no longer come to. */
export function isFullyCompensated(order: Order): boolean {
  return (
    getAwaitedActions(getOrderSteps(order), { ...getProgress(order), direction: 'backward' }).length === 0
  );
}

/** Returns whether `eventType` refuses a step before the pivot, although that step or a later one has succeeded. */
export function isLateRefusal(order: Order, eventType: string): boolean {
  const steps = getOrderSteps(order);
  const index = steps.findIndex(({ kind, failure }) => kind === 'compensatable' && failure === eventType);
  return index !== -1 && steps.slice(index).some((step) => getStepStatus(order, step) === 'succeeded');
}
