import { partialDeepStrictEqual } from 'node:assert';

/** Returns whether `actual` has every field of `expected`. An expected array matches any array that includes its items. */
export function hasFields<Value>(actual: Value, expected: Partial<NoInfer<Value>>): boolean {
  try {
    partialDeepStrictEqual(actual, expected);
    return true;
  } catch {
    return false;
  }
}
