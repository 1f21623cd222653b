import { lookup } from 'node:dns/promises';
import { isIPv6 } from 'node:net';
import { createEndpoint, type Endpoint } from '@backstitch/client';
import type { Logger } from '@backstitch/runtime';

export interface DiscoveryOptions {
  /** The bearer token of the operator ports. */
  token: string | undefined;
  log: Logger;
  /** Returns the IP addresses of `hostname`. The default uses the operating system's resolver. */
  resolveAddresses?(hostname: string): Promise<string[]>;
}

const DNS_PREFIX = 'dns+';
export const DISCOVERY_INTERVAL_MS = 1_000;

async function lookUpAddresses(hostname: string): Promise<string[]> {
  return (await lookup(hostname, { all: true })).map(({ address }) => address);
}

function replaceHostname(url: string, address: string): string {
  const addressUrl = new URL(url);
  addressUrl.hostname = isIPv6(address) ? `[${address}]` : address;
  return addressUrl.href.replace(/\/$/, '');
}

/**
 * Replaces each `dns+http://` endpoint in `replicas` with one endpoint for each address of its host name, and repeats
 * the lookup every `DISCOVERY_INTERVAL_MS`. After a failed lookup the last addresses remain, so a service whose name has no
 * address is reported as down. Returns a function that stops the lookups.
 */
export function startReplicaDiscovery(
  replicas: Record<string, Endpoint[]>,
  options: DiscoveryOptions,
): () => void {
  const { token, log, resolveAddresses = lookUpAddresses } = options;
  const timers: NodeJS.Timeout[] = [];

  /** Calls `onChange` with the endpoints of `url`: first with its host name, and then after each lookup. */
  function watchAddresses(url: string, onChange: (endpoints: Endpoint[]) => void): void {
    let endpoints = [createEndpoint(url, { token })];
    let isLookupPending = false;
    let isFailing = false;

    async function refreshEndpoints(): Promise<void> {
      if (isLookupPending) return;
      isLookupPending = true;
      try {
        const addresses = new Set(await resolveAddresses(new URL(url).hostname));
        const addressUrls = [...addresses].sort().map((address) => replaceHostname(url, address));
        // The replica monitor stores each replica's last status by endpoint, so an existing endpoint is reused.
        endpoints = addressUrls.map(
          (addressUrl) =>
            endpoints.find(({ url }) => url === addressUrl) ?? createEndpoint(addressUrl, { token }),
        );
        isFailing = false;
        onChange(endpoints);
      } catch (error) {
        if (!isFailing) log.warn({ err: error, url }, 'the DNS lookup of the replicas failed');
        isFailing = true;
      } finally {
        isLookupPending = false;
      }
    }

    onChange(endpoints);
    void refreshEndpoints();
    timers.push(setInterval(refreshEndpoints, DISCOVERY_INTERVAL_MS));
  }

  for (const [service, configuredEndpoints] of Object.entries(replicas)) {
    const endpointGroups = configuredEndpoints.map((endpoint) => [endpoint]);
    for (const [index, { url }] of configuredEndpoints.entries()) {
      if (!url.toLowerCase().startsWith(DNS_PREFIX)) continue;
      watchAddresses(url.slice(DNS_PREFIX.length), (endpoints) => {
        endpointGroups[index] = endpoints;
        // The array is replaced and not modified, because a request may be iterating over it.
        replicas[service] = endpointGroups.flat();
      });
    }
  }
  return () => timers.forEach(clearInterval);
}
