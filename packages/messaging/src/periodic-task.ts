/** A handle on a task that `startPeriodicTask` runs. */
export interface PeriodicTask {
  /** Runs the task now or, if it is running, once more immediately afterwards. */
  wake(): void;
  /** Aborts the task's signal, cancels later runs, and waits for the active run. */
  stop(): Promise<void>;
}

/**
 * Runs `task` repeatedly, `intervalMs` after the previous run ended, and never concurrently. If `task` resolves to
 * true, it runs again immediately. A rejection is passed to `onError`.
 */
export function startPeriodicTask(
  intervalMs: number,
  task: (stopping: AbortSignal) => Promise<boolean | undefined>,
  onError: (error: unknown) => void,
): PeriodicTask {
  const stopping = new AbortController();
  let activeRun: Promise<void> | undefined;
  let isRunRequested = false;
  const timer = setTimeout(wake, intervalMs);

  async function runWhileRequested(): Promise<void> {
    try {
      while (isRunRequested && !stopping.signal.aborted) {
        isRunRequested = false;
        if (await task(stopping.signal)) isRunRequested = true;
      }
    } catch (error) {
      if (!stopping.signal.aborted) onError(error);
    }
    activeRun = undefined;
    if (!stopping.signal.aborted) timer.refresh();
  }

  function wake(): void {
    isRunRequested = true;
    activeRun ??= Promise.resolve().then(runWhileRequested);
  }

  async function stop(): Promise<void> {
    stopping.abort();
    clearTimeout(timer);
    await activeRun;
  }

  return { wake, stop };
}
