/** The ids that a search text can stand for. */
export interface IdPattern {
  /** The lowest and the highest id that start with the text. */
  range?: { gte: string; lte: string };
  suffix?: string;
}

const MIN_PREFIX_LENGTH = 4;
const UUID_PATTERN = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const LOWEST_ID = '00000000-0000-0000-0000-000000000000';
const HIGHEST_ID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

/** Reads `text` as an id, as the start of one, and as its last six characters, which may follow "…" or "...". */
export function parseIdPattern(text: string): IdPattern {
  const lowerText = text.toLowerCase();
  const suffix = /^(?:…|\.{3})?\s*([0-9a-f]{6})$/.exec(lowerText)?.[1];
  const prefix = lowerText.replace(/^(…|\.{3})(?=.{36}$)|(…|\.{3})$/, '');
  const range = {
    gte: prefix + LOWEST_ID.slice(prefix.length),
    lte: prefix + HIGHEST_ID.slice(prefix.length),
  };
  const isPrefix = prefix.length >= MIN_PREFIX_LENGTH && UUID_PATTERN.test(range.gte);
  return { suffix, range: isPrefix ? range : undefined };
}
