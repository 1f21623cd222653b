import type { Messaging } from '@backstitch/messaging';
import type { Dependency } from '@backstitch/resilience';
import type { MetricSample, Metrics } from '@backstitch/runtime';
import { stallThresholds } from '../decision.ts';
import type { MonitoredDependency } from '../dependencies.ts';

const BREAKER_STATES = ['closed', 'open', 'half-open'] as const;

const CALL_COUNTERS = [
  ['allowed', 'calls_allowed_total', 'Calls that the breaker and the bulkhead allowed'],
  ['blocked', 'calls_blocked_total', 'Calls that the breaker or the bulkhead blocked'],
  ['probed', 'calls_probed_total', 'Probes of a half-open breaker'],
  ['failed', 'calls_failed_total', 'Calls that failed other than by timing out'],
  ['timedOut', 'calls_timed_out_total', 'Calls that timed out'],
  ['fallbacks', 'fallbacks_total', 'Requests served without the dependency'],
] as const;

const CALL_GAUGES = [
  ['inFlight', 'calls_in_flight', 'Calls in progress'],
  ['concurrencyLimit', 'calls_concurrency_limit', 'The current concurrency limit of the bulkhead'],
] as const;

const MESSAGING_COUNTERS = [
  ['batches', 'Transactions that decided a batch'],
  ['inputs', 'Events, requests and job results that were decided'],
  ['duplicates', 'Events that the inbox dropped'],
  ['parked', 'Records stored as dead letters'],
] as const;

/** Registers the call, bulkhead and breaker metrics of `dependencies`. */
export function registerDependencyMetrics(
  metrics: Metrics,
  dependencies: MonitoredDependency<Dependency>[],
): void {
  type ReadValue = (dependency: MonitoredDependency<Dependency>) => number;
  const sampleDependencies = (read: ReadValue, labels = {}): MetricSample[] =>
    dependencies.map((dependency) => [{ dependency: dependency.name, ...labels }, read(dependency)]);

  for (const [field, name, help] of CALL_COUNTERS)
    metrics.registerCounter(name, help, ['dependency'], () =>
      sampleDependencies(({ snapshot }) => snapshot().lifetime[field]),
    );
  for (const [field, name, help] of CALL_GAUGES)
    metrics.registerGauge(name, help, ['dependency'], () =>
      sampleDependencies(({ snapshot }) => snapshot()[field]),
    );
  metrics.registerGauge(
    'slow_call_threshold_seconds',
    'The duration from which a call is slow',
    ['dependency'],
    () => sampleDependencies(({ snapshot }) => snapshot().slowCallMs / 1_000),
  );
  const stateLabels = ['dependency', 'state'];
  metrics.registerGauge('breaker_state', '1 for the current state of the breaker', stateLabels, () =>
    BREAKER_STATES.flatMap((state) =>
      sampleDependencies(({ snapshot }) => Number(snapshot().state === state), { state }),
    ),
  );
  metrics.registerCounter('breaker_transitions_total', 'State changes, by new state', stateLabels, () =>
    BREAKER_STATES.flatMap((state) =>
      sampleDependencies(({ transitionCounts }) => transitionCounts[state], { state }),
    ),
  );
}

/** Registers the metrics of a participant: its `counters`, its consumer lag from `getLag`, and the backlog of `messaging`. */
export function registerMessagingMetrics(
  metrics: Metrics,
  messaging: Messaging<never, unknown>,
  counters: Record<string, number>,
  getLag: () => Promise<number>,
): void {
  for (const [name, help] of MESSAGING_COUNTERS)
    metrics.registerCounter(`${name}_total`, help, [], () => [[{}, counters[name] ?? 0]]);
  metrics.registerCounter('events_published_total', 'Events that the broker acknowledged', ['type'], () =>
    Object.entries(counters).flatMap(([name, count]): MetricSample[] =>
      name.startsWith('emitted:') ? [[{ type: name.slice('emitted:'.length) }, count]] : [],
    ),
  );
  metrics.registerGauge('consumer_lag', 'Records not yet consumed', [], async () => [[{}, await getLag()]]);
  metrics.registerGauge('backlog', 'Rows in each queue, for all replicas together', ['queue'], async () => {
    const { outbox, jobs, jobsNeedingAttention, deadLetters } = await messaging.getBacklog(stallThresholds);
    const queues = { outbox, jobs, jobs_needing_attention: jobsNeedingAttention, dead_letters: deadLetters };
    return Object.entries(queues).map(([queue, size]) => [{ queue }, size]);
  });
}
