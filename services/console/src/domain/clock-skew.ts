import { type ClockSample, describeClockSkew, MAX_CLOCK_SKEW_MS } from '@backstitch/runtime/clock-skew';

/**
 * Returns the minimum offset of the clock of `sample` from that of `reference`, negative if it is behind. The
 * round-trip times are subtracted, so a slow response is never reported as skew.
 */
function computeMinimumSkewMs(sample: ClockSample, reference: ClockSample): number {
  const differenceMs = sample.serverTimeMs - reference.serverTimeMs;
  const lowerBoundMs = differenceMs - (sample.receivedAtMs - reference.sentAtMs);
  const upperBoundMs = differenceMs - (sample.sentAtMs - reference.receivedAtMs);
  return Math.min(Math.max(0, lowerBoundMs), upperBoundMs);
}

/** Returns a warning about `clockName` if `sample` differs from `orderSample`, the clock that sets deadlines. */
export function getSkewWarnings(
  clockName: string,
  sample: ClockSample | undefined,
  orderSample: ClockSample | undefined,
): string[] {
  if (sample === undefined || orderSample === undefined) return [];
  const skewMs = computeMinimumSkewMs(sample, orderSample);
  if (Math.abs(skewMs) <= MAX_CLOCK_SKEW_MS) return [];
  return [
    `The clock of ${clockName} is ${describeClockSkew(skewMs)} that of Order's database server, which sets the deadlines.`,
  ];
}
