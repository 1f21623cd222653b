import { logProgress } from './progress.ts';
import { computeMean } from './statistics.ts';

/** Measures for `seconds`, and returns the sagas per second. */
export type Measure = (seconds: number) => Promise<number>;
type Comparison = Record<'baseline' | 'variant', number>;

/**
 * Measures the throughput of both conditions for `seconds` each, in the order A, B, B, A, which cancels linear
 * drift.
 */
export async function compareThroughput(
  measureBaseline: Measure,
  measureVariant: Measure,
  seconds: number,
): Promise<Comparison> {
  const conditions = { baseline: measureBaseline, variant: measureVariant };
  const rates = { baseline: [] as number[], variant: [] as number[] };
  for (const name of ['baseline', 'variant', 'variant', 'baseline'] as const) {
    const sagasPerSecond = await conditions[name](seconds / 2);
    logProgress(`${name}: ${sagasPerSecond.toFixed(0)} sagas/s`);
    rates[name].push(sagasPerSecond);
  }
  return { baseline: computeMean(rates.baseline), variant: computeMean(rates.variant) };
}
