import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { parsePastTime } from './arguments.ts';

beforeEach(() => void vi.setSystemTime('2027-03-10T12:00:00Z'));
afterEach(() => void vi.useRealTimers());

it.each([
  ['90s', '2027-03-10T11:58:30Z'],
  [' 10M ', '2027-03-10T11:50:00Z'],
  ['1.5h', '2027-03-10T10:30:00Z'],
  ['1d', '2027-03-09T12:00:00Z'],
  ['2027-03-01', '2027-03-01T00:00:00Z'],
  ['2027-03-01t01:00+02:00', '2027-02-28T23:00:00Z'],
])('parses %s as %s', (text, time) => {
  expect(parsePastTime(text)).toEqual(new Date(time));
});

it.each(['', '10', '-5m', 'May 1', '2027-02-30', '2027-13-01', '2027-03-01T10:00', '2027-03-11'])(
  'rejects "%s"',
  (text) => {
    expect(() => parsePastTime(text)).toThrow('It must');
  },
);
