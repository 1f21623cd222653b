import { once } from 'node:events';
import { chmodSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { GatewayKind } from '@backstitch/contracts';
import { type ComponentName, componentNames, type ServiceName } from '@backstitch/operator-api/components';
import { resolveGatewayKey } from '../gateway-key.ts';
import { createSupervisorClient } from '../supervisor/client.ts';
import { type Addresses, getAddresses } from './addresses.ts';
import { wipeHome } from './home.ts';
import { deleteKafkaData } from './kafka.ts';
import { launchSupervisor } from './launch.ts';
import type { StackConfig } from './layout.ts';
import { claimPortBlock } from './ports.ts';
import { createDatabase, getDatabaseUrl } from './postgres.ts';
import { type ReadinessOptions, waitUntilReady } from './readiness.ts';
import { stopProcesses } from './run-records.ts';
import { getInheritedEnvironment } from './services.ts';

export interface StackOptions extends ReadinessOptions {
  /** The data directory. Defaults to a temporary directory, which is deleted when the stack stops. */
  home?: string;
  /** Added to every port. Defaults to the offset of a free port block. */
  portOffset?: number;
  /** The number of replicas of each participant. */
  replicas?: number;
  /** 1, or 3 for a cluster. Its brokers are the replicas of the component `kafka`. */
  brokers?: number;
  /** Payment's gateway. `stripe` is the simulated Stripe API, unless `env` has a STRIPE_SECRET_KEY. */
  gateway?: GatewayKind;
  /**
   * Variables for the services. They override those that the stack sets, such as GATEWAY_URL. GATEWAY, STRIPE_*,
   * SMTP_URL, AUTH_ISSUER and AUTH_AUDIENCE are taken only from here, and never from this process.
   */
  env?: Record<string, string>;
  /** The components to start. Defaults to all. `Stack.start` can start the others later. */
  parts?: readonly ComponentName[];
}

export interface Stack extends Addresses {
  home: string;
  /** The variables that make `./saga` use this stack. */
  env: Record<string, string>;
  /** The GATEWAY_API_KEY of Payment and the providers. */
  gatewayApiKey: string;
  getDatabaseUrl(service: ServiceName): string;
  /** Creates a database, and a role of the same name that owns it. Returns its URL. */
  createDatabase(name: string): Promise<string>;
  /** Sends SIGKILL to all replicas of `name`, or to the one at index `replica`. It stays down until `start` is called. */
  kill(name: ComponentName, options?: { replica?: number }): Promise<void>;
  /** Starts a killed component. Call `ready` to wait for its readiness. */
  start(name: ComponentName, options?: { replica?: number }): Promise<void>;
  /** Waits until every component that has not been killed is ready. */
  ready(): Promise<void>;
  /** Kills Kafka, deletes its data and starts it again. */
  wipeKafka(): Promise<void>;
  /** Lets the stack outlive this process. Otherwise it stops when this process ends, even by SIGKILL. */
  detach(): Promise<void>;
  /** Resolves when the supervisor has exited. `isGraceful` is false if it crashed or was killed. */
  waitForExit(): Promise<{ isGraceful: boolean }>;
  stop(): Promise<void>;
}

function createTemporaryHome(): string {
  const home = mkdtempSync(join(tmpdir(), 'backstitch-'));
  // When running as root, PostgreSQL's unprivileged account must be able to traverse the directory.
  chmodSync(home, 0o711);
  return home;
}

/** Starts real Kafka, PostgreSQL and the services on this machine, and resolves when they are ready. */
export async function startStack(options: StackOptions = {}): Promise<Stack> {
  const { replicas = 1, brokers = 1, gateway, parts = componentNames } = options;
  const overrides = { ...options.env, ...(gateway && { GATEWAY: gateway }) };
  const { portOffset, release } =
    options.portOffset === undefined ? await claimPortBlock() : { portOffset: options.portOffset };
  const isTemporary = options.home === undefined;
  const home = resolve(options.home ?? createTemporaryHome());
  const config: StackConfig = { home, portOffset, replicas, brokers };
  const env: NodeJS.ProcessEnv = { ...getInheritedEnvironment(), ...overrides };
  const addresses = getAddresses(config);
  const control = createSupervisorClient(addresses.urls.supervisor, env.ADMIN_TOKEN);

  function cleanUp(): void {
    if (isTemporary) wipeHome(home);
    release?.();
  }

  const message = { config, initialComponents: parts, overrides, isTemporary };
  const supervisor = await launchSupervisor(message, env).catch((error) => {
    cleanUp();
    throw error;
  });
  const exit = once(supervisor, 'exit');
  supervisor.unref();
  supervisor.channel?.unref();

  const stack: Stack = {
    ...addresses,
    home,
    env: {
      SAGA_HOME: home,
      SAGA_PORT_OFFSET: String(portOffset),
      ...(env.ADMIN_TOKEN && { ADMIN_TOKEN: env.ADMIN_TOKEN }),
    },
    gatewayApiKey: resolveGatewayKey(env, home),
    getDatabaseUrl: (service) => getDatabaseUrl(service, config),
    createDatabase: (name) => createDatabase(name, config),
    kill: async (name, target) => void (await control.kill(name, target)),
    start: async (name, target) => void (await control.start(name, target)),
    ready: () => waitUntilReady(config, env.ADMIN_TOKEN),
    async wipeKafka() {
      await control.kill('kafka');
      deleteKafkaData(home);
      await control.start('kafka');
    },
    async detach() {
      supervisor.channel?.ref();
      supervisor.send('detach');
      await once(supervisor, 'disconnect');
    },
    async waitForExit() {
      supervisor.ref();
      const [code] = await exit;
      return { isGraceful: code === 0 };
    },
    async stop() {
      await stopProcesses(home);
      cleanUp();
    },
  };

  await waitUntilReady(config, env.ADMIN_TOKEN, options).catch(async (error) => {
    await stack.stop();
    throw error;
  });
  return stack;
}
