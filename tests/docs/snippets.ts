/** Matches `<!-- snippet PATH: START TEXT -->` and the code block below it, if there is one yet. */
const SNIPPET_PATTERN = /^(<!-- snippet (\S+): (.+) -->)$(?:\n+```ts\n[\s\S]*?^```$)?/gm;
const COMMENT_LINE_PATTERN = /^\s*(\/\/|\/\*|\*)/;

/**
 * Returns the block of `source` that starts on the only line that contains `startText`, with the comment above it and
 * without its common indentation. The block consists of the lines that are indented further, and its closing brackets.
 */
export function extractSnippet(source: string, startText: string): string {
  const lines = source.split('\n');
  const matchingIndexes = lines.flatMap((line, index) => (line.includes(startText) ? index : []));
  const [startIndex] = matchingIndexes;
  if (startIndex === undefined || matchingIndexes.length > 1)
    throw new Error(
      `Expected exactly 1 line that contains "${startText}", but found ${matchingIndexes.length}`,
    );

  const indentWidth = lines[startIndex]?.search(/\S/) ?? 0;
  const blockLinePattern = new RegExp(`^$|^ {${indentWidth}}[ )}\\]]`);
  const endIndex = lines.findIndex((line, index) => index > startIndex && !blockLinePattern.test(line));
  const commentIndex =
    lines.slice(0, startIndex).findLastIndex((line) => !COMMENT_LINE_PATTERN.test(line)) + 1;
  return lines
    .slice(commentIndex, endIndex === -1 ? undefined : endIndex)
    .map((line) => line.slice(indentWidth))
    .join('\n')
    .trimEnd();
}

/** Returns `pageText` with the current source in every snippet. `readSource` returns the text of a snippet's file. */
export function updateSnippets(pageText: string, readSource: (path: string) => string): string {
  return pageText.replace(SNIPPET_PATTERN, (_match, marker: string, path: string, startText: string) =>
    [marker, '```ts', extractSnippet(readSource(path), startText), '```'].join('\n'),
  );
}
