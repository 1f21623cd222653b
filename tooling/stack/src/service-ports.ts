import { participantNames } from '@backstitch/contracts';
import type { ServiceName } from '@backstitch/operator-api/components';

/** A service's ports before SAGA_PORT_OFFSET is added. Replica n has the operator port `operatorPort + n * replicaStride`. */
export interface ServicePorts {
  publicPort: number;
  operatorPort: number;
  replicaStride: number;
}

const BUILT_IN_PUBLIC_PORTS = new Map([
  ['order', 3001],
  ['product', 3002],
  ['payment', 3003],
  ['providers', 3004],
]);

/** The public port of each added participant, in the definition's order. The five ports after each are free too. */
export const ADDED_PUBLIC_PORTS = [3011, 3021, 3031, 3041, 3055, 3065, 3075, 3085] as const;

/** The participants of the saga's definition that were added to Order, Product and Payment. */
export const addedParticipantNames: string[] = participantNames.filter(
  (name) => !BUILT_IN_PUBLIC_PORTS.has(name),
);

/** Returns the ports of the added participant at `index` of `addedParticipantNames`. */
export function getAddedParticipantPorts(index: number): ServicePorts {
  const publicPort = ADDED_PUBLIC_PORTS[index];
  if (publicPort === undefined)
    throw new Error(
      `The launchers have ports for at most ${ADDED_PUBLIC_PORTS.length} added participants: see tooling/stack/src/service-ports.ts.`,
    );
  return { publicPort, operatorPort: publicPort + 1, replicaStride: 1 };
}

export function getServicePorts(service: ServiceName): ServicePorts {
  const publicPort = BUILT_IN_PUBLIC_PORTS.get(service);
  if (publicPort === undefined) return getAddedParticipantPorts(addedParticipantNames.indexOf(service));
  return { publicPort, operatorPort: publicPort + 50, replicaStride: 10 };
}
