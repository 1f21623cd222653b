import { stripVTControlCharacters } from 'node:util';

/** Returns the length of `text` without its ANSI escape sequences. */
export function getVisibleWidth(text: string): number {
  return stripVTControlCharacters(text).length;
}

/**
 * Returns one line for each of `rows`, with aligned columns. The first row determines the column count, and cells
 * may be colored. With `markdown`, the lines form a Markdown table whose header is the first row.
 */
export function formatTable(rows: string[][], { markdown = false } = {}): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(markdown ? 3 : 0, ...rows.map((row) => getVisibleWidth(row[column] ?? ''))),
  );
  const padCell = (width: number, cell = ''): string => cell + ' '.repeat(width - getVisibleWidth(cell));
  const paddedRows = rows.map((row) => widths.map((width, column) => padCell(width, row[column])));
  if (!markdown) return paddedRows.map((cells) => cells.join('  ').trimEnd());
  const delimiterRow = widths.map((width) => '-'.repeat(width));
  return paddedRows.toSpliced(1, 0, delimiterRow).map((cells) => `| ${cells.join(' | ')} |`);
}
