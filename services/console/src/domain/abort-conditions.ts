import {
  ABORT_WINDOW_MS,
  type AbortMetric,
  type Fault,
  formatAbortValue,
  formatPercent,
  isRatioMetric,
  type ReplicaStatus,
} from '@backstitch/operator-api';

/** The orders that count against a ratio, and all orders that it covers. */
interface OrderCounts {
  bad: number;
  total: number;
}

/** A fault with an abort condition, and the measurements since its start. */
export interface GuardedFault {
  fault: Fault & { abortOn: AbortMetric; abortAbove: number };
  /** The `endsAtMs` of each replica's copy. They tell a kill from a later one, which has the same id. */
  endTimesMs: (number | null)[];
  /** The counts that each process of Order last reported, by its `startedAtMs`. */
  lastCounts: Record<number, OrderCounts>;
  /** The increases of the counts within the last `ABORT_WINDOW_MS`. */
  increases: (OrderCounts & { atMs: number })[];
  /** Set once the fault is to be aborted. */
  abort?: { atMs: number; reason: string };
}

/** The statuses of Order's reachable replicas. */
export type OrderStatuses = Pick<ReplicaStatus, 'startedAtMs' | 'counters' | 'orders'>[];

/** The counters of Order that make up each ratio. */
const RATIO_COUNTERS = {
  'expired-ratio': { bad: ['result:expired'], good: ['result:on_time', 'result:late'] },
  'refused-ratio': { bad: ['shed', 'failed'], good: ['accepted'] },
  'unfinished-orders': { bad: [], good: [] },
};

const NO_ORDERS: OrderCounts = { bad: 0, total: 0 };

function sumValues(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

function sumCounts(counts: OrderCounts[]): OrderCounts {
  return { bad: sumValues(counts.map(({ bad }) => bad)), total: sumValues(counts.map(({ total }) => total)) };
}

/** Returns the counts of `metric` in each of `statuses`, by its `startedAtMs`. Replicas that share one are summed. */
export function readCounts(metric: AbortMetric, statuses: OrderStatuses): GuardedFault['lastCounts'] {
  const { bad, good } = RATIO_COUNTERS[metric];
  const countsByProcess: GuardedFault['lastCounts'] = {};
  for (const { startedAtMs, counters = {} } of statuses) {
    const sumCounters = (names: string[]): number => sumValues(names.map((name) => counters[name] ?? 0));
    const counts = { bad: sumCounters(bad), total: sumCounters([...bad, ...good]) };
    countsByProcess[startedAtMs] = sumCounts([countsByProcess[startedAtMs] ?? NO_ORDERS, counts]);
  }
  return countsByProcess;
}

export function matchesFault({ fault, endTimesMs }: GuardedFault, { id, endsAtMs }: Fault): boolean {
  return id === fault.id && endTimesMs.includes(endsAtMs);
}

/** Returns `guard` with the increase of the counts in `statuses` since their last reading. */
export function addMeasurement(guard: GuardedFault, statuses: OrderStatuses, nowMs: number): GuardedFault {
  const { abortOn, endsAtMs, seconds } = guard.fault;
  const faultStartMs = (endsAtMs ?? nowMs) - seconds * 1_000;
  const currentCounts = readCounts(abortOn, statuses);
  const increase = sumCounts(
    Object.entries(currentCounts).map(([key, current]) => {
      const startedAtMs = Number(key);
      // The counts of a process that is older than the fault, but was unreachable, include earlier orders.
      const previous = guard.lastCounts[startedAtMs] ?? (startedAtMs < faultStartMs ? current : NO_ORDERS);
      return { bad: current.bad - previous.bad, total: current.total - previous.total };
    }),
  );
  const increases = guard.increases.filter(({ atMs }) => atMs > nowMs - ABORT_WINDOW_MS);
  if (increase.total > 0) increases.push({ ...increase, atMs: nowMs });
  return { ...guard, increases, lastCounts: { ...guard.lastCounts, ...currentCounts } };
}

/** Returns whether `statuses` show `metric`. Without its database, Order refuses orders, but expires and counts none. */
export function isMeasurable(metric: AbortMetric, statuses: OrderStatuses): boolean {
  return statuses.some(({ orders }) => metric === 'refused-ratio' || orders);
}

/** Returns the reason to abort the fault of `guard`, if its metric exceeds `abortAbove`. */
export function findAbortReason(guard: GuardedFault, statuses: OrderStatuses): string | undefined {
  const { abortOn, abortAbove } = guard.fault;
  if (!isRatioMetric(abortOn)) {
    const summary = statuses.find(({ orders }) => orders)?.orders;
    const orderCount = sumValues(Object.values(summary?.unfinished ?? {}));
    if (orderCount <= abortAbove) return undefined;
    return `the number of unfinished orders (${orderCount}) exceeded the limit of ${abortAbove}`;
  }
  const { bad, total } = sumCounts(guard.increases);
  if (total === 0 || bad / total <= abortAbove) return undefined;
  const measurement = `${formatAbortValue(abortOn, bad / total)} (${bad} of ${total})`;
  return `${measurement} exceeded the limit of ${formatPercent(abortAbove)}`;
}
