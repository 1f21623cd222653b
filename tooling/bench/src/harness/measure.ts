import { setTimeout as sleep } from 'node:timers/promises';
import { limits } from '@backstitch/contracts';
import type { Latency, Load, Workload } from '@backstitch/load';
import type { SystemUnderTest } from './system-under-test.ts';
import { type ByPart, measurePssMiB, startCpuMeasurement, sumParts } from './usage.ts';

export interface Throughput {
  /** The mean over the whole measurement, including stalls. */
  sagasPerSecond: number;
  /** The throughput in each third of the measurement. */
  windowsPerSecond: number[];
  cpuMsPerSaga: number;
  cpuMsPerSagaByPart: ByPart;
  /** Not part of `cpuMsPerSaga`. */
  generatorCpuMsPerSaga: number;
  pssMiB: number;
  pssMiBByPart: ByPart;
}

export interface Saturation {
  inFlight: number;
  workload?: Partial<Workload>;
}

/** Load options that delay each response until its order is final, so that a closed loop builds no backlog. */
export const WAIT_FOR_FINAL = { waitSeconds: limits.waitSeconds, retryForMs: 60_000 } as const;

const WINDOW_COUNT = 3;
const RAMP_UP_MS = 1_500;
const STOP_GRACE_MS = 45_000;

/** Starts a closed loop that runs for `seconds`, or until it is stopped. */
export function startSaturatingLoad(system: SystemUnderTest, saturation: Saturation, seconds?: number): Load {
  const { inFlight, workload } = saturation;
  return system.load({ ...WAIT_FOR_FINAL, pace: { inFlight }, workload, seconds });
}

/** Measures `load`, which is already running, for `seconds`. Only final orders are counted. */
export async function measureRunningLoad(
  system: SystemUnderTest,
  load: Load,
  seconds: number,
): Promise<Throughput> {
  const rootProcesses = await system.getRootProcesses();
  const getElapsedCpuMs = await startCpuMeasurement(rootProcesses);
  const generatorBefore = process.cpuUsage();
  const first = load.getStats();
  let last = first;
  const windowsPerSecond: number[] = [];
  while (windowsPerSecond.length < WINDOW_COUNT) {
    await sleep((seconds * 1_000) / WINDOW_COUNT);
    const now = load.getStats();
    windowsPerSecond.push((now.final - last.final) / (now.seconds - last.seconds));
    last = now;
  }
  const generator = process.cpuUsage(generatorBefore);
  const cpuMs = await getElapsedCpuMs();
  const sagas = last.final - first.final;
  const pssMiBByPart = await measurePssMiB(rootProcesses);
  return {
    sagasPerSecond: sagas / (last.seconds - first.seconds),
    windowsPerSecond,
    cpuMsPerSaga: sumParts(cpuMs) / sagas,
    cpuMsPerSagaByPart: Object.fromEntries(Object.entries(cpuMs).map(([part, ms]) => [part, ms / sagas])),
    generatorCpuMsPerSaga: (generator.user + generator.system) / 1_000 / sagas,
    pssMiB: sumParts(pssMiBByPart),
    pssMiBByPart,
  };
}

export async function measureThroughput(
  system: SystemUnderTest,
  saturation: Saturation,
  seconds: number,
): Promise<Throughput> {
  const load = startSaturatingLoad(system, saturation);
  await sleep(RAMP_UP_MS);
  const measured = await measureRunningLoad(system, load, seconds);
  const { replies } = await load.stop(STOP_GRACE_MS);
  if (measured.sagasPerSecond > 0) return measured;
  throw new Error(`No saga ended in ${seconds} s. Replies by status: ${JSON.stringify(replies)}`);
}

/** Runs an unmeasured load for `seconds`, to warm up JIT compilers, connection pools and caches. */
export async function warmUp(
  system: SystemUnderTest,
  saturation: Saturation,
  seconds: number,
): Promise<void> {
  await startSaturatingLoad(system, saturation, seconds).done;
}

/**
 * Measures the time from an order's scheduled start until it is final, in an open loop at `ordersPerSecond`. Returns
 * undefined if any order was skipped or did not become final.
 */
export async function measureLatency(
  system: SystemUnderTest,
  ordersPerSecond: number,
  seconds: number,
): Promise<Latency | undefined> {
  const pace = { ordersPerSecond, maxInFlight: 5_000 };
  const { sent, skipped, final, latency } = await system.load({ ...WAIT_FOR_FINAL, pace, seconds }).done;
  return final === sent + skipped ? latency : undefined;
}
