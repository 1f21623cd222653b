// Latencies are kept in bins 9% apart, from an eighth of a millisecond to over an hour.
const MIN_LATENCY_MS = 0.125;
const BINS_PER_DOUBLING = 8;
export const BIN_COUNT = 25 * BINS_PER_DOUBLING;

/** Returns the index of the bin that counts `durationMs`. */
export function getBinIndex(durationMs: number): number {
  const doublings = Math.log2(Math.max(1, durationMs / MIN_LATENCY_MS));
  return Math.min(BIN_COUNT - 1, Math.round(doublings * BINS_PER_DOUBLING));
}

/** Returns the latency of the sample at `rank` in ascending order, or null if `bins` are empty. */
export function getLatencyAtRank(bins: Uint32Array, rank: number): number | null {
  let cumulativeCount = 0;
  for (const [bin, count] of bins.entries()) {
    cumulativeCount += count;
    if (count > 0 && cumulativeCount >= rank)
      return Number((MIN_LATENCY_MS * 2 ** (bin / BINS_PER_DOUBLING)).toPrecision(3));
  }
  return null;
}
