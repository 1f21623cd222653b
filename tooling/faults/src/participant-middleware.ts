import { Socket } from 'node:net';
import type { ServiceMiddleware, SqlClient } from '@backstitch/runtime';
import type { ParticipantMiddleware } from '@backstitch/saga';

import type { FaultRegistry } from './fault-registry.ts';
import { createPartitionInjector } from './partition.ts';
import { createFaultyTransport } from './transport.ts';

interface OrderScoped {
  orderId: string;
}

/** Returns the middleware that lets an operator add and list the faults of `faults`. */
export function createServiceMiddleware(faults: FaultRegistry): ServiceMiddleware {
  return { operatorRoutes: faults.routes, getStatus: () => ({ faults: faults.listFaults() }) };
}

/** Returns the middleware that injects `faults` into a participant's I/O. With no fault active it passes everything through. */
export function createParticipantMiddleware<Input extends OrderScoped>(
  faults: FaultRegistry,
): Omit<ParticipantMiddleware<Input>, 'wrapClient'> {
  const registerDatabaseSocket = createPartitionInjector(faults, 'database');
  const orderIdsByTransaction = new WeakMap<SqlClient, string[]>();

  return {
    ...createServiceMiddleware(faults),
    createDatabaseSocket: () => registerDatabaseSocket(new Socket()),
    onKafkaSocket: createPartitionInjector(faults, 'kafka'),
    wrapTransport: (transport) => createFaultyTransport(faults, transport),

    wrapTransaction: (runTransaction) => async (work) => {
      let orderIds: string[] = [];
      const result = await runTransaction(async (tx) => {
        const workResult = await work(tx);
        orderIds = orderIdsByTransaction.get(tx) ?? [];
        faults.triggerCrash('before-commit', orderIds);
        return workResult;
      });
      faults.triggerCrash('after-commit', orderIds);
      return result;
    },

    wrapHandler: (handle) => async (tx, batch, loaded) => {
      if (faults.isEmpty()) return handle(tx, batch, loaded);
      const orderIds = batch.deliveries.map(({ input }) => input.orderId);
      orderIdsByTransaction.set(tx, orderIds);
      if (orderIds.some((orderId) => faults.triggerMatchingFault('error', { orderId })))
        throw new Error('injected handler error');
      return handle(tx, batch, loaded);
    },
  };
}

/** Wraps `call`, whose first argument names the order, in the crash point `after-call`. */
export function injectCrashAfterCall<Args extends [OrderScoped, ...unknown[]], Result>(
  faults: FaultRegistry,
  call: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  return async (...args) => {
    const result = await call(...args);
    faults.triggerCrash('after-call', [args[0].orderId]);
    return result;
  };
}
