import { join } from 'node:path';
import {
  createChoiceParser,
  createIntegerParser,
  createNumberParser,
} from '@backstitch/cli/src/arguments.ts';
import { loadCoordinations } from '@backstitch/load';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { Command, InvalidArgumentError, Option } from 'commander';
import { experiments } from './experiments/experiments.ts';
import { systemNames } from './systems/systems.ts';

function createListParser<Item>(parseItem: (text: string) => Item): (text: string) => Item[] {
  return (text) => text.split(',').map(parseItem);
}

function addVariable(text: string, env: Record<string, string>): Record<string, string> {
  const [, name, value] = text.match(/^(\w+)=(.*)$/s) ?? [];
  if (name === undefined || value === undefined) throw new InvalidArgumentError('It must be NAME=VALUE.');
  return { ...env, [name]: value };
}

const experimentList = Object.entries(experiments).map(
  ([name, { description }]) => `  ${name.padEnd(19)}${description}`,
);

export const command: Command = new Command('saga bench')
  .description('measure Backstitch beside Restate, DBOS and a limit with no engine, or run one experiment')
  .option('--only <names>', 'the systems to run', createListParser(createChoiceParser(systemNames)), [
    ...systemNames,
  ])
  .option('--seconds <n>', 'the length of one measurement', createNumberParser(2, 3_600), 20)
  .option(
    '--rounds <n>',
    'how often Backstitch and the fastest peer alternate',
    createIntegerParser(1, 100),
    3,
  )
  .option(
    '--in-flight <n,...>',
    'orders in flight; with several, the fastest is used',
    createListParser(createIntegerParser(1, 10_000)),
  )
  .option(
    '--busy-rate <n>',
    "orders/s for the busy latency (default: 80% of the faster peer's)",
    createNumberParser(1, 100_000),
  )
  .option(
    '--coordination <mode>',
    `for Backstitch's orders: ${loadCoordinations.join(', ')} (default: choreography)`,
    createChoiceParser(loadCoordinations),
  )
  .option('--restate-partitions <n>', "Restate's partition count", createIntegerParser(1, 64), 1)
  .option('--plot <file>', 'the path of the SVG plot', join(repositoryRoot, 'tooling/bench/results/plot.svg'))
  .addOption(
    new Option('--experiment <name>', 'measure Backstitch alone, in one of the ways below')
      .argParser(createChoiceParser(Object.keys(experiments)))
      .conflicts(['only', 'rounds', 'busyRate', 'restatePartitions', 'plot']),
  )
  .option('--minutes <n>', 'the length of soak', createNumberParser(0.5, 1_440), 20)
  .option(
    '--orders <n>',
    'the size of stored-orders, kill-payment or the backlog of wide',
    createIntegerParser(1_000, 10_000_000),
  )
  .option('--env <NAME=VALUE>', "a variable for Backstitch's services; can be repeated", addVariable, {})
  .option('--no-isolation', 'run Restate on the network of this machine')
  .option('--json', 'print the results as JSON')
  .addHelpText('after', `\nExperiments:\n${experimentList.join('\n')}`)
  .showHelpAfterError('Add --help to see how it is used.');
