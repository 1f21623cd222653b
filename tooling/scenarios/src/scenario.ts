import type { ScenarioInfo } from '@backstitch/operator-api';
import type { ScenarioContext } from './context.ts';
import type { Expectations } from './expectations.ts';

export interface Scenario extends ScenarioInfo {
  /** Throws if the outcome differs from `expects`. Faults injected through `context` are cleared in either case. */
  run(context: ScenarioContext, checks: Expectations): Promise<void>;
}

/** By default a scenario injects no fault (`breaks` is null) and is not a sabotage. */
export type ScenarioDefinition = Omit<Scenario, 'breaks' | 'sabotage'> & Partial<Scenario>;

export function getScenarioInfo({ run: _run, ...info }: Scenario): ScenarioInfo {
  return info;
}
