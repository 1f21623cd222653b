import { constants } from 'node:os';
import { command } from './command.ts';
import { compareSystems } from './compare-systems.ts';
import { runExperiment } from './experiments/experiment.ts';
import { experiments } from './experiments/experiments.ts';
import { canIsolate, hasOnlyLoopback, rerunIsolated } from './harness/isolation.ts';
import { printComparison, printExperiment } from './report/print.ts';
import type { Settings } from './settings.ts';
import { installPeers } from './systems/install.ts';
import { isPeer } from './systems/systems.ts';

async function runBenchmark(settings: Settings): Promise<void> {
  if (process.platform !== 'linux') throw new Error('The benchmark reads /proc, and so needs Linux.');
  if (settings.experiment && Number(settings.inFlight?.length) > 1)
    throw new Error(
      'An experiment takes one number for --in-flight. To try several, use `--only backstitch`.',
    );
  if (settings.experiment)
    return printExperiment(await runExperiment(experiments[settings.experiment], settings), settings);

  if (settings.only.some(isPeer)) installPeers();
  // Restate checks for updates even with telemetry off. All systems run in the namespace, for equal conditions.
  if (settings.only.includes('restate') && settings.isolation && !hasOnlyLoopback()) {
    if (!canIsolate()) {
      throw new Error(
        'Restate is kept off the internet with `unshare` and `ip`, which are missing or not permitted here. ' +
          'Add --no-isolation to allow it network access, or leave it out with --only.',
      );
    }
    process.exitCode = await rerunIsolated();
    return;
  }
  printComparison(await compareSystems(settings), settings);
}

// `process.exit` runs the exit handlers that kill the peers' processes. A stack stops when its owner exits.
for (const name of ['SIGINT', 'SIGTERM'] as const)
  process.on(name, () => process.exit(128 + constants.signals[name]));

try {
  await runBenchmark(command.parse().opts<Settings>());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
