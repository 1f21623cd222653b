/**
 * What an abort condition can limit. `expired-ratio` is the fraction of the orders with a result that expired, and
 * `refused-ratio` the fraction of valid new orders that were shed or failed. Both cover the last `ABORT_WINDOW_MS`.
 */
export const abortMetrics = ['expired-ratio', 'refused-ratio', 'unfinished-orders'] as const;
export type AbortMetric = (typeof abortMetrics)[number];

export const ABORT_WINDOW_MS = 60_000;

export function isRatioMetric(metric: AbortMetric): boolean {
  return metric !== 'unfinished-orders';
}

export function formatPercent(ratio: number): string {
  return `${Number((ratio * 100).toPrecision(3))}%`;
}

/** Formats `value` of `metric` as, for example, `20% expired orders`. */
export function formatAbortValue(metric: AbortMetric, value: number): string {
  return `${isRatioMetric(metric) ? formatPercent(value) : value} ${metric.split('-')[0]} orders`;
}
