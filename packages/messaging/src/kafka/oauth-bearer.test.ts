import { expect, it } from 'vitest';
import { createOAuthBearerMechanism } from './oauth-bearer.ts';

it('sends the token and the extensions in the format of RFC 7628', async () => {
  const extensions = { logicalCluster: 'lkc-1', identityPoolId: 'pool-1' };
  const mechanism = createOAuthBearerMechanism({ getToken: async () => 'a.b.c', extensions });
  let bytes: Buffer;
  async function saslAuthenticate({ request }) {
    bytes = request.encode();
  }
  await mechanism.authenticationProvider({ saslAuthenticate }).authenticate();
  expect(bytes.readInt32BE()).toBe(bytes.length - 4);
  expect(bytes.toString('utf8', 4)).toBe(
    'n,,\x01auth=Bearer a.b.c\x01logicalCluster=lkc-1\x01identityPoolId=pool-1\x01\x01',
  );
});
