import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { logProgress } from '../harness/progress.ts';

export const peersDirectory: string = join(repositoryRoot, 'tooling/bench/peers');

export function installPeers(): void {
  const lockFile = readFileSync(join(peersDirectory, 'pnpm-lock.yaml'), 'utf8');
  const markerFile = join(peersDirectory, 'node_modules/.saga-installed');
  if (existsSync(markerFile) && readFileSync(markerFile, 'utf8') === lockFile) return;
  logProgress('Installing Restate and DBOS in tooling/bench/peers');
  // ./saga installs pnpm in this directory if it is not on the PATH.
  const PATH = [join(repositoryRoot, '.tools/pnpm/node_modules/.bin'), process.env.PATH].join(delimiter);
  const { status } = spawnSync('pnpm', ['install', '--frozen-lockfile', '--ignore-scripts'], {
    cwd: peersDirectory,
    env: { ...process.env, PATH, CI: 'true' },
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0)
    throw new Error('The peers could not be installed. `--only backstitch,limit` needs none.');
  writeFileSync(markerFile, lockFile);
}
