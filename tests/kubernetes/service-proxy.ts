import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';

/**
 * Replaces kube-proxy, which needs firewall rules. It listens on `host` at the port of each Service that has a cluster
 * IP, and forwards each connection to the next ready endpoint of that Service's EndpointSlices.
 */
export function createServiceProxy(host, disposables: AsyncDisposableStack) {
  const proxiedServices = new Set();
  let slices = [];

  const getReadyEndpoints = (serviceName) =>
    slices
      .filter(({ metadata }) => metadata.labels['kubernetes.io/service-name'] === serviceName)
      .flatMap(({ endpoints, ports }) =>
        (endpoints ?? [])
          .filter(({ conditions }) => conditions.ready)
          .map(({ addresses }) => ({ host: addresses[0], port: ports[0].port })),
      );

  async function listenForService({ metadata, spec }) {
    let connectionCount = 0;
    const server = createServer({ noDelay: true }, (socket) => {
      const endpoints = getReadyEndpoints(metadata.name);
      if (endpoints.length === 0) return socket.resetAndDestroy();
      const upstream = connect({ ...endpoints[connectionCount++ % endpoints.length], noDelay: true });
      pipeline(socket, upstream, socket, () => {});
    });
    await once(server.listen(spec.ports[0].port, host), 'listening');
    disposables.defer(() => void server.close());
  }

  return {
    getReadyEndpoints,
    async updateRoutes(services, endpointSlices) {
      slices = endpointSlices;
      for (const service of services) {
        if (service.spec.clusterIP === 'None' || proxiedServices.has(service.metadata.name)) continue;
        proxiedServices.add(service.metadata.name);
        await listenForService(service);
      }
    },
  };
}
