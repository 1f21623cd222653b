import { type RequestHandler, type Response, Router } from 'express';
import { z } from 'zod';
import { exitWithConfigError } from '../config.ts';
import type { Service } from '../service.ts';
import { getBearerToken, isLoopback } from './access.ts';
import { createIssuerKeys, isSecureUrl } from './issuer-keys.ts';
import { HttpProblem } from './problem.ts';
import { createTokenVerifier, type TokenVerifier } from './token-verifier.ts';

/** The variables that configure `createAuthentication`. */
export const authenticationVariables = {
  AUTH_ISSUER: z
    .string()
    .refine(isSecureUrl, 'must be an HTTPS URL, or an HTTP URL on loopback')
    .regex(/^[^?#@]*$/, 'must have no credentials, query or fragment')
    .optional(),
  AUTH_AUDIENCE: z.string().optional(),
  AUTH: z.string().toLowerCase().pipe(z.literal('off', 'must be off, or unset')).optional(),
};
/** The parsed values of `authenticationVariables`. */
export type AuthenticationConfig = z.infer<z.ZodObject<typeof authenticationVariables>>;

/** The authentication of a public port. Without an issuer it does nothing, and every caller is anonymous. */
export interface Authentication {
  /** Pass these to `startService`. */
  guards: RequestHandler[];
  /** Fetches the issuer's keys in the background, now and every `REFRESH_INTERVAL_MS`, until `service` stops. */
  start(service: Pick<Service, 'log' | 'onStop'>): void;
  /** Returns a sentence for an operator while the issuer's keys cannot be fetched. */
  getWarnings(): string[];
}

/** A key that the issuer has withdrawn is accepted for at most this long. */
const REFRESH_INTERVAL_MS = 60_000;

const MISSING_TOKEN_PROBLEM = new HttpProblem(
  401,
  'Send an access token as "Authorization: Bearer <token>".',
  {
    headers: { 'WWW-Authenticate': 'Bearer' },
  },
);

/** Returns the id of the authenticated caller whom `response` answers, or null if that caller is anonymous. */
export function getCallerId(response: Response): string | null {
  return response.locals.callerId ?? null;
}

/** Exits the process if the service can be reached from beyond loopback, with neither `AUTH_ISSUER` nor `AUTH=off`. */
export function requireAuthenticationBeyondLoopback(
  config: AuthenticationConfig & { HOST: string; PUBLISHED_HOST?: string | undefined },
): void {
  const { AUTH_ISSUER, AUTH, HOST, PUBLISHED_HOST: reachableHost = HOST } = config;
  if (AUTH_ISSUER !== undefined || AUTH === 'off' || isLoopback(reachableHost)) return;
  exitWithConfigError(
    `AUTH_ISSUER: is required to offer the public routes on ${reachableHost}, beyond loopback. Set it and AUTH_AUDIENCE, or set AUTH=off to accept anonymous callers`,
  );
}

function requireBearerToken(verifier: TokenVerifier): RequestHandler {
  return async (request, response, next) => {
    const token = getBearerToken(request.headers);
    if (!token) throw MISSING_TOKEN_PROBLEM;
    response.locals.callerId = verifier.findCached(token) ?? (await verifier.verify(token));
    next();
  };
}

/**
 * Returns the authentication that requires a JWT from `AUTH_ISSUER` for every route under `pathPrefix`. Exits the process
 * if the variables in `config` contradict each other.
 */
export function createAuthentication(config: AuthenticationConfig, pathPrefix: string): Authentication {
  const { AUTH_ISSUER: issuer, AUTH_AUDIENCE: audience, AUTH } = config;
  if (issuer === undefined) {
    if (audience !== undefined) exitWithConfigError('AUTH_ISSUER: is required with AUTH_AUDIENCE');
    return { guards: [], start() {}, getWarnings: () => [] };
  }
  if (audience === undefined) exitWithConfigError('AUTH_AUDIENCE: is required with AUTH_ISSUER');
  if (AUTH === 'off') exitWithConfigError('AUTH: must be unset if AUTH_ISSUER is set');

  let log: Service['log'] | undefined;
  const keys = createIssuerKeys(issuer, (failure) => log?.warn(failure));
  return {
    guards: [Router().use(pathPrefix, requireBearerToken(createTokenVerifier(issuer, audience, keys)))],
    start(service) {
      log = service.log;
      void keys.refresh();
      const timer = setInterval(keys.refresh, REFRESH_INTERVAL_MS);
      service.onStop(() => clearInterval(timer));
    },
    getWarnings: () => [keys.getFailure() ?? []].flat(),
  };
}
