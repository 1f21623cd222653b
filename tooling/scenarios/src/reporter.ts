import { type ConsoleClient, createNewStepsFilter } from '@backstitch/client';
import type { ScenarioLine } from '@backstitch/operator-api';
import pWaitFor from 'p-wait-for';

type Falsy = false | null | undefined;
export type LineListener = (line: ScenarioLine) => void;

const POLL_INTERVAL_MS = 100;
const REMINDER_INTERVAL_MS = 5_000;
/** Long enough for Kafka to restart on a busy machine. */
const WAIT_TIMEOUT_MS = 60_000;

/** Emits a scenario's output lines. While it waits, it also emits the new timeline steps of the followed orders. */
export class ScenarioReporter {
  readonly client: ConsoleClient;
  protected readonly emitLine: LineListener;
  protected signal: AbortSignal;
  readonly #followed = new Map<string, ReturnType<typeof createNewStepsFilter>>();

  constructor(client: ConsoleClient, emitLine: LineListener, signal: AbortSignal) {
    this.client = client;
    this.emitLine = emitLine;
    this.signal = signal;
  }

  reportMessage(text: string, type: 'note' | 'broke' | 'healed' = 'note'): void {
    this.emitLine({ type, atMs: Date.now(), text });
  }

  /**
   * Emits a check, and throws unless it `passed`. `text` states the observed value, so it is accurate in both cases.
   */
  reportCheck(passed: boolean, text: string): void {
    this.emitLine({ type: 'check', atMs: Date.now(), text, passed });
    if (!passed) throw new Error(`Not as expected: ${text}`);
  }

  /** Polls `getResult`, and returns its first truthy value. `description` completes "waiting for". */
  waitUntil<Result>(description: string, getResult: () => Promise<Result | Falsy>): Promise<Result> {
    const reportWaiting = (): void => this.reportMessage(`Still waiting for ${description}.`);
    const reminder = setInterval(reportWaiting, REMINDER_INTERVAL_MS);
    const message = `Timed out after ${WAIT_TIMEOUT_MS / 1_000} s waiting for ${description}.`;
    const options = { interval: POLL_INTERVAL_MS, timeout: { milliseconds: WAIT_TIMEOUT_MS, message } };
    return pWaitFor(async () => {
      this.signal.throwIfAborted();
      const result = await getResult();
      await this.reportNewSteps();
      return result ? pWaitFor.resolveWith(result) : false;
    }, options).finally(() => clearInterval(reminder));
  }

  async waitForDuration(durationMs: number): Promise<void> {
    const endMs = performance.now() + durationMs;
    await this.waitUntil('time to pass', async () => performance.now() >= endMs);
  }

  protected followOrder(orderId: string): void {
    this.#followed.set(orderId, createNewStepsFilter());
  }

  async reportNewSteps(): Promise<void> {
    for (const [orderId, filterNewSteps] of this.#followed) {
      for (const step of filterNewSteps((await this.client.getTimeline(orderId)).steps)) {
        this.emitLine({ type: 'step', atMs: step.lastAtMs ?? step.atMs, text: step.summary, orderId, step });
      }
    }
  }
}
