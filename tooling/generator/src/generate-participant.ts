import { execFile } from 'node:child_process';
import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { deploymentEdits } from './deployment-edits.ts';
import { CONTRACT_PATHS, editContracts } from './edit-contracts.ts';
import { type ParticipantPlan, planParticipant } from './plan.ts';
import { writeFiles } from './write-files.ts';

export interface GenerationOptions {
  /** The participant whose step follows the new one. */
  before: string;
  /** Aborting it undoes the generation. */
  signal: AbortSignal;
  onProgress(message: string): void;
}

export interface GenerationResult {
  plan: ParticipantPlan;
  serviceDirectory: string;
  /** The files that existed before. Like `serviceDirectory`, they are relative to the repository. */
  changedPaths: string[];
}

/** The tests whose snapshots are pages of the docs. */
const DOCS_TESTS = ['tests/docs/snippets', 'tests/docs/state-diagrams'];

const readFile = (path: string): string => readFileSync(join(repositoryRoot, path), 'utf8');

/** Returns the text of each existing file that a generation can change, by path. */
function readEditableFiles(): Map<string, string> {
  const patterns = [
    ...CONTRACT_PATHS,
    ...deploymentEdits.map(({ path }) => path),
    'pnpm-lock.yaml',
    'docs/*.md',
  ];
  return new Map(globSync(patterns, { cwd: repositoryRoot }).map((path) => [path, readFile(path)]));
}

async function runPnpm(args: string[], signal: AbortSignal): Promise<void> {
  // CI=true disables interactive prompts.
  const options = { cwd: repositoryRoot, env: { ...process.env, CI: 'true' }, signal };
  await promisify(execFile)('pnpm', args, options).catch((error: Error & { stdout?: string }) => {
    throw new Error(`${error.message}${error.stdout ?? ''}`.trimEnd());
  });
}

/** Adds the participant `name` to this repository. If it throws, it has left every source file as it was. */
export async function generateParticipant(
  name: string,
  { before, signal, onProgress }: GenerationOptions,
): Promise<GenerationResult> {
  const plan = planParticipant(name, before);
  const serviceDirectory = `services/${plan.name}`;
  const originalTexts = readEditableFiles();
  const listChangedFiles = (): [string, string][] =>
    [...originalTexts].filter(([path, text]) => readFile(path) !== text);

  try {
    onProgress('Writing the service...');
    await writeFiles(plan);
    await editContracts(plan);
    await runPnpm(['exec', 'biome', 'check', '--write', serviceDirectory, ...CONTRACT_PATHS], signal);
    onProgress('Adding it to the lock file...');
    await runPnpm(['install', '--no-frozen-lockfile', '--prefer-offline'], signal);
    onProgress('Generating its Prisma client...');
    await runPnpm(['--dir', serviceDirectory, 'build'], signal);
    onProgress('Updating the docs...');
    // These tests can fail for earlier edits to the source, which is no reason to refuse the participant.
    await runPnpm(['exec', 'vitest', 'run', '--project=unit', ...DOCS_TESTS, '--update'], signal).catch(
      () => {
        signal.throwIfAborted();
        onProgress('The docs could not be updated. `./saga test tests/docs --update` shows why.');
      },
    );
  } catch (error) {
    rmSync(join(repositoryRoot, serviceDirectory), { recursive: true, force: true });
    for (const [path, text] of listChangedFiles()) writeFileSync(join(repositoryRoot, path), text);
    throw new Error(`${(error as Error).message}\nNo file was changed.`, { cause: error });
  }
  return {
    plan,
    serviceDirectory,
    changedPaths: listChangedFiles()
      .map(([path]) => path)
      .sort(),
  };
}
