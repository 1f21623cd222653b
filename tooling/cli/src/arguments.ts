import { Argument, InvalidArgumentError } from 'commander';

export function parseWholeNumber(text: string): number {
  if (!/^\d+$/.test(text.trim())) throw new InvalidArgumentError('It must be a non-negative integer.');
  return Number(text);
}

/** Returns a parser that accepts one of `names`, case-insensitively. */
export function createChoiceParser<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const name = names.find((candidate) => candidate === text.trim().toLowerCase());
    if (name === undefined) throw new InvalidArgumentError(`Choose from ${names.join(', ')}.`);
    return name;
  };
}

export function createChoiceArgument(usage: string, names: readonly string[]): Argument {
  return new Argument(usage, names.join(', ')).argParser(createChoiceParser(names));
}

export function createIntegerParser(min: number, max: number): (text: string) => number {
  return (text) => createNumberParser(min, max)(String(parseWholeNumber(text)));
}

export function createNumberParser(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() !== '' && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a number from ${min} to ${max}.`);
  };
}

const UNIT_MS = { s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/;

/** Parses `text` as an ISO time with a zone, an ISO date (midnight UTC), or a duration before now such as `90s` or `2h`. */
export function parsePastTime(text: string): Date {
  const normalized = text.trim().toUpperCase();
  const [, amount, unit] = normalized.toLowerCase().match(/^(\d{1,5}(?:\.\d+)?) ?([smhd])$/) ?? [];
  if (unit) return new Date(Date.now() - Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS]);
  const day = normalized.match(ISO_TIME)?.[1];
  const time = new Date(normalized);
  // The last condition rejects a date such as 30 February, which Date would roll over into March.
  if (day === undefined || Number.isNaN(time.getTime()) || !new Date(day).toISOString().startsWith(day))
    throw new InvalidArgumentError(
      'It must be a duration such as 10m, or a time such as 2027-01-31T12:00:00Z.',
    );
  if (time.getTime() > Date.now()) throw new InvalidArgumentError('It must not be in the future.');
  return time;
}
