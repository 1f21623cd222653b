import { HttpProblem } from '@backstitch/runtime';
import type { RequestHandler } from 'express';

const MAX_DEPTH = 16;

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

/**
 * Rejects a body deeper than `MAX_DEPTH`. The console serializes unvalidated bodies to log and proxy them,
 * and a very deep one would overflow the stack.
 */
export const limitBodyDepth: RequestHandler = (request, _response, next) => {
  if (isDeeperThan(request.body, MAX_DEPTH))
    throw new HttpProblem(400, `body: must be nested at most ${MAX_DEPTH} deep`);
  next();
};
