import type pg from 'pg';
import { type ClockSample, describeClockSkew, MAX_CLOCK_SKEW_MS } from '../clock-skew.ts';

const SAMPLE_INTERVAL_MS = 1_000;

/** The time of the service's database server, which all replicas of the service share whatever their own clocks say. */
export interface Clock {
  /** Returns whole epoch milliseconds, without I/O. For the length of an interval, use `performance.now()`. */
  now(): number;
}

/** A `Clock` that samples the server periodically until `stop` is called. */
export interface DatabaseClock extends Clock {
  /** Returns a sentence if the clock of this process differs from the server's by more than `MAX_CLOCK_SKEW_MS`. */
  getWarnings(): string[];
  stop(): void;
}

/**
 * Returns the offset from the monotonic clock to the server's that is nearest to `offsetMs` and agrees with the sample.
 * A slow round trip allows a wide range of offsets, so it never makes a good estimate worse.
 */
export function correctOffset(
  offsetMs: number,
  { sentAtMs, serverTimeMs, receivedAtMs }: ClockSample,
): number {
  return Math.min(Math.max(offsetMs, serverTimeMs - receivedAtMs), serverTimeMs - sentAtMs);
}

async function sampleServerClock(pool: pg.Pool): Promise<ClockSample> {
  const sentAtMs = performance.now();
  const { rows } = await pool.query('SELECT extract(epoch FROM clock_timestamp()) * 1000 AS time_ms');
  return { sentAtMs, serverTimeMs: Number(rows[0].time_ms), receivedAtMs: performance.now() };
}

/** Samples the server's clock through `pool` now and every `SAMPLE_INTERVAL_MS`. The monotonic clock advances it in between. */
export async function startDatabaseClock(pool: pg.Pool): Promise<DatabaseClock> {
  let offsetMs = correctOffset(performance.timeOrigin, await sampleServerClock(pool));
  const now = (): number => Math.floor(performance.now() + offsetMs);

  let isSampling = false;
  async function updateOffset(): Promise<void> {
    if (isSampling) return;
    isSampling = true;
    // The last offset stays valid during an outage, which the readiness check reports.
    const sample = await sampleServerClock(pool).catch(() => undefined);
    if (sample !== undefined) offsetMs = correctOffset(offsetMs, sample);
    isSampling = false;
  }
  const timer = setInterval(updateOffset, SAMPLE_INTERVAL_MS).unref();

  function getWarnings(): string[] {
    const skewMs = Date.now() - now();
    if (Math.abs(skewMs) <= MAX_CLOCK_SKEW_MS) return [];
    return [
      `The clock of this service is ${describeClockSkew(skewMs)} that of its database server. Deadlines use the database's clock.`,
    ];
  }

  return { now, getWarnings, stop: () => clearInterval(timer) };
}
