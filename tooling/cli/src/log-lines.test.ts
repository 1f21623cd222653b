import { stripVTControlCharacters } from 'node:util';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatLogEntry, parseLogLine } from './log-lines.ts';

it('reads a service’s JSON line', () => {
  const entry = parseLogLine('order', '{"level":"warn","time":5,"pid":1,"msg":"slow","tookMs":90}', 0);
  expect(entry).toMatchObject({ part: 'order', level: 'warn', time: 5, msg: 'slow' });
  expect(stripVTControlCharacters(formatLogEntry(entry))).toMatch(/ order +warn +slow tookMs=90$/);
});

it('reads the time and level of Kafka’s and PostgreSQL’s text', () => {
  const time = Date.parse('2027-01-04T12:00:00.250Z');
  expect(parseLogLine('kafka', '2027-01-04 12:00:00.250 UTC WARN lagging', 0)).toMatchObject({
    time,
    level: 'warn',
  });
  expect(parseLogLine('postgres', '2027-01-04 12:00:00.250 UTC order FATAL:  no', 0)).toMatchObject({
    time,
    level: 'error',
  });
});

it('gives a line without a timestamp the time of the previous line', () => {
  expect(parseLogLine('kafka', '\tat kafka.Kafka.main', 7).time).toBe(7);
});

it('removes control characters from every log field', async () => {
  const unit = fc.constantFrom('\u001b', '\u009b', '[2J', ']0;', '\u0007', '\r', '\n', 'a', '{', '"');
  await fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      for (const line of [text, JSON.stringify({ msg: text, level: text, [text]: text })]) {
        const formatted = formatLogEntry(parseLogLine('order', line, 0));
        expect(formatted.replace(/\p{Cc}\[\d+m/gu, '')).not.toMatch(/\p{Cc}/u);
      }
    }),
    { seed: 1 },
  );
});
