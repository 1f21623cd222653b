import type { Logger } from './telemetry/log.ts';

const STOP_TIMEOUT_MS = 7_000;

/** The graceful shutdown of a process. */
export interface Lifecycle {
  /** Aborted when the process receives SIGTERM or SIGINT. */
  readonly stopSignal: AbortSignal;
  /** Registers `hook` to run at shutdown. Hooks are awaited one at a time, in reverse order of registration. */
  onStop(hook: () => unknown): void;
}

/**
 * Installs the process's signal handlers. SIGTERM and SIGINT run the stop hooks for at most `STOP_TIMEOUT_MS`, and
 * then exit with code 0. An uncaught exception is written to `log`, and exits with code 1.
 */
export function createLifecycle(log: Logger): Lifecycle {
  const stopController = new AbortController();
  const stopHooks: (() => unknown)[] = [];

  async function stopProcess(): Promise<void> {
    if (stopController.signal.aborted) return;
    stopController.abort();
    log.info('stopping');
    // All accepted work is already committed, so an incomplete shutdown only causes a redelivery.
    setTimeout(() => {
      log.warn(`the shutdown timed out after ${STOP_TIMEOUT_MS} ms; the next start resumes unfinished work`);
      process.exit(0);
    }, STOP_TIMEOUT_MS);
    for (const hook of stopHooks.toReversed()) await hook();
    log.info('stopped');
    process.exit(0);
  }

  process.on('SIGTERM', stopProcess).on('SIGINT', stopProcess);
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'crashed');
    process.exit(1);
  });
  return { stopSignal: stopController.signal, onStop: (hook) => void stopHooks.push(hook) };
}
