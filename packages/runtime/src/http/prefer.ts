/** An element of a comma-separated header. A comma inside a quoted string does not end it. */
const LIST_ELEMENT = /(?:"(?:[^"\\]|\\.)*"?|[^",])+/g;
const WAIT_NAME = /^\s*wait\s*(?:[=;]|$)/i;
const WAIT_SECONDS = /^\s*wait\s*=\s*("?)(\d+)\1\s*(?:;|$)/i;

/**
 * Returns the seconds of the `wait` preference in the Prefer `header`, capped at `maxSeconds`, or 0 if there is none.
 * As RFC 7240 requires, only the first `wait` counts, and an unusable one is ignored and is not an error.
 */
export function parsePreferredWaitSeconds(header: string | undefined, maxSeconds: number): number {
  const preference = header?.match(LIST_ELEMENT)?.find((element) => WAIT_NAME.test(element));
  return Math.min(Number(preference?.match(WAIT_SECONDS)?.[2] ?? 0), maxSeconds);
}
