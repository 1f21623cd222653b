import { getJobKey, type Input, type Job, type SimulationState } from './simulation-state.ts';

/** A model of an asynchronous function. Each `yield` stands for an `await`, at which any other task can run. */
export type Coroutine<Result> = Generator<void, Result>;
export type CallFailure = { failure: 'blocked' | 'unknown' | 'refused' };
export type CallResult<Value> = { value: Value } | CallFailure;

/** The result of one attempt. The job ends unless `next` is set. With `wait` it runs again once time has passed. */
export type JobOutcome = { input?: Input; next?: 'retry' | 'wait' | 'suspend' };
export type JobHandler = (
  simulation: SimulationState,
  job: Job,
  isFirstAttempt: boolean,
) => Coroutine<JobOutcome>;

/** Makes one call for `job`, subject to the breaker and the call faults. `request` is its effect at the provider. */
export function* callProvider<Value>(
  simulation: SimulationState,
  job: Job,
  request: () => Value,
): Coroutine<CallResult<Value>> {
  const { service, kind, orderId } = job;
  if (simulation.isCallBlocked(service)) {
    simulation.recordObservation('calls: the breaker blocks one', orderId);
    return { failure: 'blocked' };
  }
  yield;
  if (simulation.refusedJobKeys.has(getJobKey(job))) {
    simulation.recordObservation(`calls: a permanent refusal in a ${kind} job`, orderId);
    return { failure: 'refused' };
  }
  const fault = simulation.callFaults.shift();
  simulation.recordObservation(`calls: ${fault ?? 'request and reply'} in a ${kind} job`, orderId);
  if (fault === undefined) return { value: request() };
  if (fault === 'lose reply') request();
  if (fault === 'late request') {
    simulation.delayedTasks.push({
      orderId,
      run() {
        simulation.recordObservation(`calls: a late request of a ${kind} job arrives`, orderId);
        request();
      },
    });
  }
  return { failure: 'unknown' };
}

export function toFailureOutcome(
  callee: 'gateway' | 'mailer',
  { orderId }: Job,
  { failure }: CallFailure,
): JobOutcome {
  return failure === 'refused'
    ? { input: { type: `${callee}.stalled`, orderId, cause: `${callee} refused` }, next: 'suspend' }
    : { input: { type: `${callee}.failed`, orderId, wasSent: failure === 'unknown' }, next: 'retry' };
}
