import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { Agent, fetch } from 'undici';
import { runProgram } from '../compose/project.ts';
import { AUDIENCE, createProvider, createSigningKey } from '../support/issuer.ts';

/**
 * Starts an OpenID Connect issuer on the IP address `host`, with a self-signed certificate that it writes to `directory`.
 * A pod needs HTTPS, because the issuer is not on its loopback interface.
 */
export async function startHttpsIssuer(host, directory, disposables: AsyncDisposableStack) {
  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=issuer -addext subjectAltName=IP:${host}`;
  await runProgram('openssl', `${request} -keyout issuer.key -out issuer.crt`.split(' '), { cwd: directory });
  const [key, certificate] = ['issuer.key', 'issuer.crt'].map((name) =>
    readFileSync(join(directory, name), 'utf8'),
  );
  const server = createServer({ key, cert: certificate });
  await once(server.listen(0, host), 'listening');
  disposables.defer(() => server.close().closeAllConnections());
  const url = `https://${host}:${server.address().port}`;
  server.on('request', createProvider(url, [await createSigningKey()]).callback());

  const response = await fetch(`${url}/token`, {
    method: 'POST',
    headers: { Authorization: `Basic ${btoa('ada:secret')}` },
    body: new URLSearchParams({ grant_type: 'client_credentials', resource: AUDIENCE }),
    dispatcher: new Agent({ connect: { ca: certificate } }),
  });
  return {
    certificate,
    env: { AUTH_ISSUER: url, AUTH_AUDIENCE: AUDIENCE },
    customerHeaders: { authorization: `Bearer ${(await response.json()).access_token}` },
  };
}
