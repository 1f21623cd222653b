import { ApiError } from '@backstitch/client';
import { expect, it, vi } from 'vitest';
import { createAuditSources } from './audit-sources.ts';

function createSources(providerReplicas, requestAnyReplica) {
  return createAuditSources({ replicas: { providers: providerReplicas }, requestAnyReplica }, () => 'usd');
}

it('has an empty ledger if the providers are not deployed', async () => {
  const requestAnyReplica = vi.fn();
  expect(await createSources([], requestAnyReplica).exportRows('providers', {})).toEqual([]);
  expect(requestAnyReplica).not.toHaveBeenCalled();
});

it('reports the providers as unavailable if neither they nor the gateway have records', async () => {
  const requestAnyReplica = () => Promise.reject(new ApiError(404, {}));
  await expect(createSources([], requestAnyReplica).listGatewayRecords({})).rejects.toMatchObject({
    services: ['providers'],
  });
  expect(await createSources([{}], requestAnyReplica).listGatewayRecords({})).toBeUndefined();
});
