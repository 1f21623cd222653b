import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';

export function hasOnlyLoopback(): boolean {
  return Object.keys(networkInterfaces()).every((name) => name === 'lo');
}

/** The arguments of `unshare` that run a command with a loopback interface and no other. */
function createUnshareArgs(command: string[]): string[] {
  // The user is not mapped to root, because the stack would then try to run PostgreSQL under its own account.
  const privilegeFlags = process.getuid?.() === 0 ? [] : ['--map-current-user', '--keep-caps'];
  const script = 'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec "$@"';
  return ['--net', ...privilegeFlags, 'sh', '-c', script, 'sh', ...command];
}

export function canIsolate(): boolean {
  return spawnSync('unshare', createUnshareArgs(['true'])).status === 0;
}

/** Runs the current command again in a new network namespace, and returns its exit code. */
export async function rerunIsolated(): Promise<number> {
  const args = createUnshareArgs([process.execPath, ...process.execArgv, ...process.argv.slice(1)]);
  const child = spawn('unshare', args, { stdio: 'inherit' });
  process.once('exit', () => child.kill());
  const [code] = await once(child, 'exit');
  return code ?? 1;
}
