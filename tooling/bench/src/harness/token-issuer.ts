import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';

/** An issuer that serves only its discovery document and its keys, which is all that the services ask for. */
export interface TokenIssuer extends AsyncDisposable {
  env: Record<'AUTH_ISSUER' | 'AUTH_AUDIENCE', string>;
  /** Returns an RS256 access token for each of `customerCount` subjects. */
  createTokens(customerCount: number): Promise<string[]>;
}

const AUDIENCE = 'backstitch';
const HEADER = { alg: 'RS256', kid: 'benchmark' };

export async function startTokenIssuer(): Promise<TokenIssuer> {
  const { publicKey, privateKey } = await generateKeyPair(HEADER.alg);
  const keys = [{ ...(await exportJWK(publicKey)), ...HEADER }];
  const server = createServer((request, response) =>
    response.end(JSON.stringify(request.url === '/jwks' ? { keys } : { issuer, jwks_uri: `${issuer}/jwks` })),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const signToken = (sub: string): Promise<string> =>
    new SignJWT({ iss: issuer, aud: AUDIENCE, sub })
      .setProtectedHeader(HEADER)
      .setExpirationTime('1d')
      .sign(privateKey);
  return {
    env: { AUTH_ISSUER: issuer, AUTH_AUDIENCE: AUDIENCE },
    createTokens: (length) =>
      Promise.all(Array.from({ length }, (_, index) => signToken(`customer-${index}`))),
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  };
}
