/** The database cannot be used, or a queue is full. The input did not cause the error, and may be submitted again. */
export class Unavailable extends Error {
  override readonly name = 'Unavailable';
  readonly retriable = true;
}

/** Returns the message of `error`, or its name if the message is empty. */
export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message.trim() || error.name : String(error);
}

/** Creates an `Unavailable` error whose message is `summary` followed by the message of `cause`. */
export function createUnavailableError(summary: string, cause: unknown): Unavailable {
  return new Unavailable(`${summary}: ${getErrorMessage(cause)}`, { cause });
}
