import { execFile } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { repositoryRoot } from '@backstitch/stack/native/layout';

export const temporaryDirectory = mkdtempSync(join(tmpdir(), 'backstitch-install-'));
// When the tests run as root, PostgreSQL runs as another user, which must be able to traverse this directory.
chmodSync(temporaryDirectory, 0o711);

/** PATH without the checkout's tools, as a user has it. */
const systemPath = process.env.PATH.split(delimiter)
  .filter((directory) => !directory.startsWith(repositoryRoot))
  .join(delimiter);

/**
 * Returns a function that runs a command in `cwd` with `env`, and resolves to its stdout. An error includes stdout
 * too, because tsc reports there.
 */
export function createCommandRunner(cwd, env = {}) {
  const options = { cwd, env: { ...process.env, PATH: systemPath, SAGA_HOME: '', ...env } };
  return (program, ...args) =>
    promisify(execFile)(program, args, options).then(
      ({ stdout }) => stdout,
      (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
    );
}

export const LIBRARY_NAMES = ['messaging', 'resilience', 'runtime', 'saga'];
export const NPM_INSTALL = ['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline'];

export function createEmptyProject(name) {
  const directory = join(temporaryDirectory, name);
  mkdirSync(directory);
  writeFileSync(join(directory, 'package.json'), '{}');
  return directory;
}

export async function packApp() {
  await createCommandRunner(repositoryRoot)('npm', 'pack', '--pack-destination', temporaryDirectory);
  return join(
    temporaryDirectory,
    readdirSync(temporaryDirectory).find((name) => name.endsWith('.tgz')),
  );
}

/** Commits the working tree to a temporary Git repository, and returns its URL. */
export async function createAppRepository() {
  const repository = join(temporaryDirectory, 'backstitch.git');
  await createCommandRunner(temporaryDirectory)('git', 'init', '--bare', repository);
  const runGit = createCommandRunner(repositoryRoot, { GIT_DIR: repository, GIT_WORK_TREE: repositoryRoot });
  await runGit('git', 'add', '--all');
  await runGit('git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--message=Now');
  return `git+file://${repository}`;
}

/**
 * Copies examples/ out of the checkout, installs the tarballs of `LIBRARY_NAMES` in it, builds it, and returns its
 * directory.
 */
export async function buildExamples() {
  const directory = join(temporaryDirectory, 'examples');
  cpSync(join(repositoryRoot, 'examples'), directory, { recursive: true });
  const filters = ['--filter', './packages/*', '--filter', '!@backstitch/contracts'];
  await createCommandRunner(repositoryRoot, { PATH: process.env.PATH })(
    'pnpm',
    ...filters,
    'pack',
    '--pack-destination',
    directory,
  );
  const tarballs = readdirSync(directory).filter((name) => name.endsWith('.tgz'));
  const runCommand = createCommandRunner(directory, {
    PATH: dirname(process.execPath) + delimiter + systemPath,
  });
  await runCommand(...NPM_INSTALL, '--ignore-scripts', ...tarballs.map((name) => `./${name}`));
  await runCommand('npm', 'run', 'build');
  return directory;
}
