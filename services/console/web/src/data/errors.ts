import { UnreachableError } from '@backstitch/client';
import { formatSentence } from '@backstitch/contracts/format';

export const CONSOLE_DOWN_MESSAGE = 'The console does not answer.';

/** A request that changes something failed in a way that leaves its effect unknown. `cause` is the failure. */
export class UnknownOutcomeError extends Error {
  override readonly name = 'UnknownOutcomeError';
}

/** Describes `error` for the user. The pages call only the console, so a request without a response names it. */
export function describeError(error: Error): string {
  if (error instanceof UnknownOutcomeError) return `${describeError(error.cause as Error)} ${error.message}`;
  return error instanceof UnreachableError ? CONSOLE_DOWN_MESSAGE : formatSentence(error.message);
}
