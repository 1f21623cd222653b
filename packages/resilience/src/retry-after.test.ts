import { expect, it } from 'vitest';
import { parseRetryAfterMs } from './retry-after.ts';

const nowMs = Date.UTC(2027, 0, 4, 12);

it.each([
  ['3', 3_000],
  ['0', 0],
  ['Mon, 04 Jan 2027 12:00:07 GMT', 7_000],
  ['Mon, 04 Jan 2027 11:00:00 GMT', 0],
  ['-5', undefined],
  ['1.5', undefined],
  ['soon GMT', undefined],
  ['', undefined],
  [['1', '2'], undefined],
  [undefined, undefined],
])('reads %j as %s', (header, waitMs) => {
  expect(parseRetryAfterMs(header, nowMs)).toBe(waitMs);
});
