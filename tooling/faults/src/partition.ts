import type { Socket } from 'node:net';
import type { FaultRegistry } from './fault-registry.ts';

/** Returns a function that registers a socket. While a partition `from` is active, registered sockets are destroyed. */
export function createPartitionInjector(
  faults: FaultRegistry,
  from: 'kafka' | 'database',
): (socket: Socket) => Socket {
  const sockets = new Set<Socket>();

  function destroyIfPartitioned(socket: Socket): void {
    if (!faults.triggerMatchingFault('partition', { from })) return;
    socket.destroy(Object.assign(new Error(`injected partition from ${from}`), { code: 'ECONNRESET' }));
  }

  faults.onAdded(() => sockets.forEach(destroyIfPartitioned));
  return (socket) => {
    sockets.add(socket);
    return socket
      .once('connect', () => destroyIfPartitioned(socket))
      .once('close', () => sockets.delete(socket));
  };
}
