import { describe, expect, it } from 'vitest';
import { createBins, getLatencyMs, getRate } from './bins.ts';

const createSample = (fromMs, toMs, counts, orderAnswered = true) => ({
  fromMs,
  toMs,
  counts,
  orderAnswered,
  faults: [],
});

describe('the bins of a plot', () => {
  it('have rate 0 without orders, and null without a sample from Order', () => {
    const samples = [
      createSample(0, 3_000, {}),
      createSample(6_000, 9_000, {}, false),
      createSample(10_000, 14_000, { 'final:COMPLETED': 8 }),
    ];
    const rates = createBins(samples, 15_500).map((bin) => getRate(bin, 'final:'));
    expect(rates.slice(-5)).toEqual([0, null, null, 2, 2]);
  });

  it('return a quantile as the upper bound of its bucket', () => {
    const counts = { 'latency:Infinity': 2, 'latency:100': 38, 'latency:25': 60 };
    const [empty, bin] = createBins([createSample(0, 1_000, counts)], 3_000).slice(-2);
    expect([0.5, 0.9, 0.99].map((quantile) => getLatencyMs(bin, quantile))).toEqual([25, 100, Infinity]);
    expect(getLatencyMs(empty, 0.5)).toBeNull();
  });
});
