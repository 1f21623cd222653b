import { measureThroughput, type Saturation, warmUp } from '../harness/measure.ts';
import { logProgress } from '../harness/progress.ts';
import { computeMedian } from '../harness/statistics.ts';
import type { Figure } from '../report/figures.ts';
import type { Settings } from '../settings.ts';
import { type Backstitch, withBackstitch } from '../systems/backstitch.ts';
import { inFlightSweeps } from '../systems/systems.ts';

export interface ExperimentContext
  extends Pick<Settings, 'seconds' | 'minutes' | 'orders' | 'env' | 'coordination'> {
  shop: Backstitch;
  /** The number of orders in flight that saturates the stack. */
  saturation: Saturation;
  /** Saturates `shop` for `seconds`, and returns the sagas per second. */
  measureRate(seconds: number, overrides?: Partial<Saturation>): Promise<number>;
}

export interface Experiment {
  description: string;
  env?: Record<string, string>;
  inFlight?: number;
  /** Starts the measurement on an empty stack. */
  skipsWarmUp?: boolean;
  measure(context: ExperimentContext): Promise<Figure[]>;
}

/** Runs an experiment on a new stack, after a warm-up, and then audits the stack. */
export function runExperiment(experiment: Experiment, settings: Settings): Promise<Figure[]> {
  const { env, inFlight = computeMedian(inFlightSweeps.backstitch), skipsWarmUp, measure } = experiment;
  return withBackstitch({ ...settings, env: { ...env, ...settings.env } }, async (shop) => {
    const saturation = { inFlight: settings.inFlight?.[0] ?? inFlight };
    const measureRate: ExperimentContext['measureRate'] = async (seconds, overrides) =>
      (await measureThroughput(shop, { ...saturation, ...overrides }, seconds)).sagasPerSecond;
    if (!skipsWarmUp) {
      logProgress('Warming up');
      await warmUp(shop, saturation, Math.min(settings.seconds / 2, 30));
    }
    logProgress('Measuring');
    return measure({ ...settings, shop, saturation, measureRate });
  });
}
