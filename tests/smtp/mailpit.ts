import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import getPort from 'get-port';
import { expect } from 'vitest';
import { LOOPBACK, startExternalServer } from '../support/external-server.ts';
import { issueCertificate } from '../support/secure-servers.ts';

export const PASSWORD = 'hunter2/@#%secret';

/** Starts Mailpit on loopback. With `isSecure`, it requires STARTTLS and the login `shop` with PASSWORD. */
export async function startMailpit({ isSecure = false, args = [], env = {} } = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'backstitch-mailpit-'));
  const [smtpPort, httpPort] = [await getPort({ host: LOOPBACK }), await getPort({ host: LOOPBACK })];
  const tls = isSecure ? await issueCertificate(join(directory, 'tls')) : undefined;
  const secureEnv = tls && {
    MP_SMTP_AUTH: `shop:${PASSWORD}`,
    MP_SMTP_REQUIRE_STARTTLS: 'true',
    MP_SMTP_TLS_CERT: join(tls.directory, 'server.crt'),
    MP_SMTP_TLS_KEY: join(tls.directory, 'server.key'),
  };
  const stopServer = await startExternalServer(
    'mailpit',
    [
      `--smtp=${LOOPBACK}:${smtpPort}`,
      `--listen=${LOOPBACK}:${httpPort}`,
      `--database=${join(directory, 'mailpit.db')}`,
      '--disable-version-check',
      '--smtp-disable-rdns',
      '--enable-chaos',
      ...args,
    ],
    [smtpPort, httpPort],
    { ...secureEnv, ...env },
  );

  async function callApi(path: string, options = {}) {
    const response = await fetch(`http://${LOOPBACK}:${httpPort}/api/v1${path}`, options);
    expect(response.status).toBe(200);
    return response.json();
  }

  return {
    smtpPort,
    caFile: tls?.caFile,
    /** Returns the server's SMTP_URL, with the user `shop` if there is a `password`. */
    getUrl(password?: string, parameters = {}) {
      const credentials = password === undefined ? '' : `shop:${encodeURIComponent(password)}@`;
      const query = Object.entries(parameters).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
      return `smtp://${credentials}${LOOPBACK}:${smtpPort}?${query.join('&')}`;
    },
    /** Returns every stored copy of the confirmation of `orderId`. */
    async findMessages(orderId: string) {
      const { messages } = await callApi(`/search?query=${encodeURIComponent(`"${orderId}"`)}`);
      return Promise.all(messages.map(({ ID }) => callApi(`/message/${ID}`)));
    },
    /** Makes each stage in `codeByStage` (`Sender`, `Recipient` or `Authentication`) fail with its code, and no other. */
    setFailures(codeByStage) {
      const triggers = Object.entries(codeByStage).map(([stage, ErrorCode]) => [
        stage,
        { ErrorCode, Probability: 100 },
      ]);
      return callApi('/chaos', { method: 'PUT', body: JSON.stringify(Object.fromEntries(triggers)) });
    },
    async stop() {
      await stopServer();
      rmSync(directory, { recursive: true });
    },
  };
}

export type Mailpit = Awaited<ReturnType<typeof startMailpit>>;
