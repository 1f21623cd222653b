import { execFileSync } from 'node:child_process';
import { existsSync, globSync } from 'node:fs';
import { dirname, join, matchesGlob, normalize } from 'node:path';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { Command } from 'commander';
import { describe, expect, it } from 'vitest';
import { listAnchors, listCommands, listRelativeLinks, pages, readRepositoryFile } from './markdown.ts';

const manifests = globSync(['package.json', '{tooling/*,packages/*,services/*}/package.json'], {
  cwd: repositoryRoot,
}).map((path) => ({ packageDirectory: dirname(path), ...JSON.parse(readRepositoryFile(path)) }));

/** Checks the flags in `args` against the `--help` output of `programPath`, because importing it would run it. */
function expectFlagsInHelp(programPath, args) {
  const flags = args.filter((word) => word.startsWith('--'));
  if (flags.length === 0) return;
  const helpText = execFileSync(process.execPath, [join(repositoryRoot, programPath), '--help'], {
    encoding: 'utf8',
  });
  expect(helpText.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(flags));
}

/** Makes `command` and its subcommands only parse their arguments, and throw on an error instead of exiting. */
function disableActions(command) {
  command.exitOverride().configureOutput({ writeErr() {} });
  if (command.commands.length === 0) command.action(() => {});
  command.commands.forEach(disableActions);
}

async function checkSagaCommand([name, ...args], inline) {
  if (name === 'COMMAND' || name === '...') return;
  if (name === 'bench') return expectFlagsInHelp('tooling/bench/src/main.ts', args);
  const { registerCommand } = await import(join(repositoryRoot, `tooling/cli/src/commands/${name}.ts`));
  const command = new Command(name);
  registerCommand(command);
  disableActions(command);
  const placeholderValues = { NAME: name === 'breaker' ? 'gateway' : 'payment', N: '2' };
  try {
    command.parse(
      args.map((word) => placeholderValues[word] ?? word),
      { from: 'user' },
    );
  } catch (error) {
    if (!(inline && error.code === 'commander.missingArgument')) throw error;
  }
}

/** Returns the manifests that `selector` matches, which is a package's name or a glob of directories. There must be one. */
function selectManifests(selector) {
  const selected = manifests.filter(
    ({ name, packageDirectory }) => name === selector || matchesGlob(packageDirectory, normalize(selector)),
  );
  expect(selected, `the packages that match ${selector}`).not.toEqual([]);
  return selected;
}

function checkPnpmCommand(args, selectedManifests = selectManifests('backstitch')) {
  const [firstArg, selector, ...remainingArgs] = args;
  if (firstArg === '--dir' || firstArg === '--filter') {
    if (!selector.startsWith('!')) return checkPnpmCommand(remainingArgs, selectManifests(selector));
    const excluded = selectManifests(selector.slice(1));
    return checkPnpmCommand(
      remainingArgs,
      selectedManifests.filter((manifest) => !excluded.includes(manifest)),
    );
  }
  for (const { scripts, devDependencies } of selectedManifests)
    expect(['install', 'pack', ...Object.keys({ ...scripts, ...devDependencies })]).toContain(firstArg);
  if (firstArg === 'simulate') expectFlagsInHelp('tests/simulation/main.ts', args);
}

/** Returns whether the link's file or anchor is missing, or its `text` is an identifier that the file does not declare. */
function isLinkBroken(page, { href, text }) {
  const [path, anchor] = href.split('#');
  const targetPath = path ? join(dirname(page), path) : page;
  if (!existsSync(join(repositoryRoot, targetPath))) return true;
  if (anchor) return !listAnchors(targetPath).includes(anchor);
  const identifier = targetPath.endsWith('.ts') && text.match(/^`(\w+)`$/)?.[1];
  if (!identifier) return false;
  return !new RegExp(`(function|const|interface) ${identifier}\\b`).test(readRepositoryFile(targetPath));
}

describe.each(pages)('%s', (page) => {
  it('links only to files, headings and declarations that exist', () => {
    expect(listRelativeLinks(page).filter((link) => isLinkBroken(page, link))).toEqual([]);
  });

  for (const { words, inline } of listCommands(page)) {
    const [program, ...args] = words;
    if (program === './saga') it(`the CLI accepts ${words.join(' ')}`, () => checkSagaCommand(args, inline));
    if (program === 'pnpm') it(`a package defines ${words.join(' ')}`, () => checkPnpmCommand(args));
  }
});

it('links to every page in docs/ from the README', () => {
  const linkedPaths = listRelativeLinks('README.md').map(({ href }) => href);
  expect(pages.filter((page) => page.startsWith('docs/') && !linkedPaths.includes(page))).toEqual([]);
});
