import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { createRemoteJWKSet } from 'jose';
import { z } from 'zod';
import { isLoopback } from './access.ts';

/** The public keys of an issuer at one time, as `jwtVerify` takes them. */
export type KeySet = ReturnType<typeof createRemoteJWKSet>;

/** The cached keys of one OpenID Connect issuer. They never expire, so they outlast an outage of the issuer. */
export interface IssuerKeys {
  /** Undefined until the first successful refresh. It is the same object until the issuer changes its keys. */
  getKeySet(): KeySet | undefined;
  /** Fetches the keys again, and returns them. If that fails, it returns undefined and keeps the cached keys. */
  refresh(): Promise<KeySet | undefined>;
  /** Returns why the last refresh failed, or undefined if it succeeded. */
  getFailure(): string | undefined;
}

const FETCH_TIMEOUT_MS = 3_000;
/** Anyone can cause a refresh by naming an unknown key, so this limits the load on the issuer. */
const MIN_REFRESH_INTERVAL_MS = 1_000;

/** Returns whether nobody on the network can alter what is fetched from `url`. */
export function isSecureUrl(url: string): boolean {
  const { protocol, hostname = '' } = URL.parse(url) ?? {};
  return protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname));
}

const discoverySchema = z.object({ issuer: z.string(), jwks_uri: z.url() });

/** Returns the `jwks_uri` from the discovery document of `issuer`. */
async function discoverKeySetUrl(issuer: string): Promise<URL> {
  const url = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  // A redirect could lead to plain HTTP.
  const response = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
  const body = await response.json().catch(() => undefined);
  if (response.status !== 200) throw new Error(`${url} answered with the status ${response.status}`);
  const { data } = discoverySchema.safeParse(body);
  if (data === undefined) throw new Error(`${url} is not a JSON document with issuer and jwks_uri`);
  if (data.issuer !== issuer) throw new Error(`its discovery document names the issuer ${data.issuer}`);
  if (!isSecureUrl(data.jwks_uri))
    throw new Error(`its jwks_uri ${data.jwks_uri} is neither HTTPS nor on loopback`);
  return new URL(data.jwks_uri);
}

async function fetchKeySet(issuer: string): Promise<KeySet> {
  // With these durations the set never fetches by itself. If it did, it would reject every token in an outage.
  const keySet = createRemoteJWKSet(await discoverKeySetUrl(issuer), {
    timeoutDuration: FETCH_TIMEOUT_MS,
    cacheMaxAge: Infinity,
    cooldownDuration: Infinity,
  });
  await keySet.reload();
  return keySet;
}

function describeError({ message, cause }: Error): string {
  return cause instanceof Error && cause.message ? `${message} (${cause.message})` : message;
}

/** Returns an empty cache of the keys of `issuer`. `onFailure` is called when the cause of a failed refresh is new. */
export function createIssuerKeys(issuer: string, onFailure: (failure: string) => void): IssuerKeys {
  let keySet: KeySet | undefined;
  let failure: string | undefined;
  let pendingRefresh: Promise<KeySet | undefined> | undefined;
  let nextRefreshAtMs = 0;

  async function runRefresh(): Promise<KeySet | undefined> {
    // Waiting instead of refusing lets the first token of a new key succeed.
    await sleep(Math.max(0, nextRefreshAtMs - performance.now()));
    nextRefreshAtMs = performance.now() + MIN_REFRESH_INTERVAL_MS;
    try {
      const fetched = await fetchKeySet(issuer);
      if (!isDeepStrictEqual(fetched.jwks(), keySet?.jwks())) keySet = fetched;
      failure = undefined;
      return keySet;
    } catch (error) {
      const previousFailure = failure;
      failure = `The keys of the issuer ${issuer} cannot be fetched: ${describeError(error as Error)}.`;
      if (failure !== previousFailure) onFailure(failure);
      return undefined;
    }
  }

  return {
    getKeySet: () => keySet,
    getFailure: () => failure,
    refresh: () => (pendingRefresh ??= runRefresh().finally(() => (pendingRefresh = undefined))),
  };
}
