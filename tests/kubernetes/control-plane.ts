import { spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import getPort from 'get-port';
import { Agent, fetch } from 'undici';
import { vi } from 'vitest';
import { runProgram } from '../compose/project.ts';
import { LOOPBACK, startExternalServer } from '../support/external-server.ts';

const CONTROLLERS = [
  'deployment',
  'replicaset',
  'job',
  'endpointslice',
  'disruption',
  'serviceaccount',
  'garbagecollector',
  'persistentvolume-binder',
];

const toFlags = (options) => Object.entries(options).map(([name, value]) => `--${name}=${value}`);

/** Starts etcd, kube-apiserver and kube-controller-manager on loopback, and registers their cleanup in `disposables`. */
export async function startControlPlane(disposables: AsyncDisposableStack) {
  const directory = mkdtempSync(join(tmpdir(), 'backstitch-kubernetes-'));
  disposables.defer(() => rmSync(directory, { recursive: true }));
  function writeFile(name, content) {
    writeFileSync(join(directory, name), content);
    return join(directory, name);
  }

  const [etcdPort, etcdPeerPort, apiPort] = [await getPort(), await getPort(), await getPort()];
  const etcdUrl = `http://${LOOPBACK}:${etcdPort}`;
  const etcdFlags = toFlags({
    'data-dir': join(directory, 'etcd'),
    'listen-client-urls': etcdUrl,
    'advertise-client-urls': etcdUrl,
    'listen-peer-urls': `http://${LOOPBACK}:${etcdPeerPort}`,
    'unsafe-no-fsync': true,
  });
  disposables.defer(await startExternalServer('etcd', etcdFlags, [etcdPort]));

  const token = randomUUID();
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const keyPath = writeFile('service-account.key', privateKey.export({ type: 'sec1', format: 'pem' }));
  const server = `https://${LOOPBACK}:${apiPort}`;
  const apiFlags = toFlags({
    'etcd-servers': etcdUrl,
    'bind-address': LOOPBACK,
    'advertise-address': LOOPBACK,
    'endpoint-reconciler-type': 'none',
    'secure-port': apiPort,
    'cert-dir': directory,
    'token-auth-file': writeFile('tokens.csv', `${token},admin,admin,system:masters\n`),
    'service-account-issuer': server,
    'service-account-key-file': keyPath,
    'service-account-signing-key-file': keyPath,
    'service-cluster-ip-range': '192.0.2.0/24',
  });
  disposables.defer(await startExternalServer('kube-apiserver', apiFlags, [apiPort]));

  const certificatePath = join(directory, 'apiserver.crt');
  // The server opens its port before it writes the certificate, and then the key.
  await vi.waitUntil(() => existsSync(join(directory, 'apiserver.key')), { timeout: 120_000 });
  const ca = readFileSync(certificatePath);
  const dispatcher = new Agent({ connect: { ca } });
  disposables.defer(() => dispatcher.destroy());

  /** Returns the JSON response of the API server. The error for a status other than 2xx has that `status`. */
  async function callApi(method, path, body?) {
    const contentType = method === 'PATCH' ? 'application/strategic-merge-patch+json' : 'application/json';
    const headers = {
      Authorization: `Bearer ${token}`,
      'Content-Type': contentType,
      Accept: 'application/json',
    };
    const response = await fetch(server + path, { method, headers, body: JSON.stringify(body), dispatcher });
    const text = await response.text();
    if (response.ok) return JSON.parse(text);
    throw Object.assign(new Error(`${method} ${path} failed: ${text}`), { status: response.status });
  }
  await vi.waitFor(() => callApi('GET', '/api/v1/namespaces/default'), { timeout: 120_000, interval: 200 });

  const kubeconfig = writeFile(
    'kubeconfig',
    JSON.stringify({
      apiVersion: 'v1',
      kind: 'Config',
      clusters: [{ name: 'test', cluster: { server, 'certificate-authority': certificatePath } }],
      users: [{ name: 'test', user: { token } }],
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
      'current-context': 'test',
    }),
  );
  const managerFlags = toFlags({
    kubeconfig,
    controllers: CONTROLLERS,
    'secure-port': 0,
    'leader-elect': false,
  });
  const manager = spawn('kube-controller-manager', managerFlags, { stdio: 'ignore' });
  await once(manager, 'spawn');
  disposables.defer(() => void manager.kill('SIGKILL'));

  // No variable of the developer's shell may point Helm or kubectl at another cluster.
  const env = { PATH: process.env.PATH, HOME: directory, KUBECONFIG: kubeconfig };
  return {
    directory,
    writeFile,
    callApi,
    runHelm: (...args) => runProgram('helm', args, { env }),
    runKubectl: (...args) => runProgram('kubectl', args, { env }),
  };
}
