import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createEndpoint, UnreachableError } from '@backstitch/client';
import {
  type Fault,
  type FaultInput,
  isProvider,
  type ProcessStatus,
  type ServiceName,
} from '@backstitch/operator-api';
import type { Stack } from '@backstitch/stack';
import { createSupervisorClient } from '@backstitch/stack/supervisor/client';
import pWaitFor from 'p-wait-for';
import type { CrashStep, FaultStep, KillStep } from './step.ts';

const POLL_INTERVAL_MS = 250;
/** `withFault` deletes its fault to read `hits`. The fault expires this much later if that request fails. */
const EXPIRY_MARGIN_SECONDS = 2;

/** Ignores an `UnreachableError`. A process that is down accepts no fault, and has lost its hit counts. */
function ignoreUnreachable(error: unknown): undefined {
  if (error instanceof UnreachableError) return undefined;
  throw error;
}

export function listProcesses(stack: Stack): Promise<ProcessStatus[]> {
  return createSupervisorClient(stack.urls.supervisor, stack.env.ADMIN_TOKEN).listProcesses();
}

async function listTargetProcesses(stack: Stack, step: CrashStep | KillStep): Promise<ProcessStatus[]> {
  const processes = await listProcesses(stack);
  return processes.filter(
    ({ name, replica }) => name === step.target && replica === (step.replica ?? replica),
  );
}

/**
 * Injects `fault` into the process at `url` while `action` runs. Returns its hits, or undefined if the process lost
 * it.
 */
export async function withFault(
  stack: Stack,
  url: string,
  fault: FaultInput,
  forMs: number,
  action: () => Promise<unknown>,
): Promise<number | undefined> {
  const replica = createEndpoint(url, { token: stack.env.ADMIN_TOKEN });
  const path = `/faults/${randomUUID()}`;
  const body = { ...fault, seconds: forMs / 1_000 + EXPIRY_MARGIN_SECONDS };
  await replica.call('PUT', path, { body }).catch(ignoreUnreachable);
  await action();
  const ended = await replica.call<{ faults: Fault[] }>('DELETE', path).catch(ignoreUnreachable);
  return ended?.faults[0]?.hits;
}

async function injectFault(stack: Stack, { fault, replica, forMs }: FaultStep): Promise<number> {
  const service = isProvider(fault.target) ? 'providers' : (fault.target as ServiceName);
  const urls = stack.operatorUrls[service].filter((_, index) => index === (replica ?? index));
  const hits = await Promise.all(urls.map((url) => withFault(stack, url, fault, forMs, () => sleep(forMs))));
  return hits.reduce<number>((sum, count = 0) => sum + count, 0);
}

async function injectCrash(stack: Stack, step: CrashStep): Promise<number> {
  const { target, replica, point, forMs } = step;

  const getPid = async (): Promise<number | null | undefined> =>
    (await listTargetProcesses(stack, step))[0]?.pid;
  const initialPid = await getPid();
  if (!initialPid) return 0;
  const url = String(stack.operatorUrls[target][replica]);
  const hitCount = await withFault(stack, url, { target, kind: 'crash', point }, forMs, async () => {
    const timeout = { milliseconds: forMs, fallback: () => {} };
    await pWaitFor(async () => (await getPid()) !== initialPid, { interval: POLL_INTERVAL_MS, timeout });
  });
  return hitCount === undefined && (await getPid()) !== initialPid ? 1 : 0;
}

async function killAndRestart(stack: Stack, step: KillStep): Promise<number> {
  const { target, replica, forMs } = step;
  const running = (await listTargetProcesses(stack, step)).filter(({ state }) => state === 'running');
  await stack.kill(target, { replica });
  await sleep(forMs);
  await stack.start(target, { replica });
  return running.length;
}

/** Performs `step` and undoes it. Returns its hits. */
export function performStep(stack: Stack, step: FaultStep | CrashStep | KillStep): Promise<number> {
  if (step.type === 'fault') return injectFault(stack, step);
  return step.type === 'crash' ? injectCrash(stack, step) : killAndRestart(stack, step);
}
