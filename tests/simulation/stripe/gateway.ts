import type { StripeSteps } from '../../../services/payment/src/domain/stripe-protocol.ts';
import { type CallResult, type Coroutine, callProvider } from '../provider-calls.ts';
import type { Job, SimulationState } from '../simulation-state.ts';
import type { StripeAccount } from './account.ts';

/** Models Payment's adapter: sends each request of the real protocol's `steps`, until they end or a call fails. */
export function* runStripeSteps<Result>(
  simulation: SimulationState,
  job: Job,
  steps: StripeSteps<Result>,
): Coroutine<CallResult<Result>> {
  const { orderId, failureCount } = job;
  let step = steps.next();
  while (!step.done) {
    const request = step.value;
    const isConfirm = request.operation === 'confirmIntent';
    const idempotencyKey = isConfirm ? `${request.args[0]}-confirm-${failureCount}` : undefined;
    const reply = yield* callProvider(simulation, job, () =>
      (simulation.stripe as StripeAccount).handleRequest(request, {
        orderId,
        nowMs: simulation.actualTimeMs,
        idempotencyKey,
      }),
    );
    if ('failure' in reply) return reply;
    if ('errorStatus' in reply.value) return { failure: 'unknown' };
    step = steps.next(reply.value.value);
  }
  return { value: step.value };
}
