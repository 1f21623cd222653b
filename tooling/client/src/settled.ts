import type { AuditReport, Health } from '@backstitch/operator-api';
import pWaitFor from 'p-wait-for';
import type { ConsoleClient } from './console.ts';

const POLL_INTERVAL_MS = 250;

/** Returns whether all orders are final, and no service has an event or a job left to process. */
function isDrained({ orders, services }: Health): boolean {
  const idle = services.every(
    ({ name, lag, backlog }) =>
      name === 'providers' || (lag === 0 && backlog?.outbox === 0 && backlog.jobs === 0),
  );
  return idle && orders !== null && Object.values(orders.unfinished).every((count) => count === 0);
}

/**
 * Returns whether the stack drained within `timeoutMs`. It checks at least once. A check in progress at the
 * timeout is completed, and its result counts.
 */
export function waitUntilDrained(client: ConsoleClient, timeoutMs: number): Promise<boolean> {
  return pollUntil(async () => isDrained(await client.getHealth()), Boolean, performance.now() + timeoutMs);
}

/** Audits after the stack has drained, and repeats while the verdict is `unsettled`, for up to `timeoutMs`. */
export function waitForSettledAudit(client: ConsoleClient, timeoutMs: number): Promise<AuditReport> {
  const deadlineMs = performance.now() + timeoutMs;
  const runAudit = (): Promise<AuditReport> =>
    waitUntilDrained(client, deadlineMs - performance.now()).then(() => client.runAudit());
  return pollUntil(runAudit, ({ verdict }) => verdict !== 'unsettled', deadlineMs);
}

/** Returns the first result of `read` that satisfies `isDone`, or the first one after `deadlineMs`. */
function pollUntil<T>(read: () => Promise<T>, isDone: (value: T) => boolean, deadlineMs: number): Promise<T> {
  const checkResult = async () => {
    const value = await read();
    return (isDone(value) || performance.now() > deadlineMs) && pWaitFor.resolveWith(value);
  };
  return pWaitFor(checkResult, { interval: POLL_INTERVAL_MS });
}
