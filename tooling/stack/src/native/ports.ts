import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { type ServiceName, serviceNames } from '@backstitch/operator-api/components';
import { getServicePorts } from '../service-ports.ts';
import type { StackConfig } from './layout.ts';

export const LOOPBACK = '127.0.0.1';
export const MAX_REPLICAS = 5;
export const CLUSTER_SIZE = 3;
export const MAX_PORT_OFFSET = 62_400;

const BASE_PORTS = {
  console: 3000,
  supervisor: 3005,
  postgres: 3006,
  kafka: 3007,
  controller: 3008,
} as const;

export const HTTP_LISTENERS = ['console', ...serviceNames, 'supervisor'] as const;

type Listener = keyof typeof BASE_PORTS | ServiceName;
export type Ports = Pick<StackConfig, 'portOffset' | 'replicas' | 'brokers'>;

function isService(listener: Listener): listener is ServiceName {
  return !Object.hasOwn(BASE_PORTS, listener);
}

export function getPort(listener: Listener, { portOffset }: Pick<StackConfig, 'portOffset'>): number {
  return (isService(listener) ? getServicePorts(listener).publicPort : BASE_PORTS[listener]) + portOffset;
}

/** Returns the operator port of each replica of `service`. The providers simulate third parties, and have one replica. */
export function getOperatorPorts(service: ServiceName, { portOffset, replicas }: Ports): number[] {
  const length = service === 'providers' ? 1 : replicas;
  const { operatorPort, replicaStride } = getServicePorts(service);
  return Array.from({ length }, (_, index) => operatorPort + portOffset + replicaStride * index);
}

/** Returns the `listener` port of each broker. */
export function getKafkaPorts(listener: 'kafka' | 'controller', ports: Ports): number[] {
  return Array.from({ length: ports.brokers }, (_, index) => getPort(listener, ports) + 10 * index);
}

/** The Fetch standard's "bad ports" from 3000 up. Browsers and Node's `fetch` refuse to connect to them. */
const FETCH_BLOCKED_PORTS = [
  3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10_080,
];

function listHttpPorts(ports: Ports): number[] {
  const operatorPorts = serviceNames.flatMap((service) => getOperatorPorts(service, ports));
  return [...HTTP_LISTENERS.map((listener) => getPort(listener, ports)), ...operatorPorts];
}

export function findBlockedPort(ports: Ports): number | undefined {
  return listHttpPorts(ports).find((port) => FETCH_BLOCKED_PORTS.includes(port));
}

/** Returns a server that listens on `port`, or undefined if the port is in use. */
async function tryListen(port: number): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).listen(port, LOOPBACK);
  try {
    await once(server, 'listening');
    return server.unref();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return undefined;
    throw error;
  }
}

export async function findPortInUse(ports: Ports): Promise<number | undefined> {
  const kafkaPorts = [...getKafkaPorts('kafka', ports), ...getKafkaPorts('controller', ports)];
  for (const port of [...listHttpPorts(ports), getPort('postgres', ports), ...kafkaPorts]) {
    const server = await tryListen(port);
    if (!server) return port;
    await once(server.close(), 'close');
  }
  return undefined;
}

export interface PortBlock {
  portOffset: number;
  release(): void;
}

/**
 * Reserves a block of 100 ports between 10000 and 32699, below the ephemeral range. The reservation is a listener
 * on the block's last port, so it is exclusive and ends with the calling process.
 */
export async function claimPortBlock(): Promise<PortBlock> {
  for (let attempt = 0; attempt < 100; attempt++) {
    const portOffset = randomInt(70, 297) * 100;
    const claim = await tryListen(BASE_PORTS.console + portOffset + 99);
    if (!claim) continue;
    if ((await findPortInUse({ portOffset, replicas: MAX_REPLICAS, brokers: CLUSTER_SIZE })) === undefined) {
      return { portOffset, release: () => void claim.close() };
    }
    claim.close();
  }
  throw new Error('No block of 100 ports is free between 10000 and 32699.');
}
