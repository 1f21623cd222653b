import { Zap } from 'lucide-react';
import { type CSSProperties, type ReactNode, useState } from 'react';
import type { Tone } from '../ui/Badge.tsx';
import { formatTime } from '../ui/format.ts';
import { BIN_COUNT, type Bin, type BinRange, findRanges } from './bins.ts';

export interface Series {
  name: string;
  tone: Tone;
  getValue(bin: Bin): number | null;
}

interface PlotProps {
  title: string;
  bins: Bin[];
  /** The second series is drawn dotted or hollow, so that color is not the only distinction. */
  series: [Series, Series];
  shape: 'lines' | 'bars';
  format(value: number): string;
}

/** Rounds `value` up to 1, 2, 4, 6 or 10 times a power of ten. */
function roundUpAxis(value: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(value));
  return magnitude * ([1, 2, 4, 6].find((step) => step * magnitude >= value) ?? 10);
}

/** Returns an SVG path through `heights`, in percent, with a gap at each null. */
function buildLinePath(heights: (number | null)[]): string {
  const segments = heights.map((height, index) => {
    const command = typeof heights[index - 1] === 'number' ? 'L' : 'M';
    return height === null ? '' : `${command}${index + 0.5} ${100 - height}h0`;
  });
  return segments.join('');
}

/** Returns an SVG path with a bar for each of the `heights`, stacked on the `baselines`. Both are in percent. */
function buildBarPath(heights: (number | null)[], baselines: (number | null)[] = []): string {
  const bars = heights.map((height, index) =>
    height ? `M${index + 0.2} ${100 - (baselines[index] ?? 0)}v${-height}h0.6v${height}z` : '',
  );
  return bars.join('');
}

/** Returns the style of an overlay that covers `length` bins from the index `from`. */
function getOverlayStyle({ from, length }: BinRange): CSSProperties {
  return { left: `${(100 * from) / BIN_COUNT}%`, width: `${(100 * length) / BIN_COUNT}%` };
}

export function Plot({ title, bins, series, shape, format }: PlotProps): ReactNode {
  const [hoveredIndex, setHoveredIndex] = useState<number | null>(null);
  const values = series.map(({ getValue }) => bins.map(getValue));
  const peaks = bins.map((_, index) => {
    const [first = 0, second = 0] = values.map((all) => all[index] ?? 0);
    return shape === 'bars' ? first + second : Math.max(first, second);
  });
  const axisMax = roundUpAxis(Math.max(1, ...peaks.filter(Number.isFinite)));
  const heights = values.map((all) =>
    all.map((value) => (value === null ? null : Math.min(100, (100 * value) / axisMax))),
  );
  const selectedIndex = hoveredIndex ?? BIN_COUNT - 1;
  const buildPath = shape === 'lines' ? buildLinePath : buildBarPath;
  const bin = bins[selectedIndex];
  const latestFaults = bins.findLast(({ faults }) => faults.length > 0)?.faults.join(', ');

  return (
    <figure className="card plot" aria-label={title}>
      <figcaption>
        <h2>{title}</h2>
        <ul>
          {series.map(({ name, tone }, index) => {
            const value = values[index]?.[selectedIndex] ?? null;
            return (
              <li key={name} data-tone={tone} data-shape={shape} data-second={index === 1}>
                {name} <strong>{value === null ? '–' : format(value)}</strong>
              </li>
            );
          })}
        </ul>
      </figcaption>
      <div
        className="plot-area"
        onPointerLeave={() => setHoveredIndex(null)}
        onPointerMove={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          setHoveredIndex(
            Math.max(0, Math.min(BIN_COUNT - 1, Math.floor((BIN_COUNT * (clientX - left)) / width))),
          );
        }}
      >
        {findRanges(bins, ({ observedMs }) => observedMs === 0).map((gap) => (
          <span key={gap.from} className="gap" style={getOverlayStyle(gap)}>
            {gap.length > BIN_COUNT / 4 && 'not observed'}
          </span>
        ))}
        {findRanges(bins, ({ faults }) => faults.length > 0).map((mark) => (
          <span key={mark.from} className="fault-mark" style={getOverlayStyle(mark)} />
        ))}
        {hoveredIndex !== null && (
          <span className="cursor" style={getOverlayStyle({ from: hoveredIndex, length: 1 })} />
        )}
        <svg viewBox={`0 0 ${BIN_COUNT} 100`} preserveAspectRatio="none" aria-hidden>
          {series.map(({ name, tone }, index) => (
            <path
              key={name}
              data-tone={tone}
              data-shape={shape}
              data-second={index === 1}
              d={buildPath(heights[index] ?? [], heights[index - 1])}
            />
          ))}
        </svg>
        <small className="plot-top">{peaks.some(Boolean) && format(axisMax)}</small>
      </div>
      <small className="plot-axis">
        {hoveredIndex !== null && bin ? (
          [formatTime(bin.fromMs), ...bin.faults].join(' · ')
        ) : (
          <>
            <span>3 min ago</span>
            {latestFaults && (
              <span className="fault-name">
                <Zap />
                {latestFaults}
              </span>
            )}
            <span>now</span>
          </>
        )}
      </small>
    </figure>
  );
}
