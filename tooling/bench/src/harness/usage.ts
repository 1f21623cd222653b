import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { computeSum } from './statistics.ts';

/** Maps the pid of each component's root process to the component's name. Descendants count toward their root. */
export type RootProcesses = Map<number, string>;
export type ByPart = Record<string, number>;

interface ProcessUsage {
  pid: number;
  part: string;
  cpuMs: number;
}

/** Linux reports CPU time in hundredths of a second on every architecture. */
const MS_PER_TICK = 10;

/** Reads the file `name` of the process `pid`. Returns an empty string if the process has exited. */
function readProcFile(pid: number, name: string): Promise<string> {
  return readFile(`/proc/${pid}/${name}`, 'utf8').catch(() => '');
}

async function listProcessUsage(rootProcesses: RootProcesses): Promise<ProcessUsage[]> {
  const pids = readdirSync('/proc').map(Number).filter(Number.isInteger);
  const all = await Promise.all(
    pids.map(async (pid) => {
      const stat = await readProcFile(pid, 'stat');
      const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      // utime, stime, cutime and cstime. The last two cover exited children, such as autovacuum workers.
      const ticks = computeSum(fields.slice(11, 15).map(Number));
      return { pid, parentPid: Number(fields[1]), cpuMs: ticks * MS_PER_TICK };
    }),
  );
  const parents = new Map(all.map(({ pid, parentPid }) => [pid, parentPid]));
  const findPart = (pid: number | undefined): string | undefined =>
    pid ? (rootProcesses.get(pid) ?? findPart(parents.get(pid))) : undefined;

  const usages: ProcessUsage[] = [];
  for (const { pid, cpuMs } of all) {
    const part = findPart(pid);
    if (part === undefined) continue;
    // A PostgreSQL backend's command line contains its role and its database, which have the same name here.
    const database = (await readProcFile(pid, 'cmdline')).match(/^postgres: (\S+) \1 /)?.[1];
    usages.push({ pid, cpuMs, part: database ? `${part} (${database})` : part });
  }
  return usages;
}

async function sumByPart(
  rootProcesses: RootProcesses,
  getAmount: (usage: ProcessUsage) => Promise<number> | number,
): Promise<ByPart> {
  const totals: ByPart = {};
  for (const usage of await listProcessUsage(rootProcesses)) {
    const amount = await getAmount(usage);
    totals[usage.part] = (totals[usage.part] ?? 0) + amount;
  }
  return totals;
}

/** Returns a function that returns the CPU milliseconds used since this call. */
export async function startCpuMeasurement(rootProcesses: RootProcesses): Promise<() => Promise<ByPart>> {
  const before = await sumByPart(rootProcesses, ({ cpuMs }) => cpuMs);
  return async () => {
    const used = await sumByPart(rootProcesses, ({ cpuMs }) => cpuMs);
    for (const [part, cpuMs] of Object.entries(before)) used[part] = (used[part] ?? 0) - cpuMs;
    return used;
  };
}

/** Returns the proportional set size, in which a page that several processes share counts once. */
export function measurePssMiB(rootProcesses: RootProcesses): Promise<ByPart> {
  return sumByPart(rootProcesses, async ({ pid }) => {
    const rollup = await readProcFile(pid, 'smaps_rollup');
    return Number(rollup.match(/^Pss: +(\d+) kB/m)?.[1] ?? 0) / 1_024;
  });
}

export function sumParts(amounts: ByPart): number {
  return computeSum(Object.values(amounts));
}
