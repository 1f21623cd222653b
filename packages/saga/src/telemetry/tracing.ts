import type { Job, JobOutcome, Transport } from '@backstitch/messaging';
import type { Span, SpanAttributes, TraceContext, Tracer } from '@backstitch/runtime';
import type { SagaInput } from '../decision.ts';
import { getSagaId, type SagaDefinition, shortenId } from '../definition.ts';
import type { HistoryEntry } from '../history-entry.ts';

/** Returns the time from `nowMs` to the `deadlineAtMs` of the first of `sources` that has one. */
function getDeadlineAttributes(nowMs: number, ...sources: (object | undefined)[]): SpanAttributes {
  const source = sources.find((candidate) => candidate !== undefined && 'deadlineAtMs' in candidate);
  return { 'saga.deadline_remaining_ms': source && Number(source.deadlineAtMs) - nowMs };
}

/** Starts the span of the decision on an input. */
export function startDecisionSpan(
  tracer: Tracer,
  { type, trigger = type }: SagaInput,
  { isMessage, parent }: { isMessage: boolean; parent: TraceContext },
): Span {
  return tracer.start(`process ${trigger}`, { kind: isMessage ? 'CONSUMER' : 'INTERNAL', parent });
}

/** Returns the attributes of the span of a decision on `input`, which left `state` and the history `entries`. */
export function getDecisionAttributes(
  saga: SagaDefinition,
  input: SagaInput,
  state: object | undefined,
  entries: HistoryEntry[],
): SpanAttributes {
  const [entry] = entries;
  return {
    [`saga.${saga.name}`]: shortenId(getSagaId(saga, input)),
    'saga.status': entry?.to,
    'saga.note': entry?.note,
    'saga.blocked': entries.some(({ note }) => note === 'blocked'),
    ...(entry && getDeadlineAttributes(entry.atMs, state, input)),
  };
}

/** Wraps `runJob` in one span for each attempt, so that every call to `dependencyName` shows in the saga's trace. */
export function traceJobs<Input extends SagaInput>(
  tracer: Tracer,
  saga: SagaDefinition,
  dependencyName: string,
  runJob: (job: Job) => Promise<JobOutcome<Input>>,
): (job: Job) => Promise<JobOutcome<Input>> {
  return async (job) => {
    const span = tracer.start(`${job.kind} at the ${dependencyName}`, { kind: 'CLIENT', parent: job });
    const attributes = {
      [`saga.${saga.name}`]: shortenId(job.key),
      'saga.attempt': job.failures + 1,
      ...getDeadlineAttributes(tracer.clock.now(), job.payload),
    };
    const outcome = await runJob(job);
    const isBlocked = outcome.retry !== undefined && outcome.retry.error === undefined;
    const resultAttributes = { 'saga.blocked': isBlocked, 'saga.result': outcome.input?.type };
    span.end({ ...attributes, ...resultAttributes }, outcome.retry?.error);
    return outcome;
  };
}

/** Wraps `transport` in one span for each event, from its commit to the broker's acknowledgement: its time in the outbox. */
export function traceTransport(tracer: Tracer, transport: Transport): Transport {
  return {
    ...transport,
    async send(records) {
      const tracedRecords = records.map((record) => {
        const { ce_type: type, ce_time: committedAt = tracer.clock.now() } = record.headers;
        const startedAt = new Date(committedAt);
        const span = tracer.start(`send ${type}`, { kind: 'PRODUCER', parent: record.headers, startedAt });
        return { span, record: { ...record, headers: { ...record.headers, ...span.context } } };
      });
      let failure: string | undefined = 'not acknowledged';
      try {
        await transport.send(tracedRecords.map(({ record }) => record));
        failure = undefined;
      } finally {
        for (const { span, record } of tracedRecords)
          span.end(
            {
              'messaging.system': 'kafka',
              'messaging.destination.name': (transport.prefix ?? '') + record.topic,
            },
            failure,
          );
      }
    },
  };
}
