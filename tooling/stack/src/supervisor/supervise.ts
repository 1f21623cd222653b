import { once } from 'node:events';
import type { ComponentName } from '@backstitch/operator-api/components';
import { booleanVariable, logVariables, readConfig } from '@backstitch/runtime/config';
import { accessVariables, createOperatorGuard } from '@backstitch/runtime/http/access';
import { startHttpServer } from '@backstitch/runtime/http/server';
import { createLogger } from '@backstitch/runtime/telemetry/log';
import { z } from 'zod';
import { createControlRoutes } from './control.ts';
import type { Program, SupervisorEnvironment } from './program.ts';
import { SupervisedProcess } from './supervised-process.ts';

export interface SupervisorOptions extends SupervisorEnvironment {
  programs: Program[];
  /** The components to start immediately. The others start on a request to the control port. */
  initialComponents: readonly ComponentName[];
  control: { host: string; port: number };
  signal: AbortSignal;
}

const STOPPED_LAST: ComponentName[] = ['kafka', 'postgres'];

/** Returns a controller that is aborted on SIGTERM, SIGINT or SIGHUP. */
export function abortOnSignals(): AbortController {
  const controller = new AbortController();
  for (const name of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(name, () => controller.abort());
  return controller;
}

/** Runs `programs` and serves the control port. When `signal` is aborted, stops all programs and resolves. */
export async function runSupervisor(options: SupervisorOptions): Promise<void> {
  const { programs, initialComponents, control, signal } = options;
  const config = readConfig(z.object({ ...logVariables, ...accessVariables, FAULTS: booleanVariable }));
  const processes = programs.map((program) => new SupervisedProcess(program, options));
  await startHttpServer({
    ...control,
    log: createLogger('supervisor', config.LOG_LEVEL),
    guards: createOperatorGuard(config, control.host),
    routes: [createControlRoutes(processes, config.FAULTS, signal)],
  });

  if (signal.aborted) return;
  for (const supervised of processes)
    if (initialComponents.includes(supervised.program.name)) void supervised.start();
  await once(signal, 'abort');

  // The services need Kafka and PostgreSQL during their graceful shutdown.
  for (const isLast of [false, true]) {
    const group = processes.filter(({ program }) => STOPPED_LAST.includes(program.name) === isLast);
    await Promise.all(group.map((supervised) => supervised.stop()));
  }
}
