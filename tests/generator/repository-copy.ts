import { execFile, execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { repositoryRoot } from '@backstitch/stack/native/layout';

const SHARED_TOOLS = ['bin', 'java', 'kafka', 'postgres', 'pnpm'];
/** With the checkout's build cache, the copy builds only what differs. */
const BUILD_ENV = { TURBO_CACHE_DIR: join(repositoryRoot, '.turbo/cache') };

/** Copies the checkout's files to a temporary git repository, whose index holds them. The copy shares the fetched tools. */
export function createRepositoryCopy() {
  const directory = mkdtempSync(join(tmpdir(), 'backstitch-generator-'));
  chmodSync(directory, 0o711);
  const runGit = (args, cwd = directory) => execFileSync('git', args, { cwd, encoding: 'utf8' });
  const listPaths = (flags, cwd = directory) =>
    runGit(['ls-files', '-z', '--exclude-standard', ...flags], cwd)
      .split('\0')
      .filter(Boolean);
  const isInCheckout = (path) => existsSync(join(repositoryRoot, path));

  for (const path of listPaths(['--cached', '--others'], repositoryRoot).filter(isInCheckout))
    cpSync(join(repositoryRoot, path), join(directory, path));
  mkdirSync(join(directory, '.tools'));
  for (const path of SHARED_TOOLS.map((name) => `.tools/${name}`).filter(isInCheckout))
    symlinkSync(join(repositoryRoot, path), join(directory, path));
  runGit(['init', '--quiet']);
  runGit(['add', '--all']);

  const readFile = (path) => readFileSync(join(directory, path), 'utf8');
  function writeFile(path, text) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), text);
  }

  return {
    directory,
    readFile,
    writeFile,
    /** Replaces the only occurrence of `oldText` in the file at `path`. */
    replaceText(path, oldText, newText) {
      const parts = readFile(path).split(oldText);
      if (parts.length !== 2) throw new Error(`${path} has ${parts.length - 1} occurrences of:\n${oldText}`);
      writeFile(path, parts.join(newText));
    },
    listModifiedPaths: () => listPaths(['--modified']),
    listNewPaths: () => listPaths(['--others']),
    /** Runs `commandLine` in the copy, and returns its stdout. If it fails, the error's message has all of its output. */
    async runCommand(commandLine, env = {}) {
      const [file, ...args] = commandLine.split(' ');
      const options = { cwd: directory, env: { ...process.env, ...BUILD_ENV, ...env }, maxBuffer: 2 ** 26 };
      const { stdout } = await promisify(execFile)(file, args, options).catch((error) => {
        throw new Error(`${error.message}\n${error.stdout}`);
      });
      return stdout;
    },
    remove: () => rmSync(directory, { recursive: true }),
  };
}
