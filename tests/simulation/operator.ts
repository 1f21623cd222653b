import { JOB_KINDS } from './jobs.ts';
import { queueInput } from './services.ts';
import { getJobKey, type SimulationState } from './simulation-state.ts';

export const RESOLUTIONS = ['fix and retry', 'settle', 'retry without a fix'] as const;

/** Returns the ids of the orders with a `stallCause`. For a CANCELED order, only its payment can have one. */
export function findStalledOrderIds({ orders, payments }: SimulationState): string[] {
  return [...orders.values()]
    .filter(
      ({ orderId, status, stallCause }) =>
        stallCause ?? (status === 'CANCELED' && payments.get(orderId)?.stallCause),
    )
    .map(({ orderId }) => orderId);
}

/**
 * Models an operator who follows up on the audit. If Stripe refuses the job that checks a finished refund, no stall is
 * shown, and only the audit reports that the refund has failed. The operator removes the cause of the refusal.
 */
export function fixRefusedRefundChecks(simulation: SimulationState): void {
  for (const orderId of simulation.stripe?.orderIdsWithLateFailure ?? [])
    if (
      simulation.payments.get(orderId)?.status === 'REVERSED' &&
      simulation.refusedJobKeys.delete(getJobKey({ kind: 'reverse', orderId }))
    )
      simulation.recordObservation('operator: fix a refused check of a refund', orderId);
}

/** Models `saga resolve`. The resolution 'fix and retry' also ends the provider's refusals for `orderId`. */
export function resolveOrder(
  simulation: SimulationState,
  orderId: string,
  resolution: (typeof RESOLUTIONS)[number],
): void {
  simulation.recordObservation(`operator: ${resolution}`, orderId);
  if (resolution === 'fix and retry')
    for (const kind of JOB_KINDS) simulation.refusedJobKeys.delete(getJobKey({ kind, orderId }));
  const service = simulation.orders.get(orderId)?.mail === 'queued' ? 'order' : 'payment';
  queueInput(simulation, service, {
    type: resolution === 'settle' ? 'operator.settle' : 'operator.retry',
    orderId,
  });
}
