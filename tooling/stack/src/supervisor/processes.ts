import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** Identifies one process. A `pid` can be reused, but not with the same `startedAt`. */
export interface ProcessIdentity {
  pid: number;
  startedAt: string;
}

interface LiveProcess extends ProcessIdentity {
  parentPid: number;
}

const HAS_PROC_FS: boolean = process.platform === 'linux';

/** Returns the fields of the `stat` file in `directory`, from the state onwards, or undefined if the process has ended. */
function readStatFields(directory: string): string[] | undefined {
  try {
    const stat = readFileSync(`${directory}/stat`, 'utf8');
    return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  } catch {
    return undefined;
  }
}

function readProcFs(pid: number): LiveProcess | undefined {
  const fields = readStatFields(`/proc/${pid}`);
  if (!fields) return undefined;
  // A zombie keeps its files and ports open until its last thread has exited.
  if (fields[0] === 'Z' && fields[17] === '1') return undefined;
  const bootId = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
  return { pid, parentPid: Number(fields[1]), startedAt: `${bootId} ${fields[19]}` };
}

function runPs(...selection: string[]): LiveProcess[] {
  const { stdout } = spawnSync('/bin/ps', [...selection, '-o', 'pid=,ppid=,stat=,lstart='], {
    encoding: 'utf8',
    env: { LC_ALL: 'C', TZ: 'UTC' },
  });
  return [...stdout.matchAll(/^ *(\d+) +(\d+) +[^Z ]\S* +(.*\S)/gm)].map(([, pid, parentPid, startedAt]) => ({
    pid: Number(pid),
    parentPid: Number(parentPid),
    startedAt: String(startedAt),
  }));
}

export function getProcessIdentity(pid: number): ProcessIdentity | undefined {
  const entry = HAS_PROC_FS ? readProcFs(pid) : runPs('-p', String(pid))[0];
  return entry && { pid, startedAt: entry.startedAt };
}

export interface ProcessActivity {
  /** `active` covers a process that runs, waits for a core or a disk, or is held by a tracer. */
  state: 'stopped' | 'sleeping' | 'active';
  cpuMs: number;
}

/** Linux reports CPU time in units of USER_HZ, which is 100. */
const MS_PER_CLOCK_TICK = 10;

function parseState(letter: string | undefined): ProcessActivity['state'] {
  if (letter === 'T') return 'stopped';
  return letter === 'S' || letter === 'I' ? 'sleeping' : 'active';
}

/** Returns the scheduler state and CPU time of `pid` (on Linux, of its main thread), or undefined if it has ended. */
export function readActivity(pid: number): ProcessActivity | undefined {
  if (HAS_PROC_FS) {
    const fields = readStatFields(`/proc/${pid}/task/${pid}`);
    if (!fields) return undefined;
    return {
      state: parseState(fields[0]),
      cpuMs: (Number(fields[11]) + Number(fields[12])) * MS_PER_CLOCK_TICK,
    };
  }
  const { stdout } = spawnSync('/bin/ps', ['-p', String(pid), '-o', 'stat=,time='], { encoding: 'utf8' });
  const [state, cpuTime] = stdout.trim().split(/ +/);
  if (!cpuTime) return undefined;
  const cpuSeconds = cpuTime.split(':').reduce((total, part) => total * 60 + Number(part), 0);
  return { state: parseState(state?.[0]), cpuMs: cpuSeconds * 1_000 };
}

export function isAlive({ pid, startedAt }: ProcessIdentity): boolean {
  return getProcessIdentity(pid)?.startedAt === startedAt;
}

/** Sends the signal `name` to `target`, unless it has exited. */
export function sendSignal(target: ProcessIdentity, name: NodeJS.Signals): void {
  try {
    if (isAlive(target)) process.kill(target.pid, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

function listChildren(parent: ProcessIdentity): ProcessIdentity[] {
  const processes = HAS_PROC_FS
    ? readdirSync('/proc').flatMap((entry) => (/^\d+$/.test(entry) && readProcFs(Number(entry))) || [])
    : runPs('-A');
  return processes.filter(({ parentPid }) => parentPid === parent.pid);
}

/**
 * Sends SIGKILL to `root` and its descendants, and returns them all. A signal to the process group is not enough,
 * because each PostgreSQL backend is the leader of its own group.
 */
export function killProcessTree(root: ProcessIdentity): ProcessIdentity[] {
  if (!isAlive(root)) return [];
  // SIGSTOP prevents a fork while the children are listed.
  sendSignal(root, 'SIGSTOP');
  const descendants = listChildren(root).flatMap(killProcessTree);
  sendSignal(root, 'SIGKILL');
  return [root, ...descendants];
}
