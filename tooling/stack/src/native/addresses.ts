import { type ServiceName, serviceNames } from '@backstitch/operator-api/components';
import { getKafkaPorts, getOperatorPorts, getPort, HTTP_LISTENERS, LOOPBACK, type Ports } from './ports.ts';

export interface Addresses {
  urls: Record<ServiceName | 'console' | 'supervisor', string>;
  /** One URL for each replica. */
  operatorUrls: Record<ServiceName, string[]>;
  kafkaBrokers: string[];
}

/** Returns the loopback addresses of the stack that uses `ports`. */
export function getAddresses(ports: Ports): Addresses {
  const toOrigin = (port: number): string => `http://${LOOPBACK}:${port}`;
  const urls = HTTP_LISTENERS.map((name) => [name, toOrigin(getPort(name, ports))]);
  const operatorUrls = serviceNames.map((name) => [name, getOperatorPorts(name, ports).map(toOrigin)]);
  return {
    urls: Object.fromEntries(urls),
    operatorUrls: Object.fromEntries(operatorUrls),
    kafkaBrokers: getKafkaPorts('kafka', ports).map((port) => `${LOOPBACK}:${port}`),
  };
}
