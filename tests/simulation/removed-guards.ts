import type { SagaDefinition } from '@backstitch/saga/definition';
import { baseSaga } from './definitions.ts';
import { addedStepGuards, orchestrationGuards } from './guards/coordination-guards.ts';
import { recoveryGuards, sagaGuards } from './guards/saga-guards.ts';
import { stripeGuards, stripeRecoveryGuards } from './guards/stripe-guards.ts';
import type { FaultGroup } from './plan.ts';
import { type Rules, realRules } from './rules.ts';
import { sampleSaga } from './sample-steps.ts';
import type { Subject } from './simulate.ts';

/** Further groups of faults that some guards need. Enabling only the groups that a guard needs finds its violation sooner. */
const EXTRA_FAULT_GROUPS: Record<string, FaultGroup[]> = {
  'refusal-is-not-declined': ['refusals'],
  'reporting-a-stall': ['refusals'],
  'resuming-a-stalled-charge': ['refusals'],
  'repeating-a-request': ['lost-events'],
  'product-answers-a-repeat': ['lost-events'],
  'payment-answers-a-repeat': ['lost-events'],
  'asking-before-expiry': ['lost-events'],
  'compensating-a-late-success': ['new-step'],
  'inferring-units': ['bursts'],
  'repeating-commands': ['lost-events'],
  'retrying-a-newer-version': ['rolling-upgrade'],
  'restoring-the-variant': ['restores'],
  'awaiting-a-missing-outcome': ['restores', 'bursts'],
  'waiting-for-an-owed-refund': ['lost-events', 'bursts'],
  'polling-while-pending': ['lost-events'],
  'polling-for-failed-refunds': ['lost-events', 'bursts'],
  'reopening-a-failed-refund': ['bursts'],
};

function removeGuards(
  mutations: Record<string, Partial<Rules>>,
  saga: SagaDefinition,
  commonGroups: FaultGroup[],
): Record<string, Subject> {
  return Object.fromEntries(
    Object.entries(mutations).map(([guard, mutation]) => {
      const faultGroups = [...commonGroups, ...(EXTRA_FAULT_GROUPS[guard] ?? [])];
      return [guard, { rules: { ...realRules, ...mutation }, saga, faultGroups }];
    }),
  );
}

/**
 * What to simulate without each guard, by its `--without` name. Each must cause a violation. None uses the steps that
 * were added to `orderSaga`, so adding one does not change the violations.
 */
export const removedGuards = {
  ...removeGuards({ ...sagaGuards, ...orchestrationGuards }, baseSaga, []),
  ...removeGuards(recoveryGuards, baseSaga, ['restores']),
  ...removeGuards(addedStepGuards, sampleSaga, []),
  ...removeGuards(stripeGuards, baseSaga, ['stripe']),
  ...removeGuards(stripeRecoveryGuards, baseSaga, ['stripe', 'restores']),
};
