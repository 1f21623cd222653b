import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { exportJWK, generateKeyPair } from 'jose';
import Provider from 'oidc-provider';

export const AUDIENCE = 'https://shop.example/api';

/** Returns a private JWK for `alg`. */
export async function createSigningKey(alg = 'RS256') {
  const { privateKey } = await generateKeyPair(alg, { extractable: true });
  return { ...(await exportJWK(privateKey)), alg, kid: randomUUID() };
}

/** Returns a provider that issues JWT access tokens to any client, whose id becomes the token's subject. */
export function createProvider(url, keys) {
  const { alg } = keys[0];
  const provider = new Provider(url, {
    jwks: { keys },
    ttl: { ClientCredentials: 3_600 },
    clientDefaults: { id_token_signed_response_alg: alg },
    features: {
      devInteractions: { enabled: false },
      clientCredentials: { enabled: true },
      resourceIndicators: {
        getResourceServerInfo: (_context, audience) => ({
          scope: '',
          audience,
          accessTokenFormat: 'jwt',
          jwt: { sign: { alg } },
        }),
      },
    },
  });
  const metadata = { client_secret: 'secret', grant_types: ['client_credentials'], response_types: [] };
  provider.Client.find = async (id) => new provider.Client({ ...metadata, client_id: id });
  return provider;
}

/** Starts an OpenID Connect issuer, the library `oidc-provider`, on a free loopback port. */
export async function startIssuer() {
  const server = createServer((request, response) => {
    issuer.requestedPaths.push(request.url);
    if (issuer.isDown) request.socket.destroy();
    else handleRequest(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const firstKey = await createSigningKey();
  let handleRequest = createProvider(url, [firstKey]).callback();

  const issuer = {
    url,
    firstKey,
    env: { AUTH_ISSUER: url, AUTH_AUDIENCE: AUDIENCE },
    requestedPaths: [],
    /** While this is true, every connection is closed without a response. */
    isDown: false,
    /** Publishes `keys` in place of the previous ones, and signs with the first. */
    setKeys(...keys) {
      handleRequest = createProvider(url, keys).callback();
    },
    /** Returns an access token for `subject` from the token endpoint. */
    async requestToken(subject, audience = AUDIENCE) {
      const response = await fetch(`${url}/token`, {
        method: 'POST',
        headers: { Authorization: `Basic ${btoa(`${encodeURIComponent(subject)}:secret`)}` },
        body: new URLSearchParams({ grant_type: 'client_credentials', resource: audience }),
      });
      const body = await response.json();
      if (!response.ok) throw new Error(`The token request failed: ${JSON.stringify(body)}`);
      return body.access_token;
    },
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
  return issuer;
}
