import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';

/**
 * Starts an OpenID provider that issues JWTs through the client credentials grant. `clients` maps each client id to its
 * `secret` and the `audience` of its tokens. `issuedTokens` collects every token, with its client and its expiry time.
 */
export async function startTokenServer(clients, lifetimeSeconds: number) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    clients: Object.entries(clients).map(([clientId, { secret }]) => ({
      client_id: clientId,
      client_secret: secret,
      grant_types: ['client_credentials'],
      response_types: [],
    })),
    ttl: { ClientCredentials: lifetimeSeconds },
    features: {
      devInteractions: { enabled: false },
      clientCredentials: { enabled: true },
      resourceIndicators: {
        defaultResource: (_context, { clientId }) => clients[clientId].audience,
        getResourceServerInfo: () => ({ scope: 'kafka', accessTokenFormat: 'jwt' }),
      },
    },
  });
  const issuedTokens = [];
  provider.on('grant.success', ({ body, oidc }) =>
    issuedTokens.push({
      clientId: oidc.client.clientId,
      value: body.access_token,
      scope: body.scope,
      expiresAtMs: Date.now() + body.expires_in * 1_000,
    }),
  );
  server.on('request', provider.callback());
  return { issuer, issuedTokens, stop: () => server.close().closeAllConnections() };
}
