import { cancelReasonSchema, isFinal, type OrderSummary } from '@backstitch/contracts';
import { HttpProblem, type MetricSample, type Service } from '@backstitch/runtime';
import type { Transition } from '@backstitch/saga';
import type { ErrorRequestHandler } from 'express';
import { completionResults, getCompletionResult, OVERDUE_AFTER_MS } from './domain/completion.ts';
import type { Order } from './domain/order.ts';
import { countWithoutResult } from './store/completion.ts';
import type { OrderQueries } from './store/queries.ts';

export interface SagaMetrics {
  onCommitted(transitions: Transition<Order>[]): void;
  /** Counts an order that was refused for lack of capacity, as opposed to a limit of its customer. */
  recordShedOrder(): void;
  /** Counts each `POST /orders` that ends with a server error. Mount it after the routes. */
  countFailedRequest: ErrorRequestHandler;
  /** Returns what the replica reports to the console. */
  getStatus(): Promise<{ counters: Record<string, number>; orders: OrderSummary | null }>;
}

const PLACE_ORDER_PATH_PATTERN = /^\/orders\/?$/i;
const DURATION_BOUNDS_MS = [5, 10, 15, 25, 50, 100, 250, 500, 1_000, 2_500, 5_000, 10_000, 30_000, 60_000];

/** Counts the outcomes of sagas, and measures the time from the request to the first final status. */
export function createSagaMetrics({ metrics, clock, database }: Service, queries: OrderQueries): SagaMetrics {
  const counters: Record<string, number> = {};
  const incrementCount = (name: string): void => {
    counters[name] = getCount(name) + 1;
  };
  const getCount = (name: string): number => counters[name] ?? 0;

  const bounds = DURATION_BOUNDS_MS.map((ms) => ms / 1_000);
  const durations = metrics.registerHistogram(
    'saga_duration_seconds',
    'From the request to the final status',
    ['outcome'],
    bounds,
  );
  for (const outcome of ['completed', 'canceled']) durations.zero({ outcome });
  metrics.registerCounter('sagas_total', 'Sagas that reached a final status', ['outcome', 'reason'], () => [
    [{ outcome: 'completed', reason: 'none' }, getCount('final:COMPLETED')],
    ...cancelReasonSchema.options.map(
      (reason): MetricSample => [{ outcome: 'canceled', reason }, getCount(`final:CANCELED:${reason}`)],
    ),
  ]);
  metrics.registerCounter('orders_shed_total', 'Orders refused for lack of capacity', [], () => [
    [{}, getCount('shed')],
  ]);
  metrics.registerCounter('order_requests_total', 'Valid requests for a new order', ['result'], () =>
    ['accepted', 'shed', 'failed'].map((result) => [{ result }, getCount(result)]),
  );
  metrics.registerCounter('order_results_total', 'Orders that finished or expired', ['result'], () =>
    completionResults.map((result) => [{ result }, getCount(`result:${result}`)]),
  );
  const overdueHelp = 'Orders without a result a minute after their deadline, for all replicas together';
  metrics.registerGauge('orders_overdue', overdueHelp, [], async () => [
    [{}, await countWithoutResult(database.sql, clock.now() - OVERDUE_AFTER_MS)],
  ]);
  const unfinishedHelp = 'Orders that are not final, for all replicas together';
  metrics.registerGauge('orders_unfinished', unfinishedHelp, ['status'], async () => {
    const { unfinished, needsAttention } = await queries.getSummary(clock.now());
    const countsByStatus = { ...unfinished, needs_attention: needsAttention };
    return Object.entries(countsByStatus).map(([status, orderCount]) => [{ status }, orderCount]);
  });

  function recordFinalOrder({ status, reason, createdAtMs, statusAtMs, completedAtMs }: Order): void {
    incrementCount(status === 'COMPLETED' ? 'final:COMPLETED' : `final:CANCELED:${reason}`);
    // The cancellation of a completed order is excluded from the latency metrics.
    if (status === 'CANCELED' && completedAtMs !== null) return;
    const durationMs = statusAtMs - createdAtMs;
    incrementCount(`latency:${DURATION_BOUNDS_MS.find((bound) => durationMs <= bound) ?? Infinity}`);
    durations.observe({ outcome: status.toLowerCase() }, durationMs / 1_000);
  }

  return {
    onCommitted(transitions) {
      for (const { before, after } of transitions) {
        // Unlike `emitted:order.placed`, this rises without Kafka, and not for a repeat or a replay. An order that
        // is rebuilt after a restore has no address.
        if (before === undefined && after?.email) incrementCount('accepted');
        if (after && isFinal(after.status) && after.status !== before?.status) recordFinalOrder(after);
        const result = after && getCompletionResult(after);
        if (result && !(before && getCompletionResult(before))) incrementCount(`result:${result}`);
      }
    },
    recordShedOrder: () => incrementCount('shed'),
    countFailedRequest(error, { method, path }, _response, next) {
      const isClientError = error instanceof HttpProblem && error.status < 500;
      if (!isClientError && method === 'POST' && PLACE_ORDER_PATH_PATTERN.test(path))
        incrementCount('failed');
      next(error);
    },
    getStatus: async () => ({ counters, orders: await queries.getSummary(clock.now()).catch(() => null) }),
  };
}
