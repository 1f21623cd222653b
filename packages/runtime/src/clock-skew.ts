/** The server read `serverTimeMs` between `sentAtMs` and `receivedAtMs`, which are values of `performance.now()`. */
export interface ClockSample {
  sentAtMs: number;
  serverTimeMs: number;
  receivedAtMs: number;
}

/** Two clocks that differ by more than this cause a health warning. */
export const MAX_CLOCK_SKEW_MS = 2_000;

/** Returns text such as "35 s ahead of" for a positive `skewMs`, and "35 s behind" for a negative one. */
export function describeClockSkew(skewMs: number): string {
  return `${Math.round(Math.abs(skewMs) / 1_000)} s ${skewMs > 0 ? 'ahead of' : 'behind'}`;
}
