import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import Slugger from 'github-slugger';
import { marked, type Token } from 'marked';
import { parse } from 'shell-quote';

/** The path of every Markdown page, relative to `repositoryRoot`. */
export const pages: string[] = globSync(['*.md', 'docs/*.md', '{tooling/*,packages/*}/README.md'], {
  cwd: repositoryRoot,
}).sort();

/** Returns the text of the file at `path`, which is relative to `repositoryRoot`. */
export function readRepositoryFile(path: string): string {
  return readFileSync(join(repositoryRoot, path), 'utf8');
}

function listTokens(page: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(readRepositoryFile(page)), (token) => void tokens.push(token));
  return tokens;
}

/** Returns the links and images of `page` whose target is in the repository. */
export function listRelativeLinks(page: string): { href: string; text: string }[] {
  return listTokens(page).flatMap((token) =>
    (token.type === 'link' || token.type === 'image') && !URL.canParse(token.href)
      ? { href: token.href, text: token.text }
      : [],
  );
}

/** Returns the anchors that GitHub generates for the headings of `page`. */
export function listAnchors(page: string): string[] {
  const slugger = new Slugger();
  return listTokens(page).flatMap((token) => (token.type === 'heading' ? slugger.slug(token.text) : []));
}

export interface DocumentedCommand {
  /** The program's name and its arguments, without a trailing comment or the brackets around optional arguments. */
  words: string[];
  /** Whether the command is in a sentence or a table, where required arguments may be omitted. */
  inline: boolean;
}

/** Returns each `./saga`, `pnpm` or `curl` command of `page` that has arguments, in the page's order. */
export function listCommands(page: string): DocumentedCommand[] {
  return listTokens(page).flatMap((token) => {
    const inline = token.type === 'codespan';
    if (!inline && !(token.type === 'code' && ['sh', ''].includes(token.lang ?? ''))) return [];
    const text: string = token.text.replaceAll('\\\n', ' ').replace(/\[([\w -]+)\]/g, '$1');
    return [...text.matchAll(/(?<=^|\s)(?:\.\/saga|npx saga|pnpm|curl) [^#\n]+/g)].map(([line]) => ({
      words: parse(line.replace(/^npx saga/, './saga')).filter((word) => typeof word === 'string'),
      inline,
    }));
  });
}
