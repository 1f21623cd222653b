import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { marked } from 'marked';

/** Returns the variables in the tables of `page`, each with the first file that the paragraph above its table names. */
function parseVariables(page) {
  const blocks = marked
    .lexer(readFileSync(join(repositoryRoot, page), 'utf8'))
    .filter(({ type }) => type !== 'space');
  return blocks.flatMap((block, index) => {
    if (block.type !== 'table' || block.header[0].text !== 'Variable') return [];
    const file = blocks[index - 1].raw.match(/`(services\.env|\.env|docker-compose\.override\.yml)`/)?.[1];
    return block.rows.flatMap(([cell]) =>
      cell.tokens.filter(({ type }) => type === 'codespan').map(({ text }) => ({ name: text, file })),
    );
  });
}

export const documentedVariables = ['docs/configuration.md', 'docs/running.md'].flatMap(parseVariables);
