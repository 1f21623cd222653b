import type { ComponentName } from '@backstitch/operator-api/components';
import type { ProcessIdentity } from './processes.ts';

export interface Command {
  file: string;
  args: string[];
  env: NodeJS.ProcessEnv;
  cwd?: string;
  uid?: number;
  gid?: number;
  input?: string;
  /** The process preloads heartbeat.ts, and is replaced if it stays frozen. */
  sendsHeartbeat?: boolean;
}

/** One replica of a component that the supervisor keeps running. */
export interface Program {
  name: ComponentName;
  /** The zero-based index of the replica. */
  replica: number;
  /** Returns the commands of one start: any preparation, then the server. The iterator advances only after a success. */
  createCommands(): Iterable<Command>;
  stopSignal: NodeJS.Signals;
}

/** The hooks that differ between a supervisor on the host and one in a container. */
export interface SupervisorEnvironment {
  /** Returns the file descriptor for the stdout and stderr of the component `name`. */
  getOutputDescriptor(name: ComponentName): number;
  onSpawn?(program: Program, process: ProcessIdentity): void;
}
