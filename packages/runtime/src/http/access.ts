import { hash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isIPv4 } from 'node:net';
import type { RequestHandler } from 'express';
import { z } from 'zod';
import { exitWithConfigError, listVariable } from '../config.ts';
import { originListVariable } from './cors.ts';
import { HttpProblem } from './problem.ts';

/** The variables that control access to HTTP routes. */
export const accessVariables = {
  ADMIN_TOKEN: z.string().optional(),
  ALLOWED_HOSTS: listVariable.default([]),
  CORS_ORIGINS: originListVariable.default([]),
  /** The host on which a container's port is published. It overrides the bound address in the loopback check. */
  PUBLISHED_HOST: z.string().optional(),
};
/** The parsed values of `accessVariables`. */
export type AccessConfig = z.infer<z.ZodObject<typeof accessVariables>>;

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]', '::1'];
const SAFE_METHODS = new Set(['GET', 'HEAD', 'OPTIONS']);

/** Returns whether `host`, a name or an address, can be reached only from this machine. */
export function isLoopback(host: string): boolean {
  return LOOPBACK_NAMES.includes(host) || (isIPv4(host) && host.startsWith('127.'));
}

function hasForeignOrigin({ origin, host }: IncomingHttpHeaders): boolean {
  return origin !== undefined && URL.parse(origin)?.host !== host?.toLowerCase();
}

/** `Sec-Fetch-Site` stays correct behind a proxy that changes `Host`, but browsers send it only to HTTPS and loopback. */
function isCrossOrigin(headers: IncomingHttpHeaders): boolean {
  const site = headers['sec-fetch-site'];
  return site === undefined ? hasForeignOrigin(headers) : site !== 'same-origin' && site !== 'none';
}

function isAllowedUrl({ ALLOWED_HOSTS }: AccessConfig, url = ''): boolean {
  return ALLOWED_HOSTS.some((host) => host.toLowerCase() === URL.parse(url)?.hostname);
}

/** Returns the token of the header `Authorization: Bearer <token>`, or undefined if there is none. */
export function getBearerToken({ authorization }: IncomingHttpHeaders): string | undefined {
  return authorization?.match(/^bearer +(.*)$/i)?.[1];
}

function isSameSecret(presented: string, expected: string): boolean {
  return timingSafeEqual(hash('sha256', presented, 'buffer'), hash('sha256', expected, 'buffer'));
}

/**
 * Returns middleware that answers 403 unless `Host` is a loopback name or in `ALLOWED_HOSTS`, and any `Origin` is
 * the same host or in `ALLOWED_HOSTS`. This prevents DNS rebinding and cross-site requests.
 */
export function requireAllowedHost(config: AccessConfig): RequestHandler {
  return (request, _response, next) => {
    const { host = '', origin } = request.headers;
    const hostname = URL.parse(`http://${host}`)?.hostname ?? '';
    if (!LOOPBACK_NAMES.includes(hostname) && !isAllowedUrl(config, `http://${host}`)) {
      throw new HttpProblem(403, 'This Host is not allowed. Add its name to ALLOWED_HOSTS.');
    }
    // Another port of localhost belongs to another program, so a loopback Origin is not sufficient.
    if (hasForeignOrigin(request.headers) && !isAllowedUrl(config, origin)) {
      throw new HttpProblem(403, 'This Origin is not allowed. Add its host name to ALLOWED_HOSTS.');
    }
    next();
  };
}

/**
 * Returns middleware that rejects a state-changing request that a browser sends for a page of another origin, unless that origin is in
 * `CORS_ORIGINS` or its host name is in `ALLOWED_HOSTS`. Any `Host` is accepted, and so is a client that sends neither header of a browser.
 */
export function rejectCrossOriginWrites(config: AccessConfig): RequestHandler {
  return ({ method, headers }, _response, next) => {
    if (SAFE_METHODS.has(method) || !isCrossOrigin(headers)) return next();
    if (config.CORS_ORIGINS.includes(headers.origin ?? '') || isAllowedUrl(config, headers.origin))
      return next();
    const detail = `A web page of another Origin may not send a ${method} request. To allow it, add its origin to CORS_ORIGINS, or its host name to ALLOWED_HOSTS.`;
    throw new HttpProblem(403, detail);
  };
}

/**
 * Returns middleware that answers 401 unless the bearer token equals `ADMIN_TOKEN`, if that is set. Exits the
 * process if it is unset and `boundHost` is not a loopback address.
 */
export function requireAdminToken(config: AccessConfig, boundHost: string): RequestHandler {
  const { ADMIN_TOKEN: token, PUBLISHED_HOST: reachableHost = boundHost } = config;
  if (token === undefined && !isLoopback(reachableHost)) {
    exitWithConfigError(
      `ADMIN_TOKEN: is required to offer operator routes on ${reachableHost}, beyond loopback`,
    );
  }
  return (request, _response, next) => {
    const presented = getBearerToken(request.headers) ?? '';
    if (token !== undefined && !isSameSecret(presented, token)) {
      throw new HttpProblem(401, 'Send the ADMIN_TOKEN as "Authorization: Bearer <token>".', {
        headers: { 'WWW-Authenticate': 'Bearer' },
      });
    }
    next();
  };
}

/** Returns `requireAllowedHost` and `requireAdminToken`, for operator routes that are served on `boundHost`. */
export function createOperatorGuard(config: AccessConfig, boundHost: string): RequestHandler[] {
  return [requireAllowedHost(config), requireAdminToken(config, boundHost)];
}
