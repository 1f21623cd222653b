import { join } from 'node:path';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { expect, it } from 'vitest';
import { readRepositoryFile } from './markdown.ts';
import { extractSnippet, updateSnippets } from './snippets.ts';

const TOUR_PATH = 'docs/tour.md';
const SOURCE = `const before = 1;

/** Adds two numbers. */
function add(
  left,
  right,
) {
  // The usual case.
  if (left > 0) {
    return left + right;
  }

  return right;
}

const after = 2;
`;

// The page is its own snapshot file, so `--update` copies the current source into it.
it(`shows the current source in ${TOUR_PATH}`, async () => {
  const expectedText = updateSnippets(readRepositoryFile(TOUR_PATH), readRepositoryFile);
  await expect(expectedText).toMatchFileSnapshot(join(repositoryRoot, TOUR_PATH));
});

it(`has a snippet marker above every TypeScript block in ${TOUR_PATH}`, () => {
  const pageText = readRepositoryFile(TOUR_PATH);
  const blockCount = pageText.match(/^```ts$/gm).length;
  expect(pageText.match(/^<!-- snippet \S+: .+ -->\n```ts$/gm)).toHaveLength(blockCount);
});

it('extracts a declaration with its doc comment', () => {
  expect(extractSnippet(SOURCE, 'function add(')).toBe(SOURCE.split('\n').slice(2, 14).join('\n'));
});

it('extracts a nested block without its indentation', () => {
  expect(extractSnippet(SOURCE, 'if (left')).toBe(
    '// The usual case.\nif (left > 0) {\n  return left + right;\n}',
  );
});

it('rejects a start text that matches no line or several lines', () => {
  expect(() => extractSnippet(SOURCE, 'subtract')).toThrow('contains "subtract", but found 0');
  expect(() => extractSnippet(SOURCE, 'const ')).toThrow('contains "const ", but found 2');
});

it('changes a page only if its snippet differs from the source', () => {
  const pageText =
    'Text.\n\n<!-- snippet add.ts: const after -->\n```ts\nconst after = 2;\n```\n\nMore text.\n';
  expect(updateSnippets(pageText, () => SOURCE)).toBe(pageText);
  expect(updateSnippets(pageText, () => SOURCE.replace('= 2', '= 3'))).toBe(pageText.replace('= 2', '= 3'));
});
