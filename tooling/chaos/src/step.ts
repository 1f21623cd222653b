import type { ParticipantName } from '@backstitch/contracts';
import type { ComponentName, CrashPoint, FaultInput } from '@backstitch/operator-api';
import { describeFault } from '@backstitch/operator-api';

interface Span {
  atMs: number;
  forMs: number;
}

/** Without `replica`, a step affects every replica. */
export type FaultStep = Span & { type: 'fault'; fault: FaultInput; replica?: number };
export type CrashStep = Span & { type: 'crash'; target: ParticipantName; replica: number; point: CrashPoint };
export type KillStep = Span & { type: 'kill'; target: ComponentName; replica?: number };
/** Dumps the database of `target` at `atMs`, and loads the dump back `forMs` later. */
export type RestoreStep = Span & {
  type: 'restore';
  target: ParticipantName;
  /** Every replica of `target` is down while the dump is loaded. */
  isKilled: boolean;
  /** Kafka also loses the topic of `target`, so that the service cannot recover by itself. */
  deletesOwnTopic: boolean;
};
/** Pauses `target` for `forMs`, and then deletes every record of `topic`, which it consumes. */
export type DeletionStep = Span & { type: 'deletion'; target: ParticipantName; topic: string };
export type DataLossStep = RestoreStep | DeletionStep;
export type Step = FaultStep | CrashStep | KillStep | DataLossStep;

export interface RestoreResult {
  /** A lower bound on the transactions with events that the service committed after the dump, and that loading it removed. */
  hits: number;
  killedProcessCount: number;
  /** The records that Kafka deleted from the service's topic, of those published after the dump. */
  deletedRecordCount: number;
  /** The service ended in the phase `blocked`, and `saga reconcile` was run. */
  wasReconciled: boolean;
}

/** `hits` counts the calls or messages that a fault affected, the processes that were killed, or the records deleted unread. */
export type PerformedStep = (Exclude<Step, RestoreStep> & { hits: number }) | (RestoreStep & RestoreResult);

export function isDataLossStep(step: Step): step is DataLossStep {
  return step.type === 'restore' || step.type === 'deletion';
}

export function describeStep(step: Step): string {
  if (step.type === 'deletion') return `delete the records of ${step.topic} while ${step.target} is paused`;
  if (step.type === 'restore') {
    const deletion = step.deletesOwnTopic ? ', without its Kafka records' : '';
    return `restore ${step.target} while it is ${step.isKilled ? 'killed' : 'running'}${deletion}`;
  }
  const replica = step.replica === undefined ? '' : ` ${step.replica}`;
  const duration = `for ${(step.forMs / 1_000).toFixed(1)} s`;
  if (step.type === 'kill') return `kill ${step.target}${replica} ${duration}`;
  if (step.type === 'crash') return `crash ${step.target}${replica} ${step.point}`;
  return `${describeFault(step.fault)}${replica && ` on replica${replica}`} ${duration}`;
}
