import assert from 'node:assert';
import type { MailRequest } from '@backstitch/contracts';
import { runCharge, runReversal } from './payment-jobs.ts';
import { getOrderIndex } from './plan.ts';
import {
  type Coroutine,
  callProvider,
  type JobHandler,
  type JobOutcome,
  toFailureOutcome,
} from './provider-calls.ts';
import { getJobKey, type Input, type Job, type SimulationState } from './simulation-state.ts';

type JobId = Pick<Job, 'service' | 'kind' | 'orderId'>;

export const JOB_KINDS = ['charge', 'reverse', 'mail'] as const;

function findJob(simulation: SimulationState, id: JobId): Job | undefined {
  return simulation.getService(id.service).database.jobs.get(getJobKey(id));
}

function* runMail(simulation: SimulationState, job: Job): Coroutine<JobOutcome> {
  const { orderId } = job;
  const { to } = job.payload as MailRequest;
  const reply = yield* callProvider(simulation, job, () => simulation.providers.sendMail(orderId, to));
  if ('failure' in reply) return toFailureOutcome('mailer', job, reply);
  return { input: { type: `mailer.${reply.value}`, orderId } };
}

/** Runs a job of an added participant. Its provider returns one of `jobResults`, always the same for one order. */
function* runAddedJob(simulation: SimulationState, job: Job): Coroutine<JobOutcome> {
  const { service, kind, orderId } = job;
  const results = simulation.rules.addedParticipants[service]?.jobResults?.[kind];
  assert(
    results?.length,
    `services/${service}/src/domain/decide.ts must export jobResults, with the inputs that a ${kind} job can return`,
  );
  const reply = yield* callProvider(simulation, job, () => results[getOrderIndex(orderId) % results.length]);
  return 'failure' in reply
    ? { next: 'retry' }
    : { input: { ...job.payload, ...reply.value, orderId } as Input };
}

const jobRunners: Record<string, JobHandler> = {
  'payment charge': runCharge,
  'payment reverse': runReversal,
  'order mail': runMail,
};

function* runJob(
  simulation: SimulationState,
  job: Job,
  lease: symbol,
  isFirstAttempt: boolean,
): Coroutine<void> {
  const { input, next } = yield* (jobRunners[`${job.service} ${job.kind}`] ?? runAddedJob)(
    simulation,
    job,
    isFirstAttempt,
  );
  yield;
  if (findJob(simulation, job)?.lease !== lease)
    return simulation.recordObservation('jobs: a result comes without its lease', job.orderId);
  // The transaction of an older replica of Order fails, and the job runs again when its lease expires.
  if (
    job.service === 'order' &&
    (simulation.orders.get(job.orderId)?.sagaVersion ?? 1) > simulation.order.replica.saga.version
  )
    return releaseJob(simulation, job);
  if (next === 'retry' || next === 'wait') job.failureCount++;
  if (next === 'retry') releaseJob(simulation, job);
  else if (next === 'wait') Object.assign(job, { lease: null, isWaiting: true });
  else if (next === 'suspend') Object.assign(job, { lease: null, isSuspended: true });
  else unscheduleJob(simulation, job);
  if (input !== undefined) simulation.submitInput(job.service, input);
}

function startJob(simulation: SimulationState, job: Job, isFirstAttempt: boolean): void {
  job.lease = Symbol();
  const coroutine = runJob(simulation, job, job.lease, isFirstAttempt);
  const task = {
    orderId: job.orderId,
    volatileOwner: job.service,
    run(): void {
      if (!coroutine.next().done) simulation.readyTasks.push(task);
    },
  };
  simulation.readyTasks.push(task);
}

/** Clears the lease of `job` and queues a new attempt. An attempt in progress continues, but its result is discarded. */
export function releaseJob(simulation: SimulationState, job: Job): void {
  job.lease = null;
  job.isSuspended = false;
  job.isWaiting = false;
  const task = {
    orderId: job.orderId,
    run(): void {
      if (findJob(simulation, job) !== job) return;
      if (simulation.canStartJob(job.service)) startJob(simulation, job, false);
      else simulation.delayedTasks.push(task);
    },
  };
  simulation.readyTasks.push(task);
}

export function scheduleJob(simulation: SimulationState, job: Job): void {
  simulation.getService(job.service).database.jobs.set(getJobKey(job), job);
  if (simulation.canStartJob(job.service)) startJob(simulation, job, true);
  else releaseJob(simulation, job);
}

export function unscheduleJob(simulation: SimulationState, id: JobId): void {
  simulation.getService(id.service).database.jobs.delete(getJobKey(id));
}

export function resumeJob(simulation: SimulationState, id: JobId): void {
  const job = findJob(simulation, id);
  if (job?.isSuspended || job?.isWaiting) releaseJob(simulation, job);
}

/** Runs each job again that is waiting for a pending charge or refund, as its polling interval has passed. */
export function wakeWaitingJobs(simulation: SimulationState): void {
  if (!simulation.rules.shouldPollWhilePending) return;
  for (const job of simulation.payment.database.jobs.values()) if (job.isWaiting) releaseJob(simulation, job);
}
