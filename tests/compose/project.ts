import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { documentedVariables } from './documented-variables.ts';

export const runProgram = promisify(execFile);

// The developer's shell would override the files that the tests write.
for (const { name } of documentedVariables) delete process.env[name];

/** Creates a Compose project in a copy of the checkout, with the file modes of a clone under umask 077. */
export function createProject() {
  const directory = mkdtempSync(join(tmpdir(), 'backstitch-compose-'));
  const name = basename(directory).toLowerCase();
  const files = [
    'docker-compose.yml',
    process.env.SAGA_COMPOSE_OVERRIDE,
    'docker-compose.override.yml',
  ].filter(Boolean);

  function writeFile(path, content, mode = 0o600) {
    mkdirSync(dirname(join(directory, path)), { recursive: true, mode: 0o700 });
    writeFileSync(join(directory, path), content, { mode });
  }

  const paths = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: repositoryRoot,
    encoding: 'utf8',
  }).split('\0');
  for (const path of paths) {
    const source = join(repositoryRoot, path);
    if (path && existsSync(source)) writeFile(path, readFileSync(source), statSync(source).mode & 0o700);
  }
  writeFile('docker-compose.override.yml', 'services: {}');

  const composeWithEnv = (env, ...args) =>
    runProgram('docker', ['compose', '-p', name, ...files.flatMap((file) => ['-f', file]), ...args], {
      cwd: directory,
      env: { ...process.env, ...env },
      maxBuffer: 64 * 1024 * 1024,
    });
  const compose = (...args) => composeWithEnv({}, ...args);

  return {
    name,
    directory,
    files,
    compose,
    composeWithEnv,
    writeFile,
    writeEnvFile: (path, variables) =>
      writeFile(
        path,
        Object.entries(variables)
          .map(([key, value]) => `${key}=${value}\n`)
          .join(''),
      ),
    async remove() {
      await compose('--profile', '*', 'down', '--volumes');
      // `down --rmi` removes images concurrently, which can fail because the five services share one image id.
      const { stdout } = await runProgram('docker', ['images', '--format', '{{.Repository}}', `${name}-*`]);
      for (const image of stdout.split('\n').filter(Boolean)) await runProgram('docker', ['rmi', image]);
      rmSync(directory, { recursive: true });
    },
  };
}
