import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { readActivity } from './processes.ts';

const POLL_OPTIONS = { timeout: 20_000 };

function startScript(script) {
  const child = spawn(process.execPath, ['-e', script]);
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

it('reads the CPU time and state of a busy, a stopped and an ended process', async () => {
  const child = startScript('for (;;);');
  await expect.poll(() => readActivity(child.pid).cpuMs, POLL_OPTIONS).toBeGreaterThan(300);
  expect(readActivity(child.pid).state).toBe('active');
  child.kill('SIGSTOP');
  await expect.poll(() => readActivity(child.pid).state, POLL_OPTIONS).toBe('stopped');
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(readActivity(child.pid)).toBeUndefined();
});

it('reads a blocked process as sleeping', async () => {
  const child = startScript('Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0)');
  await expect.poll(() => readActivity(child.pid).state, POLL_OPTIONS).toBe('sleeping');
});
