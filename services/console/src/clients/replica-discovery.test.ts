import { createEndpoint } from '@backstitch/client';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { DISCOVERY_INTERVAL_MS, startReplicaDiscovery } from './replica-discovery.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function startDiscovery(...urls) {
  const replicas = { order: urls.map((url) => createEndpoint(url)) };
  const resolveAddresses = vi.fn().mockRejectedValue(new Error('ENOTFOUND'));
  const log = { warn: vi.fn() };
  onTestFinished(startReplicaDiscovery(replicas, { log, resolveAddresses }));
  async function waitForUrls() {
    await vi.advanceTimersByTimeAsync(DISCOVERY_INTERVAL_MS);
    return replicas.order.map(({ url }) => url);
  }
  return { replicas, resolveAddresses, log, waitForUrls };
}

it('has one endpoint for each address, and keeps the endpoint of an address that remains', async () => {
  const { replicas, resolveAddresses, waitForUrls } = startDiscovery(
    'dns+http://order:3051',
    'http://other:1',
  );
  resolveAddresses.mockResolvedValue(['192.0.2.2', '192.0.2.1', '192.0.2.1']);
  expect(await waitForUrls()).toEqual(['http://192.0.2.1:3051', 'http://192.0.2.2:3051', 'http://other:1']);
  const remainingEndpoint = replicas.order[1];

  resolveAddresses.mockResolvedValue(['2001:db8::1', '192.0.2.2']);
  expect(await waitForUrls()).toEqual([
    'http://192.0.2.2:3051',
    'http://[2001:db8::1]:3051',
    'http://other:1',
  ]);
  expect(replicas.order[0]).toBe(remainingEndpoint);
  expect(resolveAddresses).toHaveBeenLastCalledWith('order');
});

it('keeps the last endpoints while the lookup fails, and logs each outage once', async () => {
  const { resolveAddresses, log, waitForUrls } = startDiscovery('dns+http://order:3051');
  expect(await waitForUrls()).toEqual(['http://order:3051']);
  resolveAddresses.mockResolvedValueOnce(['192.0.2.1']);
  for (let count = 0; count < 3; count++) expect(await waitForUrls()).toEqual(['http://192.0.2.1:3051']);
  expect(log.warn).toHaveBeenCalledTimes(2);
});

it('does not look up a plain URL', async () => {
  const { resolveAddresses, waitForUrls } = startDiscovery('http://order:3051');
  expect(await waitForUrls()).toEqual(['http://order:3051']);
  expect(resolveAddresses).not.toHaveBeenCalled();
});
