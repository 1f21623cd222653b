import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { peersDirectory } from './install.ts';
import { createShopProgram, type Peer } from './peer.ts';

/** Returns the native binary's path. The package's Node.js launcher would add to Restate's measured memory. */
function resolveServerBinary(): string {
  const launcher = realpathSync(join(peersDirectory, 'node_modules/@restatedev/restate-server/package.json'));
  return createRequire(launcher).resolve(
    `@restatedev/restate-server-linux-${process.arch}/bin/restate-server`,
  );
}

export function createRestatePeer(partitions: number): Peer {
  return ({ port, dataDirectory }) => {
    const getAddress = (offset: number): string => `127.0.0.1:${port + offset}`;
    const [ingress, admin, node] = [getAddress(2), getAddress(3), getAddress(4)];
    return [
      {
        name: 'restate-server',
        command: [resolveServerBinary(), '--no-logo', '--listen-mode=tcp', `--base-dir=${dataDirectory}`],
        env: {
          RESTATE_BIND_ADDRESS: node,
          RESTATE_ADVERTISED_HOST: '127.0.0.1',
          RESTATE_INGRESS__BIND_ADDRESS: ingress,
          RESTATE_ADMIN__BIND_ADDRESS: admin,
          RESTATE_DEFAULT_NUM_PARTITIONS: String(partitions),
          RESTATE_DISABLE_TELEMETRY: 'true',
          // These features cost Restate time and do not affect durability.
          RESTATE_LOG_FILTER: 'error,octocrab=off',
          RESTATE_DISABLE_PROMETHEUS: 'true',
          RESTATE_ROCKSDB_DISABLE_STATISTICS: 'true',
          RESTATE_ROCKSDB_PERF_LEVEL: 'disable',
        },
        readyUrl: `http://${admin}/deployments`,
      },
      createShopProgram(join(peersDirectory, 'restate.ts'), port, {
        RESTATE_ADMIN_URL: `http://${admin}`,
        RESTATE_INGRESS_URL: `http://${ingress}`,
        RESTATE_LOGGING: 'ERROR',
      }),
    ];
  };
}
