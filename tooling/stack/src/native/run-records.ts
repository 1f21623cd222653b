import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pWaitFor from 'p-wait-for';
import { isAlive, killProcessTree, type ProcessIdentity, sendSignal } from '../supervisor/processes.ts';
import type { StackConfig } from './layout.ts';

// Each process of a stack has a record in home/run, so that it can be found after its supervisor has exited.

interface SupervisorRecord extends ProcessIdentity {
  /** The stack's configuration. The key is stored, so that a stack started by an earlier version stays reachable. */
  plan: StackConfig;
}

/** Covers the stop timeout of the services, followed by that of Kafka and PostgreSQL. */
const SUPERVISOR_STOP_TIMEOUT_MS = 25_000;

function readRecord<Stored extends ProcessIdentity>(home: string, file: string): Stored | undefined {
  try {
    return JSON.parse(readFileSync(join(home, 'run', file), 'utf8'));
  } catch {
    // The file is missing, or was truncated by a power failure, which also ended the process.
    return undefined;
  }
}

export function recordProcess(home: string, name: string, identity: ProcessIdentity): void {
  const file = join(home, 'run', `${name}.json`);
  writeFileSync(`${file}.tmp`, JSON.stringify(identity));
  renameSync(`${file}.tmp`, file);
}

/** Stores `record`. Throws if the home directory already has a supervisor record. */
export function recordSupervisor(record: SupervisorRecord): void {
  const runDirectory = join(record.plan.home, 'run');
  mkdirSync(runDirectory, { recursive: true, mode: 0o700 });
  writeFileSync(join(runDirectory, 'supervisor.json'), JSON.stringify(record), { flag: 'wx' });
}

export function readRunningConfig(home: string): StackConfig | undefined {
  const supervisor = readRecord<SupervisorRecord>(home, 'supervisor.json');
  return supervisor && isAlive(supervisor) ? supervisor.plan : undefined;
}

export function readSupervisorPid(home: string): number | undefined {
  return readRecord(home, 'supervisor.json')?.pid;
}

/** Resolves when all `processes` have exited, or after `timeoutMs`. */
function waitUntilExited(processes: ProcessIdentity[], timeoutMs: number): Promise<void> {
  return pWaitFor(() => !processes.some(isAlive), { timeout: { milliseconds: timeoutMs, fallback() {} } });
}

/** Stops all processes of the stack in `home`, gracefully if its supervisor is alive. Returns whether any was running. */
export async function stopProcesses(home: string): Promise<boolean> {
  const runDirectory = join(home, 'run');
  const supervisor = readRecord(home, 'supervisor.json');
  const isSupervisorAlive = supervisor !== undefined && isAlive(supervisor);
  const killedProcesses: ProcessIdentity[] = [];
  if (isSupervisorAlive) {
    sendSignal(supervisor, 'SIGTERM');
    await waitUntilExited([supervisor], SUPERVISOR_STOP_TIMEOUT_MS);
    killedProcesses.push(...killProcessTree(supervisor));
  }
  for (const file of existsSync(runDirectory) ? readdirSync(runDirectory) : []) {
    const orphan = readRecord(home, file);
    if (orphan) killedProcesses.push(...killProcessTree(orphan));
  }
  await waitUntilExited(killedProcesses, 10_000);
  const survivor = killedProcesses.find(isAlive);
  if (survivor) throw new Error(`Process ${survivor.pid} is still running after SIGKILL: try again later.`);
  rmSync(runDirectory, { recursive: true, force: true });
  return isSupervisorAlive || killedProcesses.length > 0;
}
