import { readRepositoryFile } from '../docs/markdown.ts';

export const tutorialText = readRepositoryFile('docs/adding-a-participant.md');

/** Matches `<!-- file PATH -->` or `<!-- patch PATH -->`, and the code block below it. */
const BLOCK_PATTERN = /^<!-- (file|patch) (\S+) -->\n```\w+\n(.*?)^```$/gms;

/** Returns one side of the diff `hunk`: its lines that do not start with `omittedPrefix`, without their first column. */
function getHunkSide(hunk, omittedPrefix) {
  return hunk
    .split('\n')
    .filter((line) => !line.startsWith(omittedPrefix))
    .map((line) => line.slice(1))
    .join('\n');
}

/** Applies each code block of the tutorial to the repository `copy`, and returns their count. */
export function applyTutorial(copy) {
  const blocks = [...tutorialText.matchAll(BLOCK_PATTERN)];
  for (const [, kind, path, text] of blocks) {
    if (kind === 'file') copy.writeFile(path, text);
    else
      for (const hunk of text.split('@@\n'))
        copy.replaceText(path, getHunkSide(hunk, '+'), getHunkSide(hunk, '-'));
  }
  return blocks.length;
}
