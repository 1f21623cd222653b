import { HISTORY_MS, type Sample } from '@backstitch/operator-api';

const BIN_MS = 3_000;
export const BIN_COUNT = HISTORY_MS / BIN_MS;

export interface Bin {
  fromMs: number;
  /** How long Order was reachable during the bin. If it is 0, the plot has a gap. */
  observedMs: number;
  counts: Record<string, number>;
  faults: string[];
}

export type BinRange = { from: number; length: number };

/**
 * Distributes `samples` over the last complete bins before `nowMs`. Bins start at multiples of `BIN_MS`, so a
 * bar never changes once it is drawn.
 */
export function createBins(samples: Sample[], nowMs: number): Bin[] {
  const firstMs = (Math.floor(nowMs / BIN_MS) - BIN_COUNT) * BIN_MS;
  const bins = Array.from(
    { length: BIN_COUNT },
    (_, index): Bin => ({ fromMs: firstMs + index * BIN_MS, observedMs: 0, counts: {}, faults: [] }),
  );
  for (const { fromMs, toMs, counts, faults, orderAnswered } of samples) {
    // A health check that times out produces a long sample. Its counts are prorated over the bins it
    // overlaps.
    for (const bin of bins) {
      const overlapMs = Math.min(toMs, bin.fromMs + BIN_MS) - Math.max(fromMs, bin.fromMs);
      if (overlapMs <= 0) continue;
      bin.faults = [...new Set([...bin.faults, ...faults])];
      if (!orderAnswered) continue;
      bin.observedMs += overlapMs;
      for (const [name, value] of Object.entries(counts))
        bin.counts[name] = (bin.counts[name] ?? 0) + (value * overlapMs) / (toMs - fromMs);
    }
  }
  return bins;
}

/** Returns the sum of the counters whose name starts with `prefix`. */
function sumCounters({ counts }: Bin, prefix: string): number {
  return Object.entries(counts).reduce(
    (sum, [name, count]) => sum + (name.startsWith(prefix) ? count : 0),
    0,
  );
}

export function getRate(bin: Bin, prefix: string): number | null {
  return bin.observedMs === 0 ? null : (1_000 * sumCounters(bin, prefix)) / bin.observedMs;
}

/** Returns the upper bound of the latency bucket that contains `quantile`. It may be Infinity. */
export function getLatencyMs(bin: Bin, quantile: number): number | null {
  const buckets = Object.entries(bin.counts)
    .flatMap(([name, orders]) =>
      name.startsWith('latency:') ? { boundMs: Number(name.split(':')[1]), orders } : [],
    )
    .sort((a, b) => a.boundMs - b.boundMs);
  let remaining = quantile * sumCounters(bin, 'latency:');
  for (const { boundMs, orders } of buckets) {
    remaining -= orders;
    if (remaining <= 0) return boundMs;
  }
  return null;
}

/** Returns the maximal ranges of consecutive `bins` for which `predicate` is true. */
export function findRanges(bins: Bin[], predicate: (bin: Bin) => boolean): BinRange[] {
  const ranges: BinRange[] = [];
  for (const [index, bin] of bins.entries()) {
    if (!predicate(bin)) continue;
    const last = ranges.at(-1);
    if (last && last.from + last.length === index) last.length += 1;
    else ranges.push({ from: index, length: 1 });
  }
  return ranges;
}
