export function computeSum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function computeMean(values: number[]): number {
  return computeSum(values) / values.length;
}

/** Returns the nearest-rank percentile of `values`, or NaN if there are none. */
export function computePercentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

export function computeMedian(values: number[]): number {
  return computePercentile(values, 50);
}

export async function measureElapsedMs(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

export async function measureMedianMs(runCount: number, work: () => Promise<unknown>): Promise<number> {
  const durations: number[] = [];
  while (durations.length < runCount) durations.push(await measureElapsedMs(work));
  return computeMedian(durations);
}
