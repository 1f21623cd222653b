import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { getOperatorPorts } from '@backstitch/stack/native/ports';
import { createServicePrograms } from '@backstitch/stack/native/services';
import { expect, onTestFinished } from 'vitest';

/** Starts a Node process that ends with the current test at the latest. It resolves when `readyUrl` answers with a 2xx. */
export async function startProcess(args, readyUrl, options = {}) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'], ...options });
  const exit = once(child, 'exit');
  async function stopProcess() {
    child.kill();
    await exit;
  }
  onTestFinished(stopProcess);
  await expect.poll(async () => (await fetch(readyUrl)).ok).toBe(true);
  return stopProcess;
}

/**
 * Starts a second replica of `service` for the stack with `config`, with the public port `port`. It runs the code of
 * this checkout, which is the copy's code before the generation.
 */
export function startOldReplica(service, config, port, overrides) {
  const twoReplicas = { ...config, replicas: 2 };
  const programs = createServicePrograms(twoReplicas, { ...overrides, PORT: String(port) });
  const [{ args, env }] = programs
    .find(({ name, replica }) => name === service && replica === 1)
    .createCommands();
  const readyUrl = `http://127.0.0.1:${getOperatorPorts(service, twoReplicas)[1]}/readyz`;
  return startProcess([args.at(-1)], readyUrl, { env });
}
