import type { Batch, BatchHandler, BatchLoader, Delivery } from '@backstitch/messaging';
import type { Dependency } from '@backstitch/resilience';
import type { Service, SqlClient, TraceContext } from '@backstitch/runtime';
import { coordinateDecision } from './coordination.ts';
import type { Decision, SagaInput, SagaState } from './decision.ts';
import { getSagaId } from './definition.ts';
import { createHistoryEntry } from './history.ts';
import type { HistoryEntry } from './history-entry.ts';
import type { Transition } from './jobs.ts';
import type { ParticipantDefinition } from './participant.ts';
import type { SagaRecord } from './repository.ts';
import { getSubscribedEvents } from './routing.ts';
import { logHistoryEntries } from './telemetry/history-log.ts';
import { getDecisionAttributes, startDecisionSpan } from './telemetry/tracing.ts';

/** The rows that a batch has loaded under its locks. */
export interface BatchState<State, Related> {
  records: Map<string, SagaRecord<State>>;
  related: Related;
}

/** Receives the transitions of each batch after its commit. */
export interface TransitionListener<State> {
  onCommitted(transitions: Transition<State>[]): void;
}

/** Returns the loader of a batch's rows. Its statements start together, so they share one round trip. */
export function createBatchLoader<State, Input extends SagaInput, Related>(
  participant: ParticipantDefinition<State, Input, never, Related>,
): BatchLoader<SqlClient, Input, BatchState<State, Related>> {
  const { saga, repository, related, isNewSaga } = participant;
  return async (tx, inputs) => {
    const sagaIds = inputs.flatMap((input) => (isNewSaga?.(input) ? [] : getSagaId(saga, input)));
    const [records, relatedRows] = await Promise.all([
      repository.load(tx, sagaIds),
      related?.load(tx, inputs),
    ]);
    return { records, related: relatedRows as Related };
  };
}

/**
 * Returns the handler that passes each input of a batch to the participant's decider, and saves the states, the events
 * and the jobs in the batch's transaction. A job that has to wait for the breaker of `jobDependency` is noted in the history.
 */
export function createBatchHandler<State extends SagaState, Input extends SagaInput, Related>(
  { log, tracer, clock }: Service,
  participant: ParticipantDefinition<State, Input, never, Related>,
  jobDependency: Dependency | undefined,
  listeners: TransitionListener<State>[],
): BatchHandler<SqlClient, Input, Transition<State>, BatchState<State, Related>> {
  const { saga, contract, decide, repository, related } = participant;
  const { topic } = contract;
  // No participant waits for the other messages, so those may share a later send.
  const awaitedEvents = Object.keys(saga.participants).flatMap((name) => getSubscribedEvents(saga, name));
  const awaitedTypes = new Set([...awaitedEvents, ...Object.keys(saga.commands)]);

  function enqueueEffects(
    batch: Batch<Input>,
    { events = [], schedule, unschedule, resume }: Decision<State>,
    key: string,
    { traceparent, tracestate }: TraceContext,
  ): void {
    for (const { type, ...data } of events) {
      const event = { topic, key, type, data, dataSchema: saga.dataSchema, traceparent, tracestate };
      batch.publish(event, { canWait: !awaitedTypes.has(type) });
    }
    if (schedule !== undefined) batch.schedule({ ...schedule, key, traceparent, tracestate });
    if (unschedule !== undefined) batch.unschedule(unschedule, key);
    if (resume !== undefined) batch.resume(resume, key);
  }

  return async (tx, batch, { records, related: relatedRows }) => {
    const changedRecords = new Map<string, SagaRecord<State>>();
    const { isRecovering } = batch;
    const nowMs = clock.now();

    function addHistoryEntry(sagaId: string, entry: HistoryEntry): void {
      const record = records.get(sagaId);
      if (record === undefined) return;
      record.newEntries.push(entry);
      changedRecords.set(sagaId, record);
    }

    function handleDelivery(delivery: Delivery<Input>): Transition<State> {
      const { input } = delivery;
      const sagaId = getSagaId(saga, input);
      const record = records.get(sagaId);
      const before = record?.state;
      const canCallNow = batch.canStartJob();
      const ownDecision = decide(before, input, { nowMs, canCallNow, isRecovering }, relatedRows);
      const decision = coordinateDecision(participant, before, input, ownDecision);
      const after = decision.state ?? before;

      const isMessage = input.type in saga.events || input.type in saga.commands;
      const parent: TraceContext = delivery.traceparent === undefined ? (record ?? {}) : delivery;
      const span = tracer && startDecisionSpan(tracer, input, { isMessage, parent });
      const traceContext = span?.context ?? parent;
      const { traceparent, tracestate } = traceContext;
      if (record !== undefined) record.state = after ?? record.state;
      else if (after !== undefined)
        records.set(sagaId, { state: after, newEntries: [], traceparent, tracestate });
      enqueueEffects(batch, decision, sagaId, traceContext);

      const entry = createHistoryEntry(before, input, decision, { atMs: nowMs, isMessage });
      const entries = entry === undefined ? [] : [entry];
      if (decision.schedule !== undefined && !canCallNow && jobDependency?.capacity() === 0) {
        batch.afterCommit(jobDependency.recordBlocked);
        const detail = 'the circuit breaker blocks all calls';
        entries.push({ atMs: nowMs, on: `${jobDependency.name}.failed`, note: 'blocked', detail });
      }
      for (const newEntry of entries) addHistoryEntry(sagaId, newEntry);
      if (span !== undefined)
        batch.afterCommit(() => span.end(getDecisionAttributes(saga, input, after, entries)));
      return { before, after };
    }

    const transitions = batch.deliveries.map(handleDelivery);
    for (const { input } of batch.duplicates)
      addHistoryEntry(getSagaId(saga, input), {
        atMs: nowMs,
        on: input.trigger ?? input.type,
        note: 'duplicate',
      });
    const writes = [...(await repository.save(tx, changedRecords)), ...(related?.save?.(relatedRows) ?? [])];
    for (const write of writes) batch.write(write);
    // setImmediate defers the log until the pending HTTP responses have been written.
    batch.afterCommit(() => setImmediate(logHistoryEntries, log, saga, changedRecords));
    for (const listener of listeners) batch.afterCommit(() => listener.onCommitted(transitions));
    return transitions;
  };
}
