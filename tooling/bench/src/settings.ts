import type { LoadCoordination } from '@backstitch/load';
import type { ExperimentName } from './experiments/experiments.ts';
import type { SystemName } from './systems/systems.ts';

/** The options of `./saga bench`. */
export interface Settings {
  experiment?: ExperimentName;
  only: SystemName[];
  /** The duration of one measurement. Warm-ups and the other phases scale with it. */
  seconds: number;
  rounds: number;
  inFlight?: number[];
  busyRate?: number;
  coordination?: LoadCoordination;
  restatePartitions: number;
  minutes: number;
  orders?: number;
  env: Record<string, string>;
  plot: string;
  isolation: boolean;
  json?: boolean;
}
