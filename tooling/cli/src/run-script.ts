import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { repositoryRoot } from '@backstitch/stack/native/layout';

/** Runs `script`, a path in the repository, with `args`. Forwards SIGINT and SIGTERM to it, and adopts its exit code. */
export async function runScript(script: string, args: string[], cwd?: string): Promise<void> {
  const child = spawn(process.execPath, [join(repositoryRoot, script), ...args], { cwd, stdio: 'inherit' });
  for (const name of ['SIGINT', 'SIGTERM'] as const) process.on(name, () => child.kill(name));
  const [code] = await once(child, 'exit');
  process.exitCode = code ?? 1;
}
