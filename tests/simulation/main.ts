import { Command, Option } from 'commander';
import { parseWholeNumber } from '../../tooling/cli/src/arguments.ts';
import { currentSaga } from './definitions.ts';
import { FAULT_GROUPS, type FaultGroup } from './plan.ts';
import { removedGuards } from './removed-guards.ts';
import { realRules } from './rules.ts';
import { sampleSaga } from './sample-steps.ts';
import { runSimulation } from './simulate.ts';

const PROGRESS_INTERVAL_MS = 5_000;
const formatCount = new Intl.NumberFormat('en').format;

const options = new Command('pnpm simulate')
  .description('Run the real deciders under seeded faults, and check the guarantees after every step.')
  .option('--sagas <n>', 'the minimum number of sagas to run', parseWholeNumber, 1_000_000)
  .option('--seed <n>', 'the first seed', parseWholeNumber, 1)
  .addOption(
    new Option('--faults <groups...>', 'enable exactly these groups of faults in every run')
      .choices(FAULT_GROUPS)
      .conflicts('without'),
  )
  .option('--sample-steps', 'run the first version of the saga with two sample steps added to it')
  .addOption(
    new Option('--without <guard>', 'remove a guard, which must cause a violation')
      .choices(Object.keys(removedGuards))
      .conflicts('sampleSteps'),
  )
  .parse()
  .opts<{ sagas: number; seed: number; without?: string; sampleSteps?: true; faults?: FaultGroup[] }>();

let reportedAtMs = 0;
const { sagaCount, coverage, failure } = await runSimulation(
  removedGuards[options.without ?? ''] ?? {
    rules: realRules,
    saga: options.sampleSteps ? sampleSaga : currentSaga,
    faultGroups: options.faults,
  },
  options,
  (doneCount) => {
    if (performance.now() - reportedAtMs < PROGRESS_INTERVAL_MS) return;
    reportedAtMs = performance.now();
    console.error(`${formatCount(doneCount)} sagas…`);
  },
);

if (failure) {
  console.log(`${failure.trace.join('\n')}\n\n${failure.violation}`);
  const flags = [
    `--seed ${failure.seed}`,
    options.sampleSteps && '--sample-steps',
    options.faults && `--faults ${options.faults.join(' ')}`,
    options.without && `--without ${options.without}`,
  ];
  console.log(`Replay it: pnpm simulate ${flags.filter(Boolean).join(' ')}`);
  process.exitCode = 1;
} else {
  for (const description of [...coverage.keys()].sort())
    console.log(`${formatCount(coverage.get(description) ?? 0).padStart(11)}  ${description}`);
  console.log(`\nNo violation in ${formatCount(sagaCount)} sagas (${Math.round(process.uptime())} s).`);
}
