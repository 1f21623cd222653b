import { join } from 'node:path';
import { participantNames } from '@backstitch/contracts';
import type { ComponentName } from '@backstitch/operator-api/components';
import { repositoryRoot } from './native/layout.ts';
import type { Program } from './supervisor/program.ts';

/** V8's defaults assume one process on the machine. Here several processes share a few cores. */
const NODE_OPTIONS: string[] = [
  '--single-threaded-gc',
  '--heap-growing-percent=100',
  // A batch survives one scavenge, after which V8 would allocate all later batches in the old generation.
  '--no-allocation-site-pretenuring',
];

/** Order retains each request until its saga ends. */
const ORDER_NODE_OPTIONS: string[] = [
  // With a larger young generation, most requests are unreachable before the next scavenge.
  '--max-semi-space-size=64',
  // Incremental marking retains everything allocated during a cycle, which doubles the heap and costs more CPU.
  '--no-incremental-marking',
];

/** Returns the program for one `replica` of the service in services/`name`, which runs with `env`. */
export function createServiceProgram(name: ComponentName, replica: number, env: NodeJS.ProcessEnv): Program {
  const isParticipant = participantNames.some((participant) => participant === name);
  const entryPoint = isParticipant ? 'main-with-faults.ts' : 'main.ts';
  const main = join(repositoryRoot, 'services', name, 'src', entryPoint);
  const serviceOptions = name === 'order' ? ORDER_NODE_OPTIONS : ['--max-semi-space-size=16'];
  const heartbeat = import.meta.resolve('./supervisor/heartbeat.ts');
  const args = [...NODE_OPTIONS, ...serviceOptions, `--import=${heartbeat}`, main];
  return {
    name,
    replica,
    stopSignal: 'SIGTERM',
    createCommands: () => [{ file: process.execPath, args, env, sendsHeartbeat: true }],
  };
}
