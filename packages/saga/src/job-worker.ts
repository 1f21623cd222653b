import assert from 'node:assert';
import type { Job, JobOutcome, JobWorker } from '@backstitch/messaging';
import type { Tracer } from '@backstitch/runtime';
import type { SagaInput } from './decision.ts';
import type { JobContext } from './jobs.ts';
import type { ParticipantDefinition } from './participant.ts';
import { traceJobs } from './telemetry/tracing.ts';

/** Returns the worker of the participant's `jobs`. They start only as fast as `context.dependency` takes calls. */
export function createJobWorker<State, Input extends SagaInput, Client>(
  { saga, jobs = {} }: Pick<ParticipantDefinition<State, Input, Client>, 'saga' | 'jobs'>,
  context: JobContext<State, Input, Client>,
  tracer: Tracer | undefined,
): JobWorker<Input> {
  const { dependency } = context;

  async function runJob(job: Job): Promise<JobOutcome<Input>> {
    const definition = jobs[job.kind];
    assert(definition !== undefined, `only jobs of a known kind are leased, and ${job.kind} is unknown`);
    return definition.run({ ...job, payload: definition.payloadSchema.parse(job.payload) }, context);
  }

  return {
    run: tracer ? traceJobs(tracer, saga, dependency.name, runJob) : runJob,
    kinds: Object.keys(jobs),
    concurrency: () => dependency.capacity(),
    // Long enough for a lookup, the call itself, and the transactions before and after.
    leaseMs: 2 * dependency.policy.timeoutMs + 2_000,
  };
}
