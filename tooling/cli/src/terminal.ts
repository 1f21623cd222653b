import { stripVTControlCharacters, styleText } from 'node:util';
import { getVisibleWidth } from './table.ts';

export type Color = 'green' | 'yellow' | 'red' | 'cyan' | 'magenta' | 'dim' | 'bold';

export interface OutputOptions {
  json?: boolean;
}

const PROGRESS_INTERVAL_MS = 3_000;
const MAX_LINE_WIDTH = 100;

/** Removes escape sequences, control characters and bidirectional controls from `text`, which may contain client input. */
export function sanitizeText(text: string): string {
  return stripVTControlCharacters(text).replace(/(?!\t)[\p{Cc}\p{Bidi_Control}]/gu, ' ');
}

/** Sanitizes `text` and applies `color`, unless NO_COLOR is set or stdout is not a terminal. */
export function colorizeText(color: Color, text: string): string {
  return styleText(color, sanitizeText(text));
}

/** Prints `value` as one line of JSON. It also escapes the C1 control characters, which some terminals interpret. */
export function printJson(value: unknown): void {
  const escapeCharacter = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
  console.log(JSON.stringify(value).replace(/[\p{Cc}\p{Bidi_Control}]/gu, escapeCharacter));
}

/** Prints `value` as JSON if `json` is set, and `lines` otherwise. */
export function printResult(json: boolean | undefined, value: unknown, lines: string[]): void {
  if (json) printJson(value);
  else console.log(lines.join('\n'));
}

export function formatHeaderRow(...names: string[]): string[] {
  return names.map((name) => colorizeText('dim', name));
}

/** Returns `prefix` followed by `text`, wrapped to the terminal's width with a hanging indent as wide as `prefix`. */
export function wrapText(prefix: string, text: string): string {
  const textWidth = Math.max(
    20,
    Math.min(process.stdout.columns || MAX_LINE_WIDTH, MAX_LINE_WIDTH) - getVisibleWidth(prefix),
  );
  const lines: string[] = [];
  for (const word of text.split(/(?<!→) /)) {
    const extendedLine = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && getVisibleWidth(extendedLine) <= textWidth)
      lines[lines.length - 1] = extendedLine;
    else lines.push(word);
  }
  return prefix + lines.join(`\n${' '.repeat(getVisibleWidth(prefix))}`);
}

/** Prints `getLabel()` and the elapsed time every PROGRESS_INTERVAL_MS until disposed. It uses stderr, so stdout holds only results. */
export function startProgress(getLabel: () => string): Disposable {
  const startedAtMs = performance.now();
  return setInterval(() => {
    console.error(`${sanitizeText(getLabel())}… ${Math.round((performance.now() - startedAtMs) / 1_000)} s`);
  }, PROGRESS_INTERVAL_MS);
}
