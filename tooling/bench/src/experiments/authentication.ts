import { compareThroughput, type Measure } from '../harness/compare.ts';
import { measureThroughput, warmUp } from '../harness/measure.ts';
import type { SystemUnderTest } from '../harness/system-under-test.ts';
import { startTokenIssuer } from '../harness/token-issuer.ts';
import { createFigure, createPercentage } from '../report/figures.ts';
import { withBackstitch } from '../systems/backstitch.ts';
import type { Experiment } from './experiment.ts';

const CUSTOMER_COUNT = 5_000;

export const authentication: Experiment = {
  description: '5,000 customers with access tokens, against an anonymous stack',
  // Both stacks get the same warm-up below.
  skipsWarmUp: true,
  async measure(context) {
    const { shop, saturation, measureRate, seconds } = context;
    await using issuer = await startTokenIssuer();
    const bearerTokens = await issuer.createTokens(CUSTOMER_COUNT);
    const settings = { ...context, env: { ...context.env, ...issuer.env } };
    const { baseline, variant } = await withBackstitch(settings, async ({ load, getRootProcesses }) => {
      const authenticated: SystemUnderTest = {
        getRootProcesses,
        load: (parameters) => load({ ...parameters, bearerTokens }),
      };
      for (const system of [shop, authenticated]) await warmUp(system, saturation, Math.min(seconds / 2, 30));
      const measureAuthenticated: Measure = async (forSeconds) =>
        (await measureThroughput(authenticated, saturation, forSeconds)).sagasPerSecond;
      return compareThroughput(measureRate, measureAuthenticated, seconds);
    });
    return [
      createFigure('Anonymous', baseline, 'sagas/s'),
      createFigure('Authenticated', variant, 'sagas/s'),
      createPercentage('Authenticated against anonymous', variant, baseline, { atLeast: 90 }),
    ];
  },
};
