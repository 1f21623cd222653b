import type { SagaAction, SagaStep, StepStatus } from './definition.ts';

/** What the initiator of a saga knows of it. */
export interface SagaProgress {
  /** A saga moves `backward` from its first failure or cancel request on. */
  direction: 'forward' | 'backward';
  getStatus(step: SagaStep): StepStatus;
}

/**
 * Returns the next step. Outcomes arrive in any order. Until the pivot has succeeded, a missing one is awaited, since
 * the later commands may need its data.
 */
function findNextStep(steps: SagaStep[], getStatus: SagaProgress['getStatus']): SagaStep | undefined {
  const pivotIndex = steps.findIndex((step) => step.kind === 'pivot' && getStatus(step) === 'succeeded');
  return steps.slice(pivotIndex + 1).find((step) => getStatus(step) === 'pending');
}

/**
 * Returns the compensation of each step that has succeeded, or that may still succeed. A step after a failed one is
 * never started, so it needs none unless its success was reported.
 */
function findCompensations(steps: SagaStep[], getStatus: SagaProgress['getStatus']): SagaAction[] {
  const compensations: SagaAction[] = [];
  let hasFailed = false;
  for (const step of steps) {
    const status = getStatus(step);
    const mayHaveEffect = status === 'succeeded' || (status === 'pending' && !hasFailed);
    if (mayHaveEffect && step.compensation !== undefined) compensations.push(step.compensation);
    hasFailed ||= status === 'failed';
  }
  return compensations;
}

/** Returns the actions whose outcome a saga with these `steps` is waiting for. It has ended when there are none. */
export function getAwaitedActions(steps: SagaStep[], { direction, getStatus }: SagaProgress): SagaAction[] {
  if (direction === 'backward') return findCompensations(steps, getStatus);
  const nextStep = findNextStep(steps, getStatus);
  return nextStep === undefined ? [] : [nextStep];
}
