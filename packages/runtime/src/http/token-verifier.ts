import { hash } from 'node:crypto';
import { errors, type JWTVerifyGetKey, jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';
import type { IssuerKeys, KeySet } from './issuer-keys.ts';
import { createRetryableProblem, HttpProblem } from './problem.ts';

/** Verifies the bearer tokens of one issuer and audience. */
export interface TokenVerifier {
  /** Returns the caller id of `token` if it was verified earlier and is still valid. */
  findCached(token: string): string | undefined;
  /** Returns the caller id of `token`. Throws a 401 problem if it is invalid, and a 503 problem if that is unknown. */
  verify(token: string): Promise<string>;
}

interface VerifiedToken {
  callerId: string;
  expiresAtMs: number;
  /** Once the issuer changes its keys, the token is verified again, because its key may have been withdrawn. */
  keySet: KeySet | undefined;
}

/** Only asymmetric algorithms, so that no public key can be used as an HMAC secret. */
const ALGORITHMS = ['RS', 'PS', 'ES']
  .flatMap((family) => [256, 384, 512].map((bits) => `${family}${bits}`))
  .concat('EdDSA', 'Ed25519');
/** How far in the future `nbf` may be, since the issuer's clock can be ahead. `exp` has no tolerance. */
const CLOCK_TOLERANCE_SECONDS = 30;
/** The total length of the cached tokens. About 30,000 typical tokens fit. */
const MAX_CACHED_CHARACTERS = 24_000_000;

/** Returns 32 hexadecimal digits that identify `subject` without showing it, since it can be an e-mail address. */
export function computeCallerId(issuer: string, subject: string): string {
  return hash('sha256', JSON.stringify([issuer, subject])).slice(0, 32);
}

function createInvalidTokenProblem(cause: string): HttpProblem {
  return new HttpProblem(401, `The bearer token is invalid: ${cause}.`, {
    headers: { 'WWW-Authenticate': 'Bearer error="invalid_token"' },
  });
}

/** Returns a verifier of the JWTs that `issuer` has signed for `audience` with one of `keys`. */
export function createTokenVerifier(issuer: string, audience: string, keys: IssuerKeys): TokenVerifier {
  // A client sends one token many times, and each signature check would cost a good part of a whole saga's CPU time.
  const cache = new LRUCache<string, VerifiedToken>({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: (_verified, token) => token.length,
  });
  const options = {
    issuer,
    audience,
    algorithms: ALGORITHMS,
    requiredClaims: ['sub', 'exp'],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  };

  /** Returns the key that the token names. An unknown key may be new, so it causes a refresh. */
  const resolveKey: JWTVerifyGetKey = async (header, token) => {
    try {
      const cachedKey = await keys.getKeySet()?.(header, token);
      if (cachedKey !== undefined) return cachedKey;
    } catch (error) {
      if (!(error instanceof errors.JWKSNoMatchingKey)) throw error;
    }
    const keySet = await keys.refresh();
    if (keySet !== undefined) return keySet(header, token);
    const detail = 'The token cannot be verified now, because the keys of its issuer cannot be fetched.';
    throw createRetryableProblem(503, `${detail} Send the same request again.`);
  };

  return {
    findCached(token) {
      const verified = cache.get(token);
      if (verified === undefined || verified.keySet !== keys.getKeySet()) return undefined;
      return Date.now() < verified.expiresAtMs ? verified.callerId : undefined;
    },
    async verify(token) {
      const keySet = keys.getKeySet();
      const { payload } = await jwtVerify(token, resolveKey, options).catch((error: unknown) => {
        throw error instanceof errors.JOSEError ? createInvalidTokenProblem(error.message) : error;
      });
      const { sub, exp = 0 } = payload;
      if (typeof sub !== 'string' || sub === '')
        throw createInvalidTokenProblem('"sub" claim must be a non-empty string');
      const expiresAtMs = exp * 1_000;
      if (Date.now() >= expiresAtMs) throw createInvalidTokenProblem('"exp" claim timestamp check failed');
      const callerId = computeCallerId(issuer, sub);
      cache.set(token, { callerId, expiresAtMs, keySet });
      return callerId;
    },
  };
}
