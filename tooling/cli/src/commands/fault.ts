import {
  abortMetrics,
  crashPoints,
  describeFault,
  type FaultInput,
  type FaultKind,
  type FaultList,
  type FaultTarget,
  faultKindsByTarget,
} from '@backstitch/operator-api';
import type { Command } from 'commander';
import {
  createChoiceArgument,
  createChoiceParser,
  createNumberParser,
  parseWholeNumber,
} from '../arguments.ts';
import { describeAudit, describeRepair } from '../audit-text.ts';
import { callConsole, findOrderId } from '../console-client.ts';
import { formatFaultHelp } from '../fault-help.ts';
import { formatAbortLine, formatFaultLine } from '../status-text.ts';
import { cliName } from '../target.ts';
import { colorizeText, type OutputOptions, printResult, wrapText } from '../terminal.ts';

type AddOptions = OutputOptions &
  Pick<
    FaultInput,
    'seconds' | 'rate' | 'status' | 'operation' | 'point' | 'from' | 'abortOn' | 'abortAbove'
  > & {
    order?: string;
    retryAfter?: number;
    delay?: number;
  };

const SABOTAGE_HINT = `\`${cliName} audit\` shows the damage, and \`${cliName} fault repair\` undoes it.`;

async function addFault(target: FaultTarget, kind: FaultKind, options: AddOptions): Promise<void> {
  const { json, order, retryAfter: retryAfterSeconds, delay: delayMs, ...rest } = options;
  const fault = await callConsole(async (client) => {
    const orderId = order === undefined ? undefined : await findOrderId(client, order);
    return client.addFault({ target, kind, orderId, retryAfterSeconds, delayMs, ...rest });
  });
  printResult(json, fault, [
    `Added ${describeFault(fault)} for ${fault.seconds} s. To end it sooner: ${cliName} fault clear ${fault.id}`,
    ...(fault.sabotage ? [`${colorizeText('red', 'SABOTAGE')} removes a safeguard. ${SABOTAGE_HINT}`] : []),
  ]);
}

async function listFaults({ json }: OutputOptions): Promise<void> {
  const list: FaultList = await callConsole((client) => client.listFaults());
  const { faults, abortedFaults = [] } = list;
  const idWidth = Math.max(...faults.map(({ id }) => id.length));
  const lines = faults.map((fault) =>
    wrapText(`${fault.id.padEnd(idWidth)}  `, formatFaultLine(fault, Date.now())),
  );
  const abortLines = abortedFaults.map((fault) => wrapText('Aborted ', formatAbortLine(fault, Date.now())));
  printResult(json, list, [...(lines.length > 0 ? lines : ['No fault is active.']), ...abortLines]);
}

async function clearFaults(id: string | undefined, { json }: OutputOptions): Promise<void> {
  // An empty id, as from an unset shell variable, must not clear all faults.
  if (id !== undefined && !/^[\w-]+$/.test(id.trim())) throw new Error('That is not the id of a fault.');
  const { faults } = await callConsole((client) => client.clearFaults(id?.trim().toLowerCase()));
  if (id !== undefined && faults.length === 0) throw new Error(`No active fault has the id ${id}.`);
  const lines = faults.map((fault) => `Ended ${describeFault(fault)}.`);
  if (faults.some(({ sabotage }) => sabotage)) lines.push(SABOTAGE_HINT);
  printResult(json, { faults }, lines.length > 0 ? lines : ['No fault was active.']);
}

async function repairSabotage({ json }: OutputOptions): Promise<void> {
  const repaired = await callConsole((client) => client.repairSabotage(), 'Repairing');
  const { verdict, unreachable } = repaired.report;
  printResult(json, repaired, [describeRepair(repaired), ...describeAudit(repaired.report)]);
  // An `unsettled` verdict that is due only to unfinished orders is not a failure of the repair.
  if (verdict === 'fail' || unreachable.length > 0) process.exitCode = 1;
}

export function registerCommand(command: Command): void {
  command.description('inject, list and clear faults').addHelpText('after', formatFaultHelp);
  command
    .command('add')
    .description('start a fault')
    .addArgument(createChoiceArgument('<target>', Object.keys(faultKindsByTarget)))
    .argument('<kind>', 'see below')
    .option('--seconds <n>', 'how long it lasts (default: 30)', createNumberParser(0.001, 86_400))
    .option('--rate <ratio>', 'of calls or events to affect (default: 1)', createNumberParser(0.0001, 1))
    .option('--order <order>', 'affect only this order: its id, or the last six characters')
    .option('--status <code>', "for a provider's error (default: 503)", parseWholeNumber)
    .option('--retry-after <seconds>', "for a provider's error", parseWholeNumber)
    .option('--delay <ms>', 'for slow and late-request', parseWholeNumber)
    .option('--operation <name>', 'for the gateway: only charge, lookup or reversal')
    .option('--point <name>', `for crash: ${crashPoints.join(', ')}`)
    .option('--from <name>', 'for partition: only kafka or database')
    .option(
      '--abort-on <metric>',
      'end early if this metric exceeds --abort-above',
      createChoiceParser(abortMetrics),
    )
    .option('--abort-above <limit>', 'a ratio such as 0.2, or a number of orders', createNumberParser(0, 1e9))
    .addHelpText('after', formatFaultHelp)
    .action(addFault);
  command.command('list').description('list the active and the recently aborted faults').action(listFaults);
  command
    .command('clear')
    .description('end one fault, or end all and start every killed component')
    .argument('[id]')
    .action(clearFaults);
  command.command('repair').description('end all sabotage, undo its damage and audit').action(repairSabotage);
  for (const subcommand of command.commands) subcommand.option('--json', 'print the result as JSON');
}
