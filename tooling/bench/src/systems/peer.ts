import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runQuery } from '@backstitch/chaos/sql';
import { standardWorkload } from '@backstitch/load';
import { startStack } from '@backstitch/stack';
import { claimPortBlock, getPort } from '@backstitch/stack/native/ports';
import pWaitFor from 'p-wait-for';
import { CATALOG_ROWS } from '../harness/catalog.ts';
import { logProgress } from '../harness/progress.ts';
import {
  createLoadTracker,
  getStackRootProcesses,
  type SystemUnderTest,
} from '../harness/system-under-test.ts';
import { auditPeer } from './peer-audit.ts';

export interface Program {
  name: string;
  command: [file: string, ...args: string[]];
  env?: Record<string, string>;
  /** A URL that responds with 200 once the program is ready. */
  readyUrl: string;
}

/** Returns a peer's programs in start order. `port` is for its HTTP API, and the next ten ports are also free. */
export type Peer = (options: { port: number; dataDirectory: string }) => Program[];

const READY_TIMEOUT_MS = 90_000;

export function createShopProgram(main: string, port: number, env?: Program['env']): Program {
  const readyUrl = `http://127.0.0.1:${port}/readyz`;
  return { name: 'shop', command: [process.execPath, main], env, readyUrl };
}

async function waitUntilReady({ name, readyUrl }: Program, child: ChildProcess): Promise<void> {
  const message = `${name} was not ready within ${READY_TIMEOUT_MS} ms.`;
  async function isReady(): Promise<boolean> {
    if (child.exitCode !== null) throw new Error(`${name} exited with code ${child.exitCode}.`);
    return (await fetch(readyUrl).catch(() => undefined))?.ok ?? false;
  }
  await pWaitFor(isReady, { interval: 100, timeout: { milliseconds: READY_TIMEOUT_MS, message } });
}

/** Runs `measure` on `peer`, with Backstitch's PostgreSQL and providers, and then audits the peer's database. */
export async function withPeer<Result>(
  peer: Peer,
  measure: (system: SystemUnderTest) => Promise<Result>,
): Promise<Result> {
  const stack = await startStack({ parts: ['postgres', 'providers'] });
  const block = await claimPortBlock();
  const port = getPort('order', block);
  const dataDirectory = mkdtempSync(join(tmpdir(), 'backstitch-peer-'));
  const loads = createLoadTracker(`http://127.0.0.1:${port}`);
  const children: ChildProcess[] = [];
  function cleanUp(): void {
    for (const child of children) child.kill('SIGKILL');
    rmSync(dataDirectory, { recursive: true, force: true, maxRetries: 5 });
  }
  process.once('exit', cleanUp);

  try {
    const databaseUrl = await stack.createDatabase('shop');
    await runQuery(databaseUrl, readFileSync(join(import.meta.dirname, '../shop/schema.sql'), 'utf8'));
    await runQuery(databaseUrl, `INSERT INTO products ${CATALOG_ROWS}`, [standardWorkload.skus]);
    const rootProcesses = await getStackRootProcesses(stack);
    const env = {
      NODE_ENV: 'production',
      DO_NOT_TRACK: '1',
      PORT: String(port),
      DATABASE_URL: databaseUrl,
      PROVIDERS_URL: stack.urls.providers,
      GATEWAY_API_KEY: stack.gatewayApiKey,
    };
    for (const program of peer({ port, dataDirectory })) {
      const [file, ...args] = program.command;
      const childEnv = { ...env, ...program.env };
      const child = spawn(file, args, { cwd: dataDirectory, env: childEnv, stdio: ['ignore', 2, 2] });
      children.push(child);
      await once(child, 'spawn');
      rootProcesses.set(Number(child.pid), program.name);
      await waitUntilReady(program, child);
    }

    const result = await measure({ load: loads.load, getRootProcesses: async () => rootProcesses });
    const orders = await auditPeer(databaseUrl, stack.getDatabaseUrl('providers'), await loads.stopLoads());
    logProgress(`Audited ${orders} orders: pass`);
    return result;
  } finally {
    await loads.stopLoads();
    cleanUp();
    process.off('exit', cleanUp);
    block.release();
    await stack.stop();
  }
}
