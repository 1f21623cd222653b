import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { repositoryRoot } from '@backstitch/stack/native/layout';

export const cliPath = join(repositoryRoot, 'tooling/cli/src/main.ts');

/** Runs the CLI with `args` in a child process. Resolves for any exit code. */
export function runSaga(
  env: Record<string, string>,
  ...args: string[]
): Promise<{ code: unknown; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [cliPath, ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}
