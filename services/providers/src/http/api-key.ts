import { hash, timingSafeEqual } from 'node:crypto';
import { HttpProblem } from '@backstitch/runtime';
import { type Request, Router } from 'express';

/** Digests have equal lengths, which `timingSafeEqual` requires. */
function hashKey(apiKey: string): Buffer {
  return hash('sha256', apiKey, 'buffer');
}

export function isSameKey(token: string, apiKey: string): boolean {
  return timingSafeEqual(hashKey(token), hashKey(apiKey));
}

export function getBearerToken({ headers }: Request): string {
  return headers.authorization?.match(/^bearer +(.*)$/i)?.[1] ?? '';
}

/** Answers 401 to a request under `/gateway` whose bearer token is not `apiKey`. Without a key it admits all. */
export function requireGatewayKey(apiKey: string | undefined): Router {
  if (apiKey === undefined) return Router();
  const expectedDigest = hashKey(apiKey);
  return Router().use('/gateway', (request, _response, next) => {
    if (!timingSafeEqual(hashKey(getBearerToken(request)), expectedDigest)) {
      throw new HttpProblem(401, 'Send the GATEWAY_API_KEY as "Authorization: Bearer <key>".', {
        headers: { 'WWW-Authenticate': 'Bearer' },
      });
    }
    next();
  });
}
