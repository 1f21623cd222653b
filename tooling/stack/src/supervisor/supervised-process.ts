import { type StdioOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { computeBackoffMs } from '@backstitch/messaging/backoff';
import type { ProcessStatus } from '@backstitch/operator-api/components';
import { getProcessIdentity, killProcessTree, type ProcessIdentity, sendSignal } from './processes.ts';
import type { Command, Program, SupervisorEnvironment } from './program.ts';
import { FREEZE_TIMEOUT_MS, watchHeartbeat } from './watchdog.ts';

const INITIAL_BACKOFF_MS = 100;
const MAX_BACKOFF_MS = 2_000;
/** The backoff is reset after a process has run this long, because it did not crash at startup. */
const STABLE_AFTER_MS = 5_000;
/** The time between the stop signal and SIGKILL. A service's graceful shutdown takes up to 8 s. */
const STOP_TIMEOUT_MS = 10_000;
const SUCCESS = 'exit code 0';

/** Runs `program`, and restarts it with a backoff whenever it exits, until `kill` or `stop` is called. */
export class SupervisedProcess {
  readonly program: Program;
  #exitCount = 0;
  #process: ProcessIdentity | undefined;
  #downUntilMs: number | null = null;
  readonly #environment: SupervisorEnvironment;
  /** Defined while the program should run. Aborting it ends the restart loop. */
  #runController: AbortController | undefined;
  #runLoop: Promise<void> = Promise.resolve();
  #restartTimer: NodeJS.Timeout | undefined;

  constructor(program: Program, environment: SupervisorEnvironment) {
    this.program = program;
    this.#environment = environment;
  }

  getStatus(): ProcessStatus {
    const { name, replica } = this.program;
    const state = !this.#runController ? 'killed' : this.#process ? 'running' : 'restarting';
    const pid = this.#process?.pid ?? null;
    return { name, replica, state, pid, deaths: this.#exitCount, downUntilMs: this.#downUntilMs };
  }

  async start(): Promise<void> {
    if (this.#runController) return;
    this.#cancelScheduledRestart();
    this.#runController = new AbortController();
    const signal = this.#runController.signal;
    // Wait for the previous process to exit, because it may still be bound to its port.
    const previous = this.#runLoop;
    this.#runLoop = previous.then(() => this.#runWithRestarts(signal));
    await previous;
  }

  /** Sends SIGKILL to the process tree. It stays down until `start` is called or, if given, for `seconds`. */
  async kill(seconds?: number): Promise<void> {
    this.#abortRunLoop();
    if (seconds !== undefined) {
      this.#downUntilMs = Math.round(Date.now() + seconds * 1_000);
      this.#restartTimer = setTimeout(() => this.start(), seconds * 1_000);
    }
    if (this.#process) {
      killProcessTree(this.#process);
      const duration = seconds === undefined ? 'until it is started' : `for ${seconds} s`;
      this.#log(`killed, and kept down ${duration}`);
    }
    await this.#runLoop;
  }

  /** Sends the program's stop signal, and SIGKILL after STOP_TIMEOUT_MS. */
  async stop(): Promise<void> {
    this.#abortRunLoop();
    if (this.#process) sendSignal(this.#process, this.program.stopSignal);
    const killTimer = setTimeout(() => this.kill(), STOP_TIMEOUT_MS);
    await this.#runLoop;
    clearTimeout(killTimer);
  }

  #abortRunLoop(): void {
    this.#cancelScheduledRestart();
    this.#runController?.abort();
    this.#runController = undefined;
  }

  #cancelScheduledRestart(): void {
    clearTimeout(this.#restartTimer);
    this.#downUntilMs = null;
  }

  async #runWithRestarts(signal: AbortSignal): Promise<void> {
    let crashCount = 0;
    while (!signal.aborted) {
      const startedAtMs = performance.now();
      const exitReason = await this.#runCommands(signal).catch((error: Error) => error.message);
      this.#exitCount += 1;
      if (signal.aborted) return;
      if (performance.now() - startedAtMs > STABLE_AFTER_MS) crashCount = 0;
      const backoffMs = computeBackoffMs(crashCount++, INITIAL_BACKOFF_MS, MAX_BACKOFF_MS);
      this.#log(`ended (${exitReason}), and starts again in ${backoffMs} ms`);
      await sleep(backoffMs, undefined, { signal: signal }).catch(() => {});
    }
  }

  /** Runs the program's commands in order until one fails, and returns the reason of the last exit. */
  async #runCommands(signal: AbortSignal): Promise<string> {
    for (const command of this.program.createCommands()) {
      const exitReason = await this.#runCommand(command);
      if (exitReason !== SUCCESS || signal.aborted) return exitReason;
    }
    return SUCCESS;
  }

  async #runCommand({ file, args, input, sendsHeartbeat, ...options }: Command): Promise<string> {
    const output = this.#environment.getOutputDescriptor(this.program.name);
    const stdin = input ? 'pipe' : 'ignore';
    const stdio: StdioOptions = [stdin, output, output, sendsHeartbeat ? 'ipc' : 'ignore'];
    const child = spawn(file, args, { ...options, stdio });
    using _watchdog = sendsHeartbeat ? watchHeartbeat(child, () => this.#killFrozenProcess()) : undefined;
    // A child that exits before it has read its input is reported through its exit code.
    child.stdin?.on('error', () => {}).end(input);
    this.#process = child.pid === undefined ? undefined : getProcessIdentity(child.pid);
    try {
      if (this.#process) this.#environment.onSpawn?.(this.program, this.#process);
      const [code, signalName] = await once(child, 'exit');
      return signalName ?? `exit code ${code}`;
    } finally {
      // If `onSpawn` failed the child still runs, and would conflict with its replacement.
      child.kill('SIGKILL');
      this.#process = undefined;
    }
  }

  #killFrozenProcess(): void {
    if (this.#process) killProcessTree(this.#process);
    this.#log(`was frozen for ${FREEZE_TIMEOUT_MS / 1_000} s, and is killed`);
  }

  #log(message: string): void {
    const { name, replica } = this.program;
    const line = { level: 'warn', time: Date.now(), replica, msg: `Supervisor: ${name} ${message}` };
    try {
      writeSync(this.#environment.getOutputDescriptor(name), `${JSON.stringify(line)}\n`);
    } catch {
      // A write error, such as a full disk, must not crash the supervisor.
    }
  }
}
