import { ApiError } from '@backstitch/client';
import { serviceNames } from '@backstitch/operator-api';
import { expect, it } from 'vitest';
import { createFaultControl } from './faults.ts';

/** Product runs without fault injection, and so responds with 404. */
const control = createFaultControl({
  clients: {
    async requestAllReplicas(service) {
      if (service === 'product') throw new ApiError(404, {});
      return [{ faults: [{ id: service, hits: 1 }] }];
    },
  },
  supervisors: { listProcesses: async () => [] },
  breakers: { releaseBreakers: async () => [] },
  onFaultsEnded() {},
});

it('clears the faults of the other services if one runs without fault injection', async () => {
  const faults = await control.clearFaults();
  expect(faults.map(({ id }) => id)).toEqual(serviceNames.filter((name) => name !== 'product'));
});

it('rejects a fault for a service that runs without fault injection', async () => {
  await expect(control.addFault({ target: 'product', kind: 'pause' })).rejects.toMatchObject({
    status: 409,
    message: 'The product service runs without fault injection.',
  });
});
