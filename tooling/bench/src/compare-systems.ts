import type { Latency } from '@backstitch/load';
import { measureLatency, measureThroughput, type Throughput, warmUp } from './harness/measure.ts';
import { logProgress } from './harness/progress.ts';
import { computeMedian } from './harness/statistics.ts';
import type { SystemUnderTest } from './harness/system-under-test.ts';
import type { Settings } from './settings.ts';
import { inFlightSweeps, isPeer, type SystemName, systemNames, withSystem } from './systems/systems.ts';

export interface SystemResult extends Throughput {
  name: SystemName;
  /** The sweep level with the highest throughput, at which the throughput was then measured. */
  inFlight: number;
  sweep: { inFlight: number; sagasPerSecond: number }[];
  /** The latency percentiles at `QUIET_RATE` orders per second. */
  p50Ms: number;
  p99Ms: number;
  /** Undefined if there is no peer result or `--busy-rate`, or if the system cannot sustain the rate. */
  busy?: Latency & { ordersPerSecond: number };
}

/** The results of systems that were measured one directly after another. */
export type Round = SystemResult[];

export const QUIET_RATE = 20;
const BUSY_RATIO = 0.8;

export function findFastestPeer(results: SystemResult[]): SystemResult | undefined {
  return results.filter(({ name }) => isPeer(name)).sort((a, b) => b.sagasPerSecond - a.sagasPerSecond)[0];
}

async function measureSystem(
  system: SystemUnderTest,
  name: SystemName,
  settings: Settings,
  peerCapacity: number,
): Promise<SystemResult> {
  const { seconds, inFlight: levels = inFlightSweeps[name] } = settings;
  // A sweep also warms the system up, so without one the warm-up is longer.
  await warmUp(system, { inFlight: computeMedian(levels) }, levels.length > 1 ? seconds / 2 : seconds * 1.25);
  const sweep: SystemResult['sweep'] = [];
  for (const level of levels.length > 1 ? levels : []) {
    const { sagasPerSecond } = await measureThroughput(system, { inFlight: level }, seconds / 5);
    logProgress(`${level} in flight: ${sagasPerSecond.toFixed(0)} sagas/s`);
    sweep.push({ inFlight: level, sagasPerSecond });
  }
  const inFlight =
    sweep.toSorted((a, b) => b.sagasPerSecond - a.sagasPerSecond)[0]?.inFlight ?? computeMedian(levels);
  const saturated = await measureThroughput(system, { inFlight }, seconds);
  logProgress(`${name}: ${saturated.sagasPerSecond.toFixed(0)} sagas/s with ${inFlight} in flight`);

  const capacity = Math.max(peerCapacity, isPeer(name) ? saturated.sagasPerSecond : 0);
  const ordersPerSecond = settings.busyRate ?? Math.round(BUSY_RATIO * capacity);
  const canKeepUp = ordersPerSecond > 0 && ordersPerSecond < saturated.sagasPerSecond;
  const busy = canKeepUp ? await measureLatency(system, ordersPerSecond, seconds * 0.75) : undefined;
  const quiet = await measureLatency(system, QUIET_RATE, seconds);
  if (quiet === undefined) throw new Error(`${name} did not finish every order at ${QUIET_RATE} a second.`);
  const { p50Ms, p99Ms } = quiet;
  return { name, ...saturated, inFlight, sweep, p50Ms, p99Ms, busy: busy && { ...busy, ordersPerSecond } };
}

/** Measures each of `names` in that order, each with a new PostgreSQL. */
async function measureFirstRound(names: SystemName[], settings: Settings): Promise<Round> {
  const round: Round = [];
  for (const name of names) {
    const peerCapacity = findFastestPeer(round)?.sagasPerSecond ?? 0;
    round.push(
      await withSystem(name, settings, (system) => measureSystem(system, name, settings, peerCapacity)),
    );
  }
  return round;
}

/** Measures the systems of `previous` again, in reverse order, with the same in-flight counts and busy rate. */
async function repeatRound(previous: Round, settings: Settings, peerCapacity: number): Promise<Round> {
  const busyRate = settings.busyRate ?? Math.round(BUSY_RATIO * peerCapacity);
  const round: Round = [];
  for (const { name, inFlight } of previous.toReversed()) {
    const fixedSettings = { ...settings, inFlight: [inFlight], busyRate };
    round.push(await withSystem(name, settings, (system) => measureSystem(system, name, fixedSettings, 0)));
  }
  return round;
}

/**
 * Measures every system in the first round. Backstitch and the fastest peer then alternate in further rounds, so that a
 * drift of the machine's speed affects both alike.
 */
export async function compareSystems(settings: Settings): Promise<Round[]> {
  const names = systemNames.filter((name) => settings.only.includes(name));
  const rounds = [await measureFirstRound(names, settings)];
  const peer = findFastestPeer(rounds.flat());
  let pair = rounds.flat().filter((result) => result === peer || result.name === 'backstitch');
  while (peer !== undefined && pair.length === 2 && rounds.length < settings.rounds) {
    logProgress(`Round ${rounds.length + 1} of ${settings.rounds}`);
    pair = await repeatRound(pair, settings, peer.sagasPerSecond);
    rounds.push(pair);
  }
  return rounds;
}

/** Returns each system's result with the median throughput among `rounds`, the fastest system first. */
export function selectMedianResults(rounds: Round[]): SystemResult[] {
  return [...Map.groupBy(rounds.flat(), ({ name }) => name).values()]
    .flatMap((results) => {
      const median = computeMedian(results.map(({ sagasPerSecond }) => sagasPerSecond));
      return results.find(({ sagasPerSecond }) => sagasPerSecond === median) ?? [];
    })
    .sort((a, b) => b.sagasPerSecond - a.sagasPerSecond);
}
