import type { CrashPoint, Fault, FaultKind } from '@backstitch/operator-api';
import { faultRequestSchema, sabotageKinds } from '@backstitch/operator-api';
import { HttpProblem, validateRequestValue } from '@backstitch/runtime';
import { Router } from 'express';
import pWaitFor from 'p-wait-for';

/** Describes a call or an event. A fault that sets one of these fields matches only if the values are equal. */
export type FaultContext = Partial<Pick<Fault, 'target' | 'orderId' | 'operation' | 'point' | 'from'>>;

/** The active faults of one process. They are in memory, so a restart ends them. */
export interface FaultRegistry {
  /** Empty unless faults are enabled. */
  readonly routes: Router[];
  listFaults(): Fault[];
  isEmpty(): boolean;
  /** Returns a fault of `kind` that matches `context`, with the probability `rate`, and increments its `hits`. */
  triggerMatchingFault(kind: FaultKind, context?: FaultContext): Fault | undefined;
  /** Sends SIGKILL to this process if a crash fault matches `point` and one of `orderIds`. That also ends the fault. */
  triggerCrash(point: CrashPoint, orderIds: (string | undefined)[]): void;
  waitUntilEnded(fault: Fault, signal: AbortSignal): Promise<void>;
  onAdded(listener: (fault: Fault) => void): void;
}

const MAX_FAULTS = 100;
const FILTER_FIELDS = ['orderId', 'operation', 'point', 'from'] as const;

export function createFaultRegistry(enabled: boolean): FaultRegistry {
  const faults = new Map<string, Fault>();
  /** Values of `performance.now()`. `endsAtMs` is only for display, since the wall clock can step. */
  const expiryTimesMs = new WeakMap<Fault, number>();
  const listeners: ((fault: Fault) => void)[] = [];

  function listFaults(): Fault[] {
    for (const fault of faults.values())
      if ((expiryTimesMs.get(fault) ?? Infinity) <= performance.now()) faults.delete(fault.id);
    return [...faults.values()];
  }

  function triggerMatchingFault(kind: FaultKind, context: FaultContext = {}): Fault | undefined {
    if (faults.size === 0) return undefined;
    const triggeredFault = listFaults().find(
      (fault) =>
        fault.kind === kind &&
        (context.target ?? fault.target) === fault.target &&
        FILTER_FIELDS.every((field) => fault[field] === undefined || fault[field] === context[field]) &&
        Math.random() < fault.rate,
    );
    if (triggeredFault !== undefined) triggeredFault.hits++;
    return triggeredFault;
  }

  const router = Router()
    .put('/faults/:id', (request, response) => {
      if (listFaults().length >= MAX_FAULTS)
        throw new HttpProblem(409, `At most ${MAX_FAULTS} faults can be active. Clear some.`);
      const requestedFault = validateRequestValue(faultRequestSchema, request.body);
      const fault: Fault = {
        ...requestedFault,
        id: request.params.id,
        endsAtMs: Date.now() + Math.round(requestedFault.seconds * 1_000),
        sabotage: sabotageKinds.some((kind) => kind === requestedFault.kind),
        hits: 0,
      };
      faults.set(fault.id, fault);
      expiryTimesMs.set(fault, performance.now() + fault.seconds * 1_000);
      for (const listener of listeners) listener(fault);
      response.json(fault);
    })
    .delete('/faults{/:id}', (request, response) => {
      const removedFaults = listFaults().filter(({ id }) => id === (request.params.id ?? id));
      for (const { id } of removedFaults) faults.delete(id);
      response.json({ faults: removedFaults });
    });

  return {
    routes: enabled ? [router] : [],
    listFaults,
    isEmpty: () => faults.size === 0,
    triggerMatchingFault,
    triggerCrash(point, orderIds) {
      if (orderIds.some((orderId) => triggerMatchingFault('crash', { point, orderId })))
        process.kill(process.pid, 'SIGKILL');
    },
    waitUntilEnded: (fault, signal) =>
      pWaitFor(() => !listFaults().includes(fault), { interval: 25, signal }),
    onAdded: (listener) => void listeners.push(listener),
  };
}
