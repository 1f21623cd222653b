import * as oauth from 'oauth4webapi';

/** An OAuth 2.0 client that has the client credentials grant. */
export interface ClientCredentials {
  tokenUrl: string;
  clientId: string;
  clientSecret: string;
  scope?: string;
}

interface CachedToken {
  value: string;
  renewAtMs: number;
  expiresAtMs: number;
}

const REQUEST_TIMEOUT_MS = 5_000;
/** kafkajs authenticates again 10 s before a token expires, so a token with less time left is of no use. */
const MIN_REMAINING_LIFETIME_MS = 12_000;

/** Describes `error` without the free text of the response, which may repeat the request. */
function describeFailure(error: unknown): string {
  if (error instanceof oauth.ResponseBodyError) return `status ${error.status}, ${error.error}`;
  if (error instanceof oauth.WWWAuthenticateChallengeError)
    return `status ${error.status}, ${error.cause[0]?.parameters.error ?? 'invalid_client'}`;
  if (!(error instanceof Error)) return String(error);
  if (error.cause instanceof Response) return `status ${error.cause.status}, ${error.message}`;
  // The message of a failed `fetch` is only "fetch failed".
  return error instanceof TypeError && error.cause instanceof Error ? error.cause.message : error.message;
}

async function requestToken({
  tokenUrl,
  clientId,
  clientSecret,
  scope,
}: ClientCredentials): Promise<CachedToken> {
  const server = { issuer: tokenUrl, token_endpoint: tokenUrl };
  const client = { client_id: clientId };
  const requestedAtMs = performance.now();
  try {
    const response = await oauth.clientCredentialsGrantRequest(
      server,
      client,
      oauth.ClientSecretBasic(clientSecret),
      scope === undefined ? {} : { scope },
      // The schema of the variable allows plain HTTP only on loopback.
      { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS), [oauth.allowInsecureRequests]: true },
    );
    const body = await oauth.processClientCredentialsResponse(server, client, response);
    const lifetimeMs = (body.expires_in ?? 0) * 1_000;
    return {
      value: body.access_token,
      renewAtMs: requestedAtMs + lifetimeMs / 2,
      expiresAtMs: requestedAtMs + lifetimeMs,
    };
  } catch (error) {
    // `error` is not attached as the cause, because it can hold the response body, and so a token.
    throw new Error(
      `the request to ${tokenUrl} for the client ${clientId} failed (${describeFailure(error)})`,
    );
  }
}

/**
 * Returns a function that returns an access token for `credentials`. It requests a new token after half the lifetime
 * of the last, and concurrent calls share that request. If the request fails, it returns the last token while that
 * is still valid.
 */
export function createTokenProvider(credentials: ClientCredentials): () => Promise<string> {
  let token: CachedToken | undefined;
  let pendingRequest: Promise<CachedToken> | undefined;

  return async () => {
    if (token !== undefined && performance.now() < token.renewAtMs) return token.value;
    pendingRequest ??= requestToken(credentials).finally(() => {
      pendingRequest = undefined;
    });
    try {
      token = await pendingRequest;
    } catch (error) {
      if (token === undefined || token.expiresAtMs - performance.now() < MIN_REMAINING_LIFETIME_MS)
        throw error;
    }
    return token.value;
  };
}
