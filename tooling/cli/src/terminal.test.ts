import { PassThrough } from 'node:stream';
import { WriteStream } from 'node:tty';
import * as fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { formatTable } from './table.ts';
import { colorizeText, printJson, sanitizeText, wrapText } from './terminal.ts';

const untrustedText = fc
  .array(
    fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\u001b[2J', '\u009b', '\r', '\n', '\u202e')),
  )
  .map((pieces) => pieces.join(''));
const CONTROL = /(?!\t)[\p{Cc}\p{Bidi_Control}]/u;

afterEach(() => void vi.restoreAllMocks());

it('prints no control character as text or as JSON, and JSON preserves the value', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await fc.assert(
    fc.property(untrustedText, (text) => {
      expect(sanitizeText(text)).not.toMatch(CONTROL);
      printJson({ text });
      expect(log.mock.lastCall[0]).not.toMatch(CONTROL);
      expect(JSON.parse(log.mock.lastCall[0])).toEqual({ text });
    }),
    { seed: 1 },
  );
});

it('colors text on a terminal, unless NO_COLOR is set', () => {
  const terminal = { isTTY: true, getColorDepth: WriteStream.prototype.getColorDepth };
  vi.spyOn(process, 'stdout', 'get').mockReturnValue(Object.assign(new PassThrough(), terminal) as never);
  vi.spyOn(process, 'env', 'get').mockReturnValue({ TERM: 'xterm' });
  expect(colorizeText('red', 'no')).toBe('\u001b[31mno\u001b[39m');
  process.env.NO_COLOR = '1';
  expect(colorizeText('red', 'no')).toBe('no');
});

it('aligns cells by their visible width', () => {
  expect(
    formatTable([
      ['\u001b[31ma\u001b[39m', 'b'],
      ['long', ''],
    ]),
  ).toEqual(['\u001b[31ma\u001b[39m     b', 'long']);
});

it('formats a Markdown table, and fills in missing cells', () => {
  expect(formatTable([['Name', 'N'], ['a']], { markdown: true })).toEqual([
    '| Name | N   |',
    '| ---- | --- |',
    '| a    |     |',
  ]);
});

it('wraps long text with a hanging indent', () => {
  const text = 'word '.repeat(60).trim();
  const lines = wrapText('lead  ', text).split('\n');
  expect(lines.filter((line) => line.length > 100)).toEqual([]);
  expect(lines.map((line) => line.slice(6)).join(' ')).toBe(text);
});
