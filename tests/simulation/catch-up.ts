import { assertAllOrderInvariants } from './invariants.ts';
import type { SimulationState } from './simulation-state.ts';

/** Ends the recovery of `name` once it has consumed its backlog again. */
export function finishIfCaughtUp(simulation: SimulationState, name: string): void {
  const service = simulation.getService(name);
  if (service.catchUpBacklog?.size !== 0) return;
  service.catchUpBacklog = undefined;
  simulation.recordObservation(`recovery: ${name} has caught up`);
  const { stockLevels, stockedUnits } = service.database;
  for (const [sku, stockLevel] of stockLevels) {
    if (stockLevel.inferred === 0) continue;
    simulation.recordObservation('recovery: a lost restock is inferred');
    stockedUnits.set(sku, (stockedUnits.get(sku) ?? 0) + stockLevel.inferred);
    stockLevels.set(sku, { ...stockLevel, inferred: 0 });
  }
  assertAllOrderInvariants(simulation);
}
