import './plots.css';
import type { ReactNode } from 'react';
import { useLive } from '../data/live.ts';
import { formatDuration, formatNumber } from '../ui/format.ts';
import { createBins, getLatencyMs, getRate } from './bins.ts';
import { Plot } from './Plot.tsx';

const formatRate = (value: number): string =>
  `${value < 10 ? Number(value.toFixed(1)) : formatNumber(Math.round(value))}/s`;
const formatBound = (ms: number): string =>
  Number.isFinite(ms) ? `≤ ${formatDuration(ms)}` : 'off the scale';

export function Plots(): ReactNode {
  const { samples, health } = useLive();
  const bins = createBins(samples, health.atMs);
  return (
    <div className="columns plots">
      <Plot
        title="Throughput"
        bins={bins}
        shape="lines"
        format={formatRate}
        series={[
          { name: 'Finished', tone: 'accent', getValue: (bin) => getRate(bin, 'final:') },
          { name: 'Started', tone: 'neutral', getValue: (bin) => getRate(bin, 'accepted') },
        ]}
      />
      <Plot
        title="Latency"
        bins={bins}
        shape="lines"
        format={formatBound}
        series={[
          { name: 'p50', tone: 'accent', getValue: (bin) => getLatencyMs(bin, 0.5) },
          { name: 'p99', tone: 'neutral', getValue: (bin) => getLatencyMs(bin, 0.99) },
        ]}
      />
      <Plot
        title="Outcomes"
        bins={bins}
        shape="bars"
        format={formatRate}
        series={[
          { name: 'Completed', tone: 'good', getValue: (bin) => getRate(bin, 'final:COMPLETED') },
          { name: 'Canceled', tone: 'undo', getValue: (bin) => getRate(bin, 'final:CANCELED') },
        ]}
      />
    </div>
  );
}
