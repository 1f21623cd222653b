import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { vi } from 'vitest';

export const LOOPBACK = '127.0.0.1';

async function connectOnce(port: number) {
  const socket = connect(port, LOOPBACK);
  await once(socket, 'connect');
  socket.destroy();
}

/** Runs `command`, and waits until it listens on each of the loopback `ports`. Returns a function that kills it. */
export async function startExternalServer(command: string, args: string[], ports: number[], env = {}) {
  const server = spawn(command, args, { env: { ...process.env, ...env } });
  let output = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (chunk) => (output += chunk));
  const exit = once(server, 'close');
  async function stopServer() {
    server.kill('SIGKILL');
    await exit;
  }

  const earlyExit = exit.then(([exitCode]) => {
    throw new Error(`${command} exited with code ${exitCode} before it listened:\n${output}`);
  });
  const listening = vi.waitFor(() => Promise.all(ports.map(connectOnce)), { timeout: 90_000, interval: 50 });
  try {
    await Promise.race([listening, earlyExit]);
  } catch (error) {
    server.kill('SIGKILL');
    throw error;
  }
  return stopServer;
}
