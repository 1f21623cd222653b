import { join } from 'node:path';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { expect, it } from 'vitest';
import { readRepositoryFile } from './markdown.ts';
import { stateDiagrams } from './state-diagrams.ts';

const PAGE_PATH = 'docs/saga.md';

// The page is its own snapshot file, so `--update` writes the current diagrams into it.
it(`shows the deciders' status transitions in ${PAGE_PATH}`, async () => {
  let pageText = readRepositoryFile(PAGE_PATH);
  for (const [heading, diagram] of Object.entries(stateDiagrams)) {
    const diagramPattern = new RegExp(`(?<=\n## ${heading}\n[^#]*?)\`{3}mermaid[^\`]*\`{3}`);
    expect(pageText).toMatch(diagramPattern);
    pageText = pageText.replace(diagramPattern, diagram);
  }
  await expect(pageText).toMatchFileSnapshot(join(repositoryRoot, PAGE_PATH));
});
