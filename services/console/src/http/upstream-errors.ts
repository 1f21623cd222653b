import { SourcesUnavailableError } from '@backstitch/audit';
import { ApiError, UnreachableError } from '@backstitch/client';
import { createRetryableProblem, HttpProblem } from '@backstitch/runtime';

/** Maps a service's error response to a problem with the same status, and an unreachable service to a 503. */
export async function mapUpstreamError(error: unknown): Promise<HttpProblem | undefined> {
  if (error instanceof ApiError)
    return new HttpProblem(error.status, error.message, { errors: error.problem.errors });
  return error instanceof UnreachableError || error instanceof SourcesUnavailableError
    ? createRetryableProblem(503, error.message)
    : undefined;
}
