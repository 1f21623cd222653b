import { hash } from 'node:crypto';
import type { SimulationState } from './simulation-state.ts';
import { ViolationError } from './violation.ts';

/** Returns the customer of `orderId`. There are none beside the previous release, which is replaced before AUTH_ISSUER is set. */
export function getCustomerId({ faultGroups }: SimulationState, orderId: string): string | undefined {
  return faultGroups.includes('mixed-versions') ? undefined : hash('sha256', orderId).slice(0, 32);
}

/** Checks that the order and its payment belong to the customer who placed it, however they were created or rebuilt. */
export function assertOwnership(simulation: SimulationState, orderId: string): void {
  const expectedId = getCustomerId(simulation, orderId);
  const records = { order: simulation.orders.get(orderId), payment: simulation.payments.get(orderId) };
  for (const [service, record] of Object.entries(records)) {
    if (record !== undefined && record.customerId !== expectedId)
      throw new ViolationError(
        'has-its-customer',
        orderId,
        `has customerId ${record.customerId} in ${service}`,
      );
  }
}
