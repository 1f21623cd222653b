import { serviceNames } from '@backstitch/operator-api/components';
import { expect, it } from 'vitest';
import { CLUSTER_SIZE, getKafkaPorts, getOperatorPorts, getPort, MAX_REPLICAS } from './native/ports.ts';
import { ADDED_PUBLIC_PORTS, addedParticipantNames, getAddedParticipantPorts } from './service-ports.ts';

const GRAFANA_PORT = 3030;

it('gives every listener of the largest stack a port of its own, from 3000 to 3098', () => {
  const config = { portOffset: 0, replicas: MAX_REPLICAS, brokers: CLUSTER_SIZE };
  const builtInServices = serviceNames.filter((name) => !addedParticipantNames.includes(name));
  const addedPorts = ADDED_PUBLIC_PORTS.flatMap((_, index) => {
    const { publicPort, operatorPort, replicaStride } = getAddedParticipantPorts(index);
    return [
      publicPort,
      ...Array.from({ length: MAX_REPLICAS }, (_, replica) => operatorPort + replica * replicaStride),
    ];
  });
  const ports = [
    ...['console', 'supervisor', 'postgres', ...builtInServices].map((name) => getPort(name, config)),
    ...builtInServices.flatMap((name) => getOperatorPorts(name, config)),
    ...['kafka', 'controller'].flatMap((name) => getKafkaPorts(name, config)),
    ...addedPorts,
    GRAFANA_PORT,
  ];
  expect(ports).toEqual([...new Set(ports)]);
  expect(ports.filter((port) => port < 3000 || port > 3098)).toEqual([]);
});

it('names the limit on added participants', () => {
  expect(() => getAddedParticipantPorts(8)).toThrow('at most 8 added participants');
});
