import { join } from 'node:path';
import { logProgress } from '../harness/progress.ts';
import type { SystemUnderTest } from '../harness/system-under-test.ts';
import type { Settings } from '../settings.ts';
import { withBackstitch } from './backstitch.ts';
import { peersDirectory } from './install.ts';
import { createShopProgram, type Peer, withPeer } from './peer.ts';
import { createRestatePeer } from './restate.ts';

/** The systems in run order. The peers come first, because the faster one determines the rate of the busy latency. */
export const systemNames = ['restate', 'dbos', 'backstitch', 'limit'] as const;
export type SystemName = (typeof systemNames)[number];

export function isPeer(name: SystemName): boolean {
  return name === 'restate' || name === 'dbos';
}

/** The in-flight counts that are tried for each system, to find its highest throughput. */
export const inFlightSweeps: Record<SystemName, number[]> = {
  restate: [256, 512, 1_024],
  dbos: [64, 128, 256],
  backstitch: [1_024, 2_048, 4_096],
  limit: [512, 1_024, 2_048],
};

export function withSystem<Result>(
  name: SystemName,
  settings: Settings,
  measure: (system: SystemUnderTest) => Promise<Result>,
): Promise<Result> {
  if (name === 'backstitch') return withBackstitch(settings, measure);
  const peers: Record<typeof name, Peer> = {
    restate: createRestatePeer(settings.restatePartitions),
    dbos: ({ port }) => [createShopProgram(join(peersDirectory, 'dbos.ts'), port)],
    limit: ({ port }) => [createShopProgram(join(import.meta.dirname, '../shop/limit.ts'), port)],
  };
  logProgress(`Starting ${name}`);
  return withPeer(peers[name], measure);
}
